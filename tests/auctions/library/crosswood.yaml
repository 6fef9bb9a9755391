# Crosswood. The expected calls are model-labelled.
format: 1
system: systems/crosswood.yaml
auctions:
  - title: Crosswood
    dealer: S
    north: 52.AKQ54.K75.AJ5
    south: KQ87.6.AQJ9643.9
    calls: 1D P 1H P 1S P 2C P 2D P 3D P 4C P 4H
