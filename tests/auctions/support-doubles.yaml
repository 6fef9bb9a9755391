# Support doubles and redoubles. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: Three cards double
    north: K84.52.AQJ73.K53
    calls: 1D P 1S 2C X
  - title: Four cards raise
    north: K842.5.AQJ73.K53
    calls: 1D P 1S 2C 2S
  - title: Two cards pass
    north: K8.752.AQJ7.K532
    calls: 1D P 1S 2H P
  - title: A redouble
    north: 52.K84.AQJ73.K53
    calls: 1D P 1H X XX
  - title: Off above two of the major
    north: 52.K84.AQJ73.K53
    calls: 1D P 1H 2S P
  - title: A fifth trump and a minimum
    south: QJ752.K63.85.842
    calls: 1D P 1S 2C X P 2S
  - title: A fifth trump and an invitation
    south: AQ752.KJ3.85.842
    calls: 1D P 1S 2C X P 3S
  - title: A fifth trump and game
    south: AQ752.AKJ.85.842
    calls: 1D P 1S 2C X P 4S
  - title: Four trumps return to the minor
    south: QJ75.K63.K854.82
    calls: 1D P 1S 2C X P 2D
  - title: Four trumps and a stopper
    south: KJ5.QJ63.854.J82
    calls: 1D P 1H 1S X P 1NT
  - title: The redouble is not left in
    south: 852.QJ752.K63.84
    calls: 1D P 1H X XX P 2H
  - title: They raise
    south: QJ7532.K63.85.84
    calls: 1D P 1S 2C X 3C 3S
