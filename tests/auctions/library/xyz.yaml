# XYZ. The expected calls are model-labelled.
format: 1
system: systems/xyz.yaml
auctions:
  - title: Two way accept, then two way invite minor
    dealer: W
    north: KJ.AJ82.J42.A982
    south: Q9.T.AKQ9873.753
    calls: P 1C P 1D P 1H P 2C P 2D P 3D P 3NT
  - title: Xyz weak clubs
    dealer: E
    north: T432.AQ62.A.AQ93
    south: K.54.K975.T87652
    calls: P P P 1C P 1D P 1H P 3C P 5C
  - title: Xyz game force, then game checkback support
    north: AK65.843.T86.AQ2
    south: QT87.AKJ9.AKJ.K8
    calls: 1C P 1H P 1S P 2D P 2H P 2S
  - title: Two way accept, then two way invite notrump
    dealer: S
    north: KQ82.83.KQ93.K54
    south: 54.AQ76.A874.JT6
    calls: P P 1D P 1H P 1S P 2C P 2D P 2NT P P
  - title: A weak hand stops in diamonds
    south: Q4.KJ73.J97652.5
    calls: 1C P 1H P 1S P 2C P 2D P P
    from: 7
  - title: An invitation with five hearts
    south: Q42.AKJ73.J52.53
    calls: 1C P 1H P 1NT P 2C P 2D P 2H
