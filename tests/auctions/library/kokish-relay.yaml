# Kokish relay. The expected calls are model-labelled.
format: 1
system: systems/kokish-relay.yaml
auctions:
  - title: Kokish relay, then kokish long hearts
    dealer: W
    north: AKJ.KQJ752.AKJ.J
    south: T753.83.T94.A932
    calls: P 2C P 2D P 2H P 2S P 3H P 4H
  - title: Kokish relay, then kokish second suit
    dealer: W
    north: J764.T6.AJ.J9432
    south: A.AKJ532.K853.AK
    calls: P P P 2C P 2D P 2H P 2S P 3D P 3S
  - title: Kokish relay, then kokish notrump
    dealer: W
    north: 962.93.952.KJ865
    south: AK5.KQ4.AKQ8.AT3
    calls: P P P 2C P 2D P 2H P 2S P 2NT P 3NT
  - title: A balanced 25 shows notrump after the relay
    north: AKJ4.AQJ.AK5.K53
    calls: 2C P 2D P 2H P 2S P 2NT
