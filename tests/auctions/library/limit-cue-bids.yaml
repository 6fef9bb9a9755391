# Limit-or-better cue bids. The expected calls are model-labelled.
format: 1
system: systems/limit-cue-bids.yaml
auctions:
  - title: Preemptive jump raise
    north: AQ8652.Q762.K2.J
    south: JT943.J43.98.A62
    calls: 1S 2D 3S P P
  - title: Limit cue bid, then limit cue minimum
    dealer: S
    north: A854.AQJT.42.975
    south: QJ62.65432.A3.K4
    calls: 1H 2D 3D P 3H P 4H
  - title: Limit cue bid for minor
    dealer: W
    north: J52.AKQ6.T9874.K
    south: 87.3.AKJ52.AQ982
    calls: P 1D 1S 2S P 3H
  - title: Contested limit raise
    dealer: S
    north: 95.AKJ93.QT4.K87
    south: QT2.764.AK95.J95
    calls: P P 1H 1NT 3H P P
