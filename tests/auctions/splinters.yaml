# Splinters. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: Wasted honours sign off
    north: AQ863.K72.84.KQ5
    south: KJ42.AQ65.K972.3
    calls: 1S P 4C P 4S P P
  - title: Nothing wasted reaches a slam
    north: AQ863.KJ2.A4.865
    south: KJ42.AQ65.K972.3
    calls: 1S P 4C P 4NT P 5H P 6S P P
  - title: Three spades over hearts
    south: 3.KJ42.AQ65.K972
    calls: 1H P 3S
  - title: Too strong to splinter
    south: KJ42.AQ65.AK72.3
    calls: 1S P 2NT
  - title: Opener's splinter
    north: AQ84.AK7.KQ984.5
    calls: 1D P 1S P 4C
  - title: Opener's splinter after a two-over-one
    north: AQ863.KJ72.K84.5
    calls: 1S P 2H P 4C
  - title: Responder's splinter on the second round
    south: AQ84.AKJ73.K84.5
    calls: 1D P 1H P 1S P 4C
  - title: For a minor
    north: KQT.J72.AJ84.Q52
    south: 5.AK3.KQ752.J863
    calls: 1D P 3S P 3NT P P
  - title: Over a double
    south: KJ42.AQ65.K972.3
    calls: 1S X 4C
  - title: In their suit
    south: KJ42.AQ65.K972.3
    calls: 1S 2C 4C
  - title: They double it
    north: AQ863.K72.84.KQ5
    calls: 1S P 4C X 4S
  - title: A double asks for the lead
    west: 95.873.J65.KQJ94
    calls: 1S P 4C X
