# Landy. The expected calls are model-labelled.
format: 1
system: systems/landy.yaml
auctions:
  - title: Both majors ask, then longer major
    dealer: W
    north: 875.K72.432.KQ97
    south: AKJ92.JT94.QJ6.2
    calls: 1NT P P 2C P 2D P 2S P P
  - title: Landy clubs
    dealer: E
    north: T43.AQ843.7632.K
    south: 876.J6.95.AQT765
    calls: P P 1NT P P 3C P P
  - title: Landy minors, then both minors choice
    dealer: W
    north: 984.KQ8732.95.J4
    south: AT.5.AKJ74.T9732
    calls: 1NT P P 2NT P 3C P P
  - title: Landy, then both majors choice
    dealer: S
    north: 984.62.K876.KJT5
    south: KJT7.AT8753.J2.2
    calls: P P P 1NT 2C P 2S 3C P
