# Responsive doubles. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: Both majors
    east: KQ85.A52.83.KJ53
    west: A974.K863.64.Q82
    calls: 1D X 2D X P 2S
  - title: Both minors
    east: 8.KQ52.A873.K753
    west: 974.86.KJ64.AQ82
    calls: 1S X 2S X P 3C
  - title: A major is bid instead
    west: KJ974.86.K64.982
    calls: 1H X 2H 2S
  - title: Too weak
    west: 974.86.J964.Q982
    calls: 1S X 2S P
  - title: The doubler bids game
    east: KQ85.AQ52.8.AJ53
    calls: 1D X 2D X P 4S
  - title: After an overcall
    east: AQJ85.52.K87.753
    west: 74.863.AQ64.KQ82
    calls: 1H 1S 2H P
  - title: Five-four after an overcall
    east: AQJ85.532.K87.75
    west: 74.86.AQ642.KQ82
    calls: 1H 1S 2H X P 3D
  - title: After a weak two is raised
    west: A974.K863.64.K82
    calls: 2D X 3D X
  - title: They redouble
    east: KQ85.A52.83.KJ53
    calls: 1D X 2D X XX 2S
