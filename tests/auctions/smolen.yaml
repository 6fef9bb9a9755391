# Smolen. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: Five spades find a fit
    north: AQ8.K5.KQ87.Q753
    south: KJ742.AQ63.53.86
    calls: 1NT P 2C P 2D P 3H P 4S P P P
  - title: Five hearts find none
    north: AQ8.K5.KQ87.Q753
    south: KJ74.AQ632.53.86
    calls: 1NT P 2C P 2D P 3S P 3NT P P P
  - title: Over 2NT
    north: AQ8.KQ5.AK87.Q75
    south: K742.J8632.53.86
    calls: 2NT P 3C P 3D P 3S P 4H P P P
  - title: An invitation stays natural
    south: KJ742.A963.53.86
    calls: 1NT P 2C P 2D P 2S
  - title: Stayman is doubled
    north: AQ8.K5.KQ87.Q753
    south: KJ742.AQ63.53.86
    calls: 1NT P 2C X 2D P 3H P 4S
  - title: Smolen is doubled
    north: AQ8.K5.KQ87.Q753
    calls: 1NT P 2C P 2D P 3H X 4S
  - title: They bid over Smolen
    north: AQ8.K5.KQ87.Q753
    calls: 1NT P 2C P 2D P 3H 4C 4S
  - title: Opener sets spades below game
    north: AQ8.K5.AK87.J753
    calls: 1NT P 2C P 2D P 3H P 3S
  - title: Six-four goes to the four level
    north: AQ8.K5.KQ87.Q753
    south: KJ74.AQ9632.5.86
    calls: 1NT P 2C P 2D P 4D P 4H P P
