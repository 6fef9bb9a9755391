# Jordan 2NT by advancer. The expected calls are model-labelled.
format: 1
system: systems/jordan-by-advancer.yaml
auctions:
  - title: Advancer jordan, then advancer jordan minimum
    dealer: W
    north: J8.Q8632.QJ9.A62
    south: AQT42.KJ54.8.JT7
    calls: 1D 1H X 2NT P 3H P P
