# Reverse Bergen raises. The expected calls are model-labelled.
format: 1
system: systems/reverse-bergen.yaml
auctions:
  - title: Bergen game try, then bergen accept
    dealer: W
    north: AJ863.QT87.Q8.K5
    south: KQ72.92.JT763.AT
    calls: P 1S P 3C P 3D P 4S P P
  - title: Bergen constructive, then bergen sign off
    north: T9642.A876.K8.K6
    south: QJ75.KT9.4.T9732
    calls: 1S P 3D P 3S P P
  - title: Bergen preempt
    north: AKQT7.AK98.Q97.6
    south: 6532.Q73.K86.J75
    calls: 1S P 3S P 4S
