# Bergen raises. The expected calls are model-labelled.
format: 1
system: systems/bergen.yaml
auctions:
  - title: A constructive raise
    north: AQ863.K72.84.KJ5
    south: K742.Q65.K972.83
    calls: 1S P 3C P 3S P P
  - title: A limit raise
    north: AQ863.K72.4.AJ54
    south: K742.A65.K972.83
    calls: 1S P 3D P 4S P P
  - title: A weak raise
    north: AQ863.K72.84.KJ5
    south: K742.865.J972.83
    calls: 1S P 3S P P
  - title: Three trumps go by way of 1NT
    south: K74.A865.K972.73
    calls: 1S P 1NT
  - title: A passed hand does not use them
    north: K742.Q65.K972.83
    calls: P P 1S P 2S
  - title: They are off over an overcall
    south: K742.Q65.K972.83
    calls: 1S 2C 2S
  - title: They double it
    north: AQ863.K72.84.KJ5
    calls: 1S P 3C X 3S
  - title: A double asks for the lead
    west: 95.873.J65.KQJ94
    calls: 1S P 3C X
  - title: Their major is for takeout
    west: 5.AQ73.AK65.KJ94
    calls: 1S P 3C 3S
