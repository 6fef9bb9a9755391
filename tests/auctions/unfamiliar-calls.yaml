# Partner makes a call that the system does not, but that many pairs do. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: A minimum returns to its major over a jump that may be a raise
    north: KJ765.62.AT62.A6
    calls: 1S P 3D P 3S
    from: 5
  - title: A good hand bids game over it
    north: AKT85.T3.AK.K932
    calls: 1S P 3D P 4S
    from: 5
  - title: Three of our major accepts the invitation
    south: QJ43.986.AJ.K764
    calls: 1D P 1S P 1NT P 2NT P 3S P 3NT
    from: 11
  - title: A leap to five of a new suit is no place to play
    south: Q6432.65.Q5.AKJT
    calls: 1H P 2C P 2H P 3H P 5D P 5H
    from: 11
  - title: A redouble of 1NT in the pass-out seat asks for a rescue
    south: 743.T72.QJ8.T532
    calls: 1NT X P P XX P 2C
    from: 7
  - title: 4NT asks for key cards after a redoubled splinter
    south: KQ932.K54.J6.A53
    calls: 1H P 1S P 4C X XX P 4NT P 5S
    from: 11
