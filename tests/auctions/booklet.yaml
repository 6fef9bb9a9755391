# The switches and values that undo sayc's departures from its booklet. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: systems/booklet.yaml
auctions:
  - title: Facing a 1NT overcall a suit is natural
    east: AQ4.KJ9.A543.Q62
    west: 863.Q8742.K6.854
    calls: 1D 1NT P 2H P P P
  - title: Facing a 1NT overcall a jump offers a choice of games
    east: AQ4.KJ9.A543.Q62
    west: K63.AQ742.K6.854
    calls: 1D 1NT P 3H P 4H P P
  - title: Transfers still apply to the opening
    south: 863.Q8742.K6.854
    calls: 1NT P 2D
  - title: Over an overcall of 2C a suit is natural
    south: 863.Q8742.K6.854
    calls: 1NT 2C 2H
  - title: The fourth suit may stop short of game
    north: 8.KJ5.AQ842.Q985
    south: AQ742.832.K7.K63
    calls: 1D P 1S P 2C P 2H P 2NT P P
  - title: Opener jumps over the fourth suit with extra strength
    north: K83.5.AKQ42.AJ85
    calls: 1D P 1S P 2C P 2H P 3S
  - title: A double of a three-level overcall is for penalties
    north: A9.52.KQ986.Q987
    calls: 1D 3H X P P
