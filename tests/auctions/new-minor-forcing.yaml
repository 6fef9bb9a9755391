# New minor forcing. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: A minimum with three trumps
    north: K84.Q72.AJ84.Q52
    south: AQ653.K63.Q7.863
    calls: 1D P 1S P 1NT P 2C P 2S P P
  - title: A maximum with three trumps
    north: K84.A72.AJ84.Q52
    south: AQ653.K63.Q7.863
    calls: 1D P 1S P 1NT P 2C P 3S P 4S P P
  - title: The other major
    north: K8.QJ72.AJ84.Q52
    south: AQ653.AK63.Q7.86
    calls: 1D P 1S P 1NT P 2C P 2H P 4H P P
  - title: No fit
    north: K8.Q72.AJ84.Q752
    south: AQ653.AK3.Q7.863
    calls: 1D P 1S P 1NT P 2C P 2NT P 3NT P P
  - title: Diamonds over clubs
    south: AQ653.AK3.Q7.863
    calls: 1C P 1S P 1NT P 2D
  - title: A weak hand does not ask
    south: KQ6532.J63.Q7.86
    calls: 1D P 1S P 1NT P 2S
  - title: Over 2NT
    north: K84.AQ2.AKJ4.Q52
    south: AQ653.K63.97.863
    calls: 1D P 1S P 2NT P 3C P 3S P 4S P P
  - title: Doubled
    north: K84.Q72.AJ84.Q52
    calls: 1D P 1S P 1NT P 2C X 2S
  - title: They bid over it
    north: K8.Q72.AJ84.Q752
    calls: 1D P 1S P 1NT P 2C 2H P
  - title: Opener marks time in diamonds
    north: Q4.873.AKJ85.K53
    calls: 1D P 1S P 1NT P 2C P 2D
