# Sandwich 1NT. The expected calls are model-labelled.
format: 1
system: systems/sandwich-1nt.yaml
auctions:
  - title: Sandwich 1nt
    dealer: W
    north: K9.AQ9.A9753.J72
    south: AQ85.62.6.QT8653
    calls: 1D P 1H 1NT P 2C
