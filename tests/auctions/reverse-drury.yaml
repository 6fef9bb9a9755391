# Reverse Drury. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: A light opening stops at the two level
    north: K74.A865.K972.J3
    south: AQJ63.K72.J4.952
    calls: P P 1S P 2C P 2S P P
  - title: A sound opening asks again
    north: K74.A865.Q972.J3
    south: AQ863.KQ2.K4.952
    calls: P P 1S P 2C P 2D P 2S P P
  - title: A good opening bids game
    north: K74.A865.K972.J3
    south: AQJ632.K7.A4.Q52
    calls: P P 1S P 2C P 4S P P
  - title: It applies over a double
    north: K74.A865.K972.J3
    calls: P P 1S X 2C
  - title: Natural clubs must jump
    north: 4.K65.972.AQJ863
    calls: P P 1S P 3C
  - title: They double it
    south: AQJ63.K72.J4.952
    calls: P P 1S P 2C X 2S
  - title: They bid over it
    south: AQJ63.K72.J4.952
    calls: P P 1S P 2C 3D P
  - title: A double asks for the lead
    east: 95.873.J65.KQJ94
    calls: P P 1S P 2C X
    from: 6
  - title: Opener's hearts are natural
    north: K74.A865.Q972.J3
    south: AQ863.KJ92.64.Q5
    calls: P P 1S P 2C P 2H P 3H
  - title: A hand that hoped for slam still bids game facing a minimum
    south: AQJ84.AQ3..K7652
    calls: P P 1S P 2C P 2D P 2S P 4S
    from: 11
