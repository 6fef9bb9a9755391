# Minor-suit relay over 2NT. The expected calls are model-labelled.
format: 1
system: systems/minor-relay-over-2nt.yaml
auctions:
  - title: Minor relay clubs, then minor relay game
    north: A9.AKQJ2.963.AK7
    south: J4.T4.KQT854.QT8
    calls: 2NT P 3S P 4C P 5D P P
  - title: Minor relay clubs, then minor relay slam
    dealer: E
    north: K.K42.QT6.JT8743
    south: AQ5.AT3.AK5.KQ92
    calls: P 2C P 2D P 2NT P 3S P 4C P 6C P P
