# Kickback. The expected calls are model-labelled.
format: 1
system: systems/kickback.yaml
auctions:
  - title: Kickback, then kickback king ask
    dealer: S
    north: Q862.J96.QJ96.A3
    south: A.AKQ875.A843.Q2
    calls: 1H P 1NT P 3D P 3H P 3S P 4C P 4D P 4H P 4S P 4NT P 5S P 6H
  - title: Kickback
    dealer: W
    north: AKJ54.654.65.AKT
    south: Q6.AKT982.A98.53
    calls: P 1NT P 4D P 4H P 4S P 5D
