# The Multi 2D. The expected calls are model-labelled.
format: 1
system: systems/multi.yaml
auctions:
  - title: Hearts pass
    north: 63.KQT852.984.92
    south: KJ52.4.KJ73.Q843
    calls: 2D P 2H P P P
  - title: Spades correct
    north: KQT852.63.984.92
    south: J4.K5.KJ73.Q8543
    calls: 2D P 2H P 2S P P P
  - title: A liking for hearts
    north: 63.KQT852.984.92
    south: 4.AJ4.KJ73.Q8543
    calls: 2D P 2S P 3H P P P
  - title: A fit for both
    north: KQT852.63.984.92
    south: J94.K54.KJ73.Q85
    calls: 2D P 3H P 3S P P P
  - title: A maximum
    north: 63.KQT852.A84.92
    south: AK52.J4.K973.KJ4
    calls: 2D P 2NT P 3C P 4H P P P
  - title: A minimum
    north: KQT852.63.984.92
    south: J4.AK52.K732.KJ4
    calls: 2D P 2NT P 3S P P P
  - title: Long diamonds
    south: 4.J4.KQJ973.Q854
    calls: 2D P P
  - title: No weak two in diamonds
    north: 63.984.KQT852.92
    calls: P
  - title: Doubled
    north: KQT852.63.984.92
    south: J4.K5.KJ73.Q8543
    calls: 2D X 2H P 2S
  - title: They overcall in a major
    south: 4.K54.KJ73.Q8543
    calls: 2D 2S 3H
  - title: They overcall in a minor
    north: KQT852.63.984.92
    south: J94.K54.KJ73.Q85
    calls: 2D 3C 3H P 3S
  - title: A major and a minor
    north: KQT85.63.J984.92
    south: 4.KJ54.KT73.Q854
    calls: 2S P 2NT P 3D P P P
