# The impossible 2♠. The expected calls are model-labelled.
format: 1
system: systems/impossible-2s.yaml
auctions:
  - title: Impossible 2s, then impossible 2s game
    north: KQT.AQ862.82.K94
    south: 954.KJ.QT7.AT862
    calls: 1H P 1NT P 2C P 2S P 3NT P P
  - title: Impossible 2s simple raise
    north: KQ2.KJT54.J82.A3
    south: A43..QT963.QJT98
    calls: 1H P 1NT P 2D P 3D P P
  - title: Impossible 2s, then impossible 2s stop
    dealer: E
    north: AK.T.J9842.K6543
    south: Q643.A9542.KQ3.T
    calls: P 1H P 1NT P 2D P 2S P 3D P P
