# Four-way transfers. The expected calls are model-labelled.
format: 1
system: systems/four-way-transfers.yaml
auctions:
  - title: Four way accept, then minor transfer stop
    dealer: W
    north: AT43.QJ8.K863.AJ
    south: 9.T97.A97.T97642
    calls: P 1NT P 2S P 3C P P P
  - title: Four way fit, then minor transfer sign off
    north: QJ7.T4.A9.KT7632
    south: 432.A32.K74.QJ85
    calls: P P P 1H P P 1NT P 2S P 2NT P 3C P P
  - title: Minor transfer shortness, then minor shortness notrump
    north: AKJT6.Q4.T63.AQ7
    south: .A6.AKQJ9542.K65
    calls: 1NT P 2NT P 3D P 3S P 3NT P 4D
  - title: A balanced invitation goes through Stayman
    south: K84.Q73.KJ52.953
    calls: 1NT P 2C P 2H P 2NT
  - title: The transfer is doubled
    north: AQ8.K54.KQ87.Q75
    calls: 1NT P 2S X 2NT
