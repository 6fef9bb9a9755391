# Off-shape 1NT. The expected calls are model-labelled.
format: 1
system: systems/off-shape-notrump.yaml
auctions:
  - title: Open 1nt
    dealer: S
    north: QT432.A642..AJ87
    south: K8.KJ87.AJ7.KT92
    calls: 1NT P 2C
