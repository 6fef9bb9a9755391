# Minor-suit transfers. The expected calls are model-labelled.
format: 1
system: systems/minor-suit-transfers.yaml
auctions:
  - title: Minor transfer accept, then minor transfer stop
    dealer: W
    north: AT43.QJ8.K863.AJ
    south: 9.T97.A97.T97642
    calls: P 1NT P 2S P 3C P P P
  - title: Minor transfer accept, then minor transfer game
    north: AT3.K86.QJ72.AK8
    south: Q64.QT2.AKT643.5
    calls: 1NT P 3C P 3D P 3NT P P
  - title: Minor transfer shortness, then minor shortness notrump
    dealer: E
    north: KQJ6.764.QT42.AK
    south: A.T98.A86.Q97543
    calls: P P P 1NT P 2S P 3C P 3S P 3NT P P
