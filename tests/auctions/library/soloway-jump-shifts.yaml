# Soloway jump shifts. The expected calls are model-labelled.
format: 1
system: systems/soloway-jump-shifts.yaml
auctions:
  - title: Soloway jump shift
    north: 98.KT9.AKJT4.J94
    south: AKT.AJ6.Q6.AKQT7
    calls: 1D P 3C P 3NT
  - title: Soloway jump shift, then soloway support
    dealer: W
    north: T96432.KQT.AK.98
    south: AQJ8.J6.T6.AKQ73
    calls: P 1S P 3C P 3S P 4S P 4NT
  - title: Soloway one suit
    dealer: W
    north: K83.AKT763.K.T74
    south: QT4.2.AQT975.AK5
    calls: P 1H P 3D P 3H P 4D P 4H
  - title: Soloway jump shift, then soloway shortness
    dealer: W
    north: K.JT43.AKJ652.74
    south: A.AK2.9743.AK962
    calls: P 1D P 3C P 3D P 3S P 4S
