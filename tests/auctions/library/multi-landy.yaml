# Multi-Landy. The expected calls are model-labelled.
format: 1
system: systems/multi-landy.yaml
auctions:
  - title: Multi landy major minor
    dealer: E
    north: T764.KQT.KQ52.98
    south: Q9532.J83.T.KQT3
    calls: P P 1NT P P 2S P 3S
  - title: One major likes hearts, then pass the guess
    dealer: S
    north: A97654.9.AQ8.J32
    south: QT.Q732.K6432.Q5
    calls: P 1NT 2D P 2S P P P
  - title: One major game, then pass the guess
    dealer: W
    north: T94.AJ9843.QJT3.
    south: Q53.Q6.AK9654.A2
    calls: 1NT 2D P 4H P P P
  - title: Multi landy ask, then multi landy minor
    dealer: S
    north: T4.KQJ76.AK.QT63
    south: AK975.3.T654.942
    calls: P 1NT 2H P 2NT P 3C P P
