# Garbage Stayman. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: Passing the denial
    north: AQ8.K52.KQ87.Q75
    south: 9742.J863.J532.8
    calls: 1NT P 2C P 2D P P P
  - title: Passing a major
    north: AQ85.K5.KQ87.Q75
    south: 974.J863.J6532.8
    calls: 1NT P 2C P 2S P P P
  - title: Too many clubs
    south: 9742.J863.J5.832
    calls: 1NT P P
  - title: A good hand goes on
    south: KJ74.A963.K53.86
    calls: 1NT P 2C P 2D P 3NT
  - title: Not over 2NT
    south: 9742.8763.6532.8
    calls: 2NT P P
  - title: The denial is doubled
    north: AQ8.K52.KQ87.Q75
    south: 9742.J863.J532.8
    calls: 1NT P 2C P 2D X P P P
  - title: They overcall
    north: AQ8.K52.KQ87.Q75
    south: 9742.J863.J532.8
    calls: 1NT P 2C 3C P P P
