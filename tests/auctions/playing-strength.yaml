# Shape that partner cannot know of, in sayc, one call each. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: sayc
auctions:
  - title: A very long suit overrules partner's game
    north: AQT8752..Q.AT765
    calls: 1S 2D 2H P 3S P 4H P 4S
    from: 9
  - title: Five cards in each major offer a choice facing 2NT
    south: QJ862.KT983.4.96
    calls: 2NT P 3H P 3S P 4H
    from: 7
  - title: A void goes on when partner signs off after Blackwood
    north: KQJ7.J7632..AKQ2
    calls: 1H P 2NT P 3D P 3S P 4C P 4NT P 5D P 5H P 6H
    from: 17
  - title: Game is still bid when they double Stayman
    south: Q765.KQ.KT865.T6
    calls: 1NT P 2C X 2H P 3NT
    from: 7
  - title: Five trumps leave a double of a weak two in
    east: A9832.AJ4.A93.82
    calls: 2S P P X P P
    from: 6
  - title: A redouble that starts their escape is no reason to run
    west: 9875.52.Q652.974
    calls: 1NT X XX P
    from: 4
  - title: A singleton balances over their transfer
    west: 5.AKQ6.KJT43.Q64
    calls: 1NT P 2H P 2S P P X
    from: 8
  - title: A void in their suit bids on over their game
    north: .Q92.AKT98.AT742
    calls: 1D 1S X 4S 5D
    from: 5
  - title: Two long suits take out partner's double of a game
    south: A5..K98765.K9854
    calls: 1C 1H 2D 4H X P 5C
    from: 7
  - title: Nobody competes on trumps over a natural 2NT
    north: AKJ987.843.A93.7
    calls: 1S P 2S P P X P 2NT P
    from: 9
  - title: Eighteen points and a long suit go on over 3NT
    north: K42.A7.AKT975.A9
    calls: 1D 2H 3NT P 6NT
    from: 5
  - title: Gerber finds all the aces for a running suit
    south: AKQJT7.KJ98.53.K
    calls: 1NT P 2H P 2S P 4C P 4NT P 7NT
    from: 11
  - title: A singleton king does not stop 2NT over a weak two
    east: JT53.K.AKQ6.AJT6
    calls: 2S 2NT
    from: 2
  - title: A passed hand with a singleton balances over a pre-empt
    north: AT63.Q96.AT542.7
    calls: P 3C P P X
    from: 5
  - title: Thirteen tricks in view go on to seven
    east: AK976.AK7.4.AKJ2
    calls: P 2C P 2NT P 3S P 4NT P 5S P 6S P 7S
    from: 14
  - title: A void covers the ace that partner missed
    north: KJ97.AQ8542..AT2
    calls: 1H P 2NT P 3D P 4NT P 5H P 6H P 7H
    from: 13
  - title: A running suit answers the king ask with seven
    north: A.KQJ8543.AT.QJT
    calls: 1H P 2D P 3H P 4NT P 5H P 5NT P 7H
    from: 13
  - title: Five trumps and a singleton bid game in a minor over a pre-empt
    south: KQ42.Q75.AQJ98.6
    calls: 1D 4C 5D
    from: 3
  - title: Six-card support raises a jump shift past 3NT
    south: Q754..Q63.AT9852
    calls: 1H P 1S P 3C P 4C
    from: 7
  - title: A void in their fit bids game
    north: .KT982.AJ85.KJT6
    calls: 1H 1S 2H 3S 4H
    from: 5
  - title: A new suit over their bid tries for game
    north: KQ5432.J.AK3.J52
    calls: 1S P 2S 3C 3D
    from: 5
  - title: A stopper and a filler try 3NT facing a long minor
    west: QJ8.Q73.96.AJ754
    calls: P 1D 2S P P 3D P 3NT
    from: 8
  - title: Good trumps double their escape from our 1NT
    south: J53.AK96.J962.94
    calls: 1NT 2C P 2S P P X
    from: 7
  - title: Twenty points double their balancing 1NT alone
    north: A76.AK.KJ953.A97
    calls: 1D P P 1NT X
    from: 5
  - title: Two aces raise a three-level pre-empt to game
    south: AQ82.72.AQ932.65
    calls: 3H P 4H
    from: 3
  - title: Support for a weak jump overcall bids on over their game
    vul: NS
    west: K53.JT64.QT85.A6
    calls: 1D 2S 4H 4S
    from: 4
  - title: A second five-card suit is shown after a transfer
    south: QJ862.T5.KJT98.9
    calls: 2NT P 3H P 3S P 4D
    from: 7
  - title: Three losers bid a slam over partner's raise to game
    north: AK87653.KQT763..
    calls: 1S 2D 4S P 6S
    from: 5
  - title: Twenty-two points and a void bid a slam facing a positive answer
    north: .AKQT6.A542.AKQT
    calls: 2C P 2NT P 3H P 3NT P 6H
    from: 9
  - title: A hand too strong to overcall bids game in its suit after doubling
    east: AKQJ873.4.AK5.K2
    calls: 3H X P 4C P 4S
    from: 6
  - title: A balanced hand bids the slam in notrump when there is no fit
    north: AJ432.K3.AKT.A74
    calls: 1S P 2H P 2NT P 3NT P 6NT
    from: 9
  - title: A solid seven-card major is better trumps than a doubleton of partner's
    north: A7.AKQJ972.5.T64
    calls: 1H P 1S P 3H P 3S P 4H
    from: 9
