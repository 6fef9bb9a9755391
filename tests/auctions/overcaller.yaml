# The later calls of an overcaller and of partner. The expected calls are model-labelled.
format: 1
system: sayc
auctions:
  - title: A second suit, not five of a minor
    east: A653.A.KQT7432.J
    calls: 1C 1D P 1H P 1S
    from: 6
  - title: A second major
    south: KT732.KQ742.K.A2
    calls: P 1D 1S P 2C P 2H
    from: 7
  - title: Back to the long suit over a cue bid
    east: KQ2.432.2.KQT943
    calls: 1H 2C 2H 3H P 4C
    from: 6
  - title: A simple raise of the advance
    east: KQJT.KJ532.T2.85
    calls: 1D 1H P 1S 2D 2S
    from: 6
  - title: A sixth card
    east: AQJ742.5.K62.954
    calls: 1D 1S P 2H P 2S
    from: 6
  - title: A jump with a good overcall
    east: K4.AKJ962.A53.84
    calls: 1D 1H P 1S P 3H
    from: 6
  - title: Too shapely for 1NT
    east: AQJ74.KJ53.6.Q54
    calls: 1D 1S P 1NT P 2H
    from: 6
  - title: A sound overcall facing the cue bid
    east: AQJ74.A53.J62.95
    calls: 1D 1S P 2D P 3S
    from: 6
  - title: A minimum is excused when they bid on
    east: KQJ74.853.K6.954
    calls: 1D 1S P 2D 3C P
    from: 6
  - title: A strong two-suiter does not sell out
    east: AK9843.AKQ4.92.9
    calls: 1D 1S 2D P P 2S P P 3D 3H
    from: 10
  - title: No overcall on a worthless suit
    south: K.96543.QT87.AJ7
    calls: P 1C P
  - title: A good minor is not hidden behind a double
    east: KJ3.J8.Q94.AQJ85
    calls: 1H 2C
  - title: Five of their suit waits
    east: 9.AQ5.AKQJ.QT853
    calls: 1C P
  - title: No raise on a bust
    west: 984.985.T2.K8532
    calls: 1C 1S 2H P
  - title: A shapely good raise starts with the cue bid
    west: QT643.A42.KT5.64
    calls: 1C 1S P 2C
  - title: Strong Michaels raises
    east: AKJ42.AKJ53.6.Q4
    calls: 1D 2D P 2H P 3H
    from: 6
  - title: Strong Michaels jumps in the minor
    east: AKJ42.5.A2.AKJ54
    calls: 1H 2H P 2NT P 4C
    from: 6
  - title: Cappelletti respects partner's suit
    east: 3.K64.AQ7432.A98
    calls: 1NT 2C P 2S P P
    from: 6
  - title: A five-card major balances with a bid
    east: KJ842.53.Q96.K54
    calls: 1H P 2H P P 2S
    from: 6
