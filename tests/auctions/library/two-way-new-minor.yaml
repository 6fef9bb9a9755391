# Two-way new minor. The expected calls are model-labelled.
format: 1
system: systems/two-way-new-minor.yaml
auctions:
  - title: Two way accept, then two way invite long major
    north: J5.KQ84.AQJ42.J6
    south: KT9873.AJ963.9.K
    calls: 1D P 1S P 1NT P 2C P 2D P 3S P 4S
  - title: Two way weak clubs
    north: QJ2.AQ65.842.A96
    south: T653..Q9.KQT8742
    calls: 1C P 1S P 1NT P 3C P P
  - title: Two way accept, then two way diamonds
    dealer: E
    north: K43.QT3.A8.KQT86
    south: QJ7.A42.976432.J
    calls: P P P 1C X 1D P 1NT P 2C P 2D P P P
  - title: Two way game force, then game checkback support
    dealer: W
    north: K86.K85.KQJT8.T9
    south: AJ.AQ643.64.KJ53
    calls: P 1D P 1H P 1NT P 2D P 2H P 4H
