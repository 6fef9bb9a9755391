# After a redouble of 1NT that shows strength. The expected calls are model-labelled.
format: 1
system: standard
auctions:
  - title: Opener plays in 1NT redoubled
    north: AK98.AQT.JT92.Q2
    calls: 1NT X XX P P
    from: 5
  - title: Opener doubles their escape with good trumps
    north: KJ43.KT8.A8.KJ32
    calls: 1NT X XX 2C X
    from: 5
  - title: The doubler's weak partner runs
    west: Q965.T987.T83.96
    calls: 1NT X XX 2H
    from: 4
