# Slams judged by their controls, and offence weighed against defence, in sayc. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: sayc
auctions:
  - title: Aces and a void bid a slam facing a weak two
    south: AJT843.AQ96..AQ6
    calls: 2H P 6H
    from: 3
  - title: The same points in queens and jacks bid only game
    south: KQJ843.KQJ6..KQ6
    calls: 2H P 4H
    from: 3
  - title: A grand slam is not bid on shape alone facing a takeout double
    west: .KQT9762.A65.A85
    calls: 3C X P 6H
    from: 4
  - title: Four aces and a long suit bid the grand slam facing a jump shift
    south: AT8.AT983.A3.A75
    calls: 1D P 1H P 2S P 7NT
    from: 7
  - title: A void goes back to the minor over a 4NT that is to play
    north: QJ6.AKJ54.QJT54.
    calls: 1H P 1NT P 2D P 3D P 4D P 4NT P 5D
    from: 13
  - title: Four trumps and a singleton bid on facing a weak two
    south: 3.KQT54.Q63.Q975
    calls: 2H 4S 5H
    from: 3
  - title: Nobody bids on over partner's own game
    south: K.KQJ853.A97.J32
    calls: 4S P P
    from: 3
  - title: A long suit with nothing in theirs bids on at the five level
    east: A.K2.AQJT753.QT2
    calls: 1H 2D 2H 3D 4H 5D
    from: 6
  - title: A flat hand does not raise over their natural 2NT
    south: A82.QJ76.54.QJ64
    calls: 2S 2NT P
    from: 3
  - title: A singleton still does
    south: A82.QJ763.5.QJ64
    calls: 2S 2NT 3S
    from: 3
  - title: Four trumps facing a strong notrump double a balancing bid
    south: JT75.8.9876.AJT9
    calls: 1NT P P 2C P 2D X
    from: 7
  - title: Their 2NT is doubled when we hold half the points
    east: AQT9.AJ.KJ43.Q98
    calls: 1D 1NT X 2S 2NT X
    from: 6
  - title: Six trumps and a king or two leave a reopening double in at the one level
    south: K64.6.J87542.KJ4
    calls: 1C 1D P P X P P
    from: 7
  - title: A weak hand with a long suit runs from 1NT doubled
    south: K98752.93.K4.T82
    calls: 1H P 1S X 1NT X 2S
    from: 7
  - title: Six cards and a singleton bid game over a jump to the three level
    south: AKJ974.Q54.J64.4
    calls: 1D 3C 4S
    from: 3
