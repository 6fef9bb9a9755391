# Leaping Michaels. The expected calls are model-labelled.
format: 1
system: systems/leaping-michaels.yaml
auctions:
  - title: Leaping michaels, then leaping slam
    dealer: W
    north: KJ96.J93.AT765.K
    south: A2.AKT62.KJ983.8
    calls: 2S P P 4D P 6D P P
  - title: Leaping majors, then leaping slam
    dealer: S
    north: KJT62.AKJT3.K.A7
    south: .Q8742.AJ98.QT96
    calls: P 2D 4D P 6H P P
  - title: Leaping find major, then leaping name major
    dealer: E
    north: K2.QJT92.8.AKQ87
    south: AT4.765.AKJ9.542
    calls: 2D P P 4C P 4D P 4H P P
  - title: Leaping majors, then leaping major
    dealer: W
    north: A9762.QT4.KJ.T94
    south: KT543.AK972.75.A
    calls: P P 2D 4D P 4S P P
