# Drury. The expected calls are model-labelled.
format: 1
system: systems/plain-drury.yaml
auctions:
  - title: Plain drury, then plain drury sound
    dealer: S
    north: J8.Q9432.AJT3.K9
    south: KQ6.876.K962.QT8
    calls: P P 1H P 2C P 2H P P
  - title: Plain drury light, then plain drury stop
    dealer: W
    north: QJ5.QT952.T64.AJ
    south: A7643.J7.KQ7.Q74
    calls: P P P 1S P 2C P 2D P 2S P P
  - title: Plain drury wide 1nt
    dealer: S
    north: KQT7.KT9852.K3.K
    south: J9.J6.A76.AT9652
    calls: P P 1H P 1NT P 2H
