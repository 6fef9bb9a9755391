# Switches of an imported card, each made and answered. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: Super acceptance after NT
    dealer: S
    north: Q9875.KT.T53.982
    south: AK63.A2.K764.Q73
    calls: 1NT 2C 2H P 3S P P
  - title: Strength Lawrence structure
    dealer: S
    north: J65.AT7.KQ9763.Q
    south: A9742.J9.T.AJ942
    calls: 1S P 2D P 2S P 4S
  - title: DOPI
    dealer: S
    north: AQJ762.T3.AQJ6.T
    south: KT984.A852.KT9.A
    calls: 1S 4C 4NT 5C X P 5S
  - title: 1X-(Y)-2Z forcing
    north: AQ96.54.KJ74.A74
    south: T5.AKQ63.8652.KT
    calls: 1D 1S 2H P 2NT
  - title: Natural 3N entering style
    dealer: W
    north: KQ3.A62.J96.AQ87
    south: 54.K87.KQ72.J963
    calls: 3S 3NT P P
  - title: Support double redouble
    north: KQT.9872.KJ7.943
    south: A42.JT6.A.AQT852
    calls: P P 1C 1D 1H 2D X P 2H
  - title: Two suit takeout double
    dealer: E
    north: KQ83.62.AQJ6.Q87
    south: J954.K87.752.963
    calls: 1C P 1H X P 1S
