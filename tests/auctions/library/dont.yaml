# DONT. The expected calls are model-labelled.
format: 1
system: systems/dont.yaml
auctions:
  - title: Dont double, then dont own suit
    dealer: E
    north: 7.Q95.AQJ532.732
    south: AJT932.K832..J54
    calls: P P 1NT X P 2S P P
  - title: Dont two suits, then dont stay
    dealer: W
    north: AJ984.QT.AKQ4.Q4
    south: Q2.87543.T32.J65
    calls: 1NT 2D P P P
  - title: Correct the guess, then accept the correction
    dealer: W
    north: QT4.T4.T765.KQJ9
    south: J75.AQJ863.K8.T7
    calls: 1NT P P X P 2C P 2H P P P
  - title: Dont other suit, then pass the guess
    dealer: E
    north: 5.AKQ9.QJ862.864
    south: T743.J654.K3.K97
    calls: P P 1NT 2D P 2H P P P
  - title: Both majors
    east: KQ84.AJ973.52.53
    calls: 1NT 2H
  - title: They redouble, and the relay stands
    west: Q84.J73.9652.K53
    calls: 1NT X XX 2C
