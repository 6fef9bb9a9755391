# First- and second-round control bids. The expected calls are model-labelled.
format: 1
system: sayc
auctions:
  - title: A king is a control
    north: AKJ863.84.AQ.KQ5
    calls: 1S P 3S P 4C
  - title: Partner shows the missing control
    north: AKJ863.84.AQ.KQ5
    south: Q742.AJ5.K972.J3
    calls: 1S P 3S P 4C P 4D
  - title: A skipped suit that neither controls
    north: AKJ863.AK.AQ5.84
    south: Q742.QJ5.KJ7.QJ3
    calls: 1S P 3S P 4D P 4S P P
  - title: A control bid is not a place to play
    south: KJ4.85.AQJ72.Q63
    calls: 1S P 2D P 2S P 3S P 4H P 4S
    from: 11
  - title: Setting trumps after Stayman
    south: KQ84.A5.AJ72.Q63
    calls: 1NT P 2C P 2S P 3H
