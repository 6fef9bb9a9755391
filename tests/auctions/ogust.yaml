# Ogust. The expected calls are model-labelled.
format: 1
system: systems/ogust.yaml
auctions:
  - title: A minimum with a poor suit
    north: KJT852.63.Q84.92
    south: Q4.AK52.A973.Q84
    calls: 2S P 2NT P 3C P 3S P P P
  - title: A minimum with a good suit
    north: KQT852.63.984.92
    calls: 2S P 2NT P 3D
  - title: A maximum with a poor suit
    north: KJT852.63.A84.92
    south: Q4.AK52.K973.K84
    calls: 2S P 2NT P 3H P 4S P P P
  - title: A maximum with a good suit
    north: 63.KQT852.A84.92
    south: AK52.J4.K973.KJ4
    calls: 2H P 2NT P 3S P 4H P P P
  - title: A solid suit
    north: AKQ852.63.984.92
    calls: 2S P 2NT P 3NT
  - title: An answer in trumps is passed
    north: 63.984.KQT852.92
    south: AK52.KQ5.97.K843
    calls: 2D P 2NT P 3D P P P
  - title: Over a double
    north: KQT852.63.984.92
    south: J4.AK52.AJ73.Q84
    calls: 2S X 2NT P 3D
  - title: The ask is doubled
    north: KQT852.63.984.92
    calls: 2S P 2NT X 3D
  - title: They bid, and opener has a minimum
    north: KJT852.63.Q84.92
    calls: 2S P 2NT 3C P
  - title: They bid, and opener has a maximum
    north: KQT852.63.A84.92
    calls: 2S P 2NT 3C 3S
  - title: A strong hand with a suit open asks over diamonds
    south: AK43.J63.A3.AQ73
    calls: 2D P 2NT
