# Unusual over unusual. The expected calls are model-labelled.
format: 1
system: systems/unusual-over-unusual.yaml
auctions:
  - title: Unusual cue raise
    north: AQ975.QT9.KT72.K
    south: K842.J6.QJ54.QJT
    calls: 1S 2NT 3D P 4S
  - title: Unusual competitive raise
    dealer: E
    north: AK3.AQT4.QT98.A9
    south: T7642.8.J6542.K4
    calls: P P P 1D 2NT 3D P 3NT
  - title: Unusual cue raise, then unusual cue minimum
    dealer: E
    north: K5.AK9.K954.K862
    south: AJ96.J8752.Q2.Q4
    calls: P 1H 2NT 3C P 3H P 4H
  - title: Unusual cue new suit
    north: 873.A876.AKT96.A
    south: AQJ62.K3.J84.T62
    calls: 1D 2NT 3H P 3S
