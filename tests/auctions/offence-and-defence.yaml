# Weighing offence against defence: doubling, leaving in, running, and going on with shape.
# The expected calls are model-labelled.
format: 1
system: sayc
auctions:
  - title: Four trumps and defence leave a double of a pre-empt in
    north: KT84.JT76.65.AK6
    vul: EW
    calls: P 3S X P P
    from: 5
  - title: Four trumps are too few to defend at the one level
    west: K95.KJ93.QJ63.A2
    calls: 1H X P 3NT
    from: 4
  - title: Aces and four trumps double their game
    south: A764.A73.K87.AJ8
    vul: NS
    calls: P 1S 1NT 3S P 4S X
    from: 7
  - title: Vulnerable opponents are doubled at the five level
    north: AJT7.KQ5.QJ52.87
    vul: EW
    calls: 1D P 1S 2C 2S 3C 4S 5C X
    from: 9
  - title: A void and a fit take partner's penalty double out
    west: .AT98632.A42.KQJ
    vul: NS
    calls: P P 1S 2H 2S 3H P 4H 4S X P 5H
    from: 12
  - title: Three of a major doubled is game already
    east: KJ643.AK96.982.2
    vul: NS
    calls: 1C 1S X 3S X P
    from: 6
  - title: A void in the doubled suit runs to seven cards
    north: A76..KJ6.QT98543
    vul: NS
    calls: 1C 1D 1H 2C P 2D 2H X 3C
    from: 9
  - title: A running suit goes on to game facing a forced answer
    east: 642.K.AKT.AKQT93
    vul: NS
    calls: P 1C 2H P 3H X P 4C P 5C
    from: 10
  - title: A flat raise passes partner's competitive bid
    south: AT52.T62.K8.JT62
    vul: EW
    calls: 1H P 2H 3D 3H P P
    from: 7
  - title: A void prefers five of our minor to 3NT
    north: .AQJ92.JT72.A875
    calls: 1H 1S 2D 2S 3D 3S 3NT P 5D
    from: 9
  - title: A balanced hand shows its kings
    east: KQ53.A74.K842.A5
    calls: P 1NT P 2H P 3S P 4NT P 5H P 5NT P 6H
    from: 14
  - title: No grand slam at once without a known fit
    south: AQT9..AKJT932.A4
    calls: 1H P 2D P 2H P 6D
    from: 7
