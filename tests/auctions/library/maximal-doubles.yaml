# Maximal doubles. The expected calls are model-labelled.
format: 1
system: systems/maximal-doubles.yaml
auctions:
  - title: Maximal double, then maximal decline
    dealer: S
    north: Q762.A86.JT5.J83
    south: K43.KQJ932.K7.K9
    calls: 1H P 2H 3D X P 3H P P
  - title: Maximal double, then maximal accept
    dealer: S
    north: T762.KQJ3.T.T642
    south: AK84.AT762.54.A5
    calls: 1H P 2H 3D X P 4H P P
