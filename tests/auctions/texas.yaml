# Texas transfers. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: To hearts
    north: AQ8.K5.KQ87.Q753
    south: 64.AQJ742.A32.86
    calls: 1NT P 4D P 4H P P P
  - title: To spades, over 2NT
    north: AQ.KQ5.AK87.Q753
    south: KJ9742.64.532.86
    calls: 2NT P 4H P 4S P P P
  - title: Too weak for game
    south: 64.QJ9742.532.86
    calls: 1NT P 2D
  - title: On to slam
    north: AQ8.K5.KQ87.Q753
    south: K4.AQJ7432.A3.A8
    calls: 1NT P 4D P 4H P 4NT
  - title: Over an overcall
    north: AQ8.K5.KQ87.Q753
    south: 64.AQJ742.A32.86
    calls: 1NT 2S 4D P 4H P P
  - title: Off above three clubs
    south: 64.AQJ742.A32.86
    calls: 1NT 3D 4H
  - title: Doubled
    north: AQ8.K5.KQ87.Q753
    calls: 1NT P 4D X 4H
  - title: They bid past game
    north: 985.KQ5.AKQ7.Q75
    calls: 1NT P 4D 4S P
  - title: A lead-directing double
    west: 93.85.KQJ96.8742
    calls: 1NT P 4D X
