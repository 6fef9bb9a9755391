# Raises after a double. The expected calls are model-labelled.
format: 1
system: systems/raises-after-double.yaml
auctions:
  - title: Club raise over double
    north: AQJ42.KJ6.K.QT43
    south: K53.A942.T763.96
    calls: 1S X 2C P 3S
  - title: Diamond raise over double, then raise over double stop
    dealer: E
    north: A86.AK63.92.T432
    south: KQT32.Q75.J865.Q
    calls: P 1S X 2D P 2S P P
  - title: Weak raise over double
    north: A5.KJT863.QT.A98
    south: 97632.952.A42.63
    calls: 1H X 2H X 3H
