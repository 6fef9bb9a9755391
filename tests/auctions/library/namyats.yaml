# Namyats. The expected calls are model-labelled.
format: 1
system: systems/namyats.yaml
auctions:
  - title: Namyats hearts, then namyats accept
    dealer: E
    north: KQT876.973.QJ7.6
    south: 4.AKQ8642.6.AT82
    calls: P 4C P 4H P P
  - title: Namyats low minor
    dealer: E
    north: AKQJT7.JT962.Q2.
    south: 6.Q.K84.QT865432
    calls: P 3C P P
  - title: Namyats spades, then namyats accept
    dealer: S
    north: AKQT954.6.K5.632
    south: 83.K9.98764.AJ84
    calls: P P 4D P 4S P P
  - title: Namyats try, then namyats game
    dealer: S
    north: AKQ8432.T73.K93.
    south: T97.AK2.86.A8642
    calls: P P 4D P 4H P 4S P P
