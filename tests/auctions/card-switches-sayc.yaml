# Switches of an imported card, each made and answered. The expected calls are model-labelled.
format: 1
system: sayc
auctions:
  - title: Strength Lawrence structure
    dealer: S
    north: 74.K.AQJ97543.Q9
    south: T9862.AQJT8.K.A6
    calls: 1S P 2D 3C 3H P 4D
