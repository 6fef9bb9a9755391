# Two-way game tries. The expected calls are model-labelled.
format: 1
system: systems/two-way-game-tries.yaml
auctions:
  - title: Short try suit, then short try decline
    dealer: E
    north: K642.7432.Q5.K96
    south: 73.AKQT6.AJ943.8
    calls: P 1H P 2H P 2S P 2NT P 3C P 3H P P
  - title: Long suit try, then long try accept
    dealer: S
    north: J94.AJ653.75.942
    south: AQ765.KT82.J9.KQ
    calls: 1S P 2S P 3H P 4S P P
  - title: Long spade try, then long try decline
    dealer: S
    north: K732.KQJ2.862.K9
    south: AQJ9.A653.T43.85
    calls: P P 1D P 1H P 2H P 2NT P 3H P P
  - title: Short try last suit, then short try pass
    dealer: W
    north: AQ943.Q74.AQT8.T
    south: 652.93.J76.AKJ96
    calls: P 1S P 2S P 2NT P 3C P 3S P P P
