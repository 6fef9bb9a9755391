# Bidding on or defending, and games and slams on shape, in sayc. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: sayc
auctions:
  - title: A void and a second suit bid five over their five
    west: KQT93..JT832.A73
    calls: 1H 2S 4H 4S 5H P P 5S
    from: 8
  - title: Eleven trumps alone do not bid five over their five
    west: KQ873.KJ.832.653
    vul: All
    calls: 1H 1S 2H 3H 4H 4S 5H P
    from: 8
  - title: A singleton alone does not take out a double of the five level
    south: J9832.9.Q854.KT4
    calls: 1S X 4S 5H X P P
    from: 7
  - title: A two-suiter with a void takes out a double of the five level
    south: AKT943.QJT8..974
    calls: 1S P 2NT 3D P P 3S P 4S P P 5D X P 5S
    from: 15
  - title: The stronger side bids on in its fit rather than double
    south: A7.AT954.A876.KT
    calls: 1D P 1H 2NT 3H 3S 4H 4S P P 5H
    from: 11
  - title: Four losers and a void in their suit bid game facing a silent partner
    north: AKJ972.AKT.AT96.
    calls: 1S P P 2C 4S
    from: 5
  - title: A minor that has been bid twice is not pushed to the four level
    south: 4.95.KT7653.J852
    vul: All
    calls: 1D 1S 2D P P 2S 3D 3S P P P
    from: 11
  - title: Three good trumps leave in a negative double of the three level
    north: AQJ.43.T73.KQ862
    vul: All
    calls: 1C 3S X P P
    from: 5
  - title: Four good trumps leave in a negative double rather than repeat a poor suit
    north: QJ8532.AJT6.2.A4
    calls: 1S 2H X P P
    from: 5
  - title: Eight points raise a 2NT overcall of a weak two
    west: KT5.JT7.AT6.T743
    vul: All
    calls: 2H 2NT P 3NT
    from: 4
  - title: Five-five in the majors accepts an invitation in the second suit
    north: A8753.QJ874.3.AQ
    calls: 1S P 2C P 2H P 2NT P 4H
    from: 9
  - title: A weak six-card major with a singleton takes out 3NT
    south: T.Q97543.QT65.Q5
    calls: 1D P 1H 2C 3NT P 4H
    from: 7
  - title: A good hand with their trumps doubles when they balance over partner's weak two
    south: A842.QJT6.7.AKJ6
    calls: 2D P P 2S P P X
    from: 7
  - title: The redoubler supports opener's minor rather than sell out
    south: 732.T5.AJ42.AQ95
    calls: 1C X XX 1H P P 2C
    from: 7
  - title: Opener asks for aces with too much for a raise to game
    north: AKT7.AK52.AQJ7.8
    calls: 1D P 1H P 4NT
    from: 5
  - title: Two aces and a singleton raise five of a minor to six
    south: J652.3.AJ43.AT94
    calls: 1C 2D 3C P 4C P 4D P 5C P 6C
    from: 11
  - title: With every ace and nothing to ruff, the grand slam is in notrump
    north: 86.AJT.AKJ93.AJ4
    calls: 1D P 2S P 2NT P 4S P 4NT P 5D P 7NT
    from: 13
  - title: A weak hand does not press to game over their 3NT
    west: 65432.K985.542.Q
    vul: All
    calls: 1D 1H 3NT P
    from: 4
  - title: Three trumps and an ace bid 4S over their game, facing a weak jump
    west: QJ3.65.A853.KT95
    vul: All
    calls: 1H 2S 4H 4S
    from: 4
  - title: A jump over their 1NT is a pre-empt, which a misfit leaves alone
    west: 6.AKT9732.KQ5.T5
    calls: 1NT 3S P P
    from: 4
  - title: A strong one-suiter over their 1NT begins with Cappelletti
    east: AKQT84.KQ5.Q2.74
    calls: 1NT 2C
    from: 2
