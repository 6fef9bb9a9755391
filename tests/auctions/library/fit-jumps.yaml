# Fit jumps. The expected calls are model-labelled.
format: 1
system: systems/fit-jumps.yaml
auctions:
  - title: Fit jump, then fit jump notrump
    dealer: S
    north: AJ86.A76.A.Q9654
    south: 92.KT.QJT65.A732
    calls: P P 1C P 2D P 3NT P P
  - title: Fit jump, then fit jump stop
    dealer: S
    north: KJ82.52.AK73.T85
    south: 73.AKQ94.T654.76
    calls: P P 1D P 2H P 3D P P
  - title: Advancer fit jump, then fit jump stop
    dealer: E
    north: QT732.K9.Q642.A9
    south: AJ95.AT8654.5.73
    calls: P P 1D 1S P 3H P 3S P P
