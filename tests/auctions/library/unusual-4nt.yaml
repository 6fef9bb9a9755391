# Unusual 4NT. The expected calls are model-labelled.
format: 1
system: systems/unusual-4nt.yaml
auctions:
  - title: Unusual 4nt
    dealer: E
    north: A953.KQJ8.T.9754
    south: .A6.AQ9763.AQJ62
    calls: 3S 4NT P 5C
  - title: The leap to 4NT over a major
    dealer: E
    north: 9853.QJ8.T53.A54
    south: .3.AQ9742.KQJ963
    calls: 1S 4NT P 5C
  - title: The leap to 4NT over a minor
    dealer: E
    north: 98753.J84.JT94.4
    south: 2.AKT762..AQJ852
    calls: 1D 4NT P 5H
  - title: A doubler's 4NT over their game asks for a minor
    west: 5.T74.J876432.J6
    calls: 2S X 4S P P 4NT P 5D
    from: 8
