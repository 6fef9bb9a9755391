# Switches of an imported card, each made and answered. The expected calls are model-labelled.
format: 1
system: systems/3014.yaml
auctions:
  - title: Blackwood 0314
    dealer: E
    north: A4.KQ97654.KQ7.9
    south: KQT65.AT2.A.A832
    calls: P 1S P 2H P 3H P 4NT P 5C P 5H P 6H
