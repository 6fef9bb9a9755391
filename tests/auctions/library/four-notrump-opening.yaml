# 4NT opening. The expected calls are model-labelled.
format: 1
system: systems/four-notrump-opening.yaml
auctions:
  - title: Open 4nt
    dealer: S
    north: 74.963.964.A8542
    south: 9.4.QJ875.KQJT93
    calls: 4NT P 5C
