# Two-way Drury. The expected calls are model-labelled.
format: 1
system: systems/two-way-drury.yaml
auctions:
  - title: Drury four trumps
    dealer: S
    north: AK6.QJ7643.Q4.QT
    south: QJ84.AK95.752.J5
    calls: P P 1H P 2D P 4H
  - title: Drury four trumps, then drury four trumps stop
    dealer: W
    north: AT92.K32.Q953.J3
    south: KQJ53.T97.J84.K2
    calls: P P P 1S P 2D P 2S P P
  - title: Drury four trumps, then drury four trumps try
    north: KQ84.96.AQ54.T52
    south: JT976.AK5.T93.K7
    calls: P P 1S P 2D P 3S P 4S
