# Unusual 4NT. The expected calls are model-labelled.
format: 1
system: systems/unusual-4nt.yaml
auctions:
  - title: Unusual 4nt
    dealer: E
    north: A953.KQJ8.T.9754
    south: .A6.AQ9763.AQJ62
    calls: 3S 4NT P 5C
