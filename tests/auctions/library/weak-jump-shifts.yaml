# Weak jump shifts. The expected calls are model-labelled.
format: 1
system: systems/weak-jump-shifts.yaml
auctions:
  - title: Weak jump shift, then weak jump major game
    dealer: W
    north: AKQ9.QJ52.KJ4.KT
    south: .AT9643.T73.Q532
    calls: P 1D P 2H P 4H P P
  - title: Weak jump shift, then weak jump notrump
    dealer: W
    north: AJ.AKT5.T6.AKQ84
    south: T92.J9.KJ5432.T3
    calls: P 1C P 2D P 3NT P P
  - title: Weak jump shift, then weak jump pass
    north: KQJ43.7.QT2.AQT8
    south: T7.QJT842.964.K6
    calls: 1S P 3H P P P
  - title: Weak jump shift, then weak jump raise
    north: K84.Q762.AJ.KJ54
    south: QJ97532.J.92.T63
    calls: 1C P 2S P 3S P P
