# Descriptive super-accepts. The expected calls are model-labelled.
format: 1
system: systems/super-accepts.yaml
auctions:
  - title: Break with doubleton
    dealer: E
    north: A4.KT865.KQ864.3
    south: KJ8.A974.A7.AJT7
    calls: P 1NT P 2D P 3D P 4NT
  - title: Break with doubleton, then break sign off
    north: J976.Q82.A5.AT94
    south: Q8432.T963.62.KQ
    calls: P 1D P P 1NT P 2H P 3D P 3S P P
  - title: Break with flat hand, then break sign off
    dealer: S
    north: QJ753.5.JT5.JT64
    south: AK86.J94.AQ2.K85
    calls: 1NT P 2H P 2NT P 3S P P
  - title: A doubleton over 2NT
    north: 85.AKJ8.AK98.KQ2
    south: T3.76432.J2.JT76
    calls: 2NT P 3D P 3S P 4H P P
