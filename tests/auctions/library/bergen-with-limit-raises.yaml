# Bergen with an inviting jump raise. The expected calls are model-labelled.
format: 1
system: systems/bergen-with-limit-raises.yaml
auctions:
  - title: Bergen preempt
    north: QT873.J6.AJ964.Q
    south: K652.K87.87.A865
    calls: 1S P 3S P P
  - title: Bergen limit
    north: AKJ62.AQ965.2.T7
    south: T543.43.KQT4.KJ4
    calls: 1S P 3D P 4S
  - title: Bergen limit, then bergen sign off
    dealer: W
    north: 865.87652.AK8.KJ
    south: J4.AKT9.J6532.T5
    calls: P 1H P 3D P 3H P P
