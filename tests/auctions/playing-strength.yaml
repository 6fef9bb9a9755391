# Shape that partner cannot know of, in sayc, one call each. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: sayc
auctions:
  - title: A very long suit overrules partner's game
    north: AQT8752..Q.AT765
    calls: 1S 2D 2H P 3S P 4H P 4S
    from: 9
  - title: Five cards in each major offer a choice facing 2NT
    south: QJ862.KT983.4.96
    calls: 2NT P 3H P 3S P 4H
    from: 7
  - title: A void goes on when partner signs off after Blackwood
    north: KQJ7.J7632..AKQ2
    calls: 1H P 2NT P 3D P 3S P 4C P 4NT P 5D P 5H P 6H
    from: 17
  - title: Game is still bid when they double Stayman
    south: Q765.KQ.KT865.T6
    calls: 1NT P 2C X 2H P 3NT
    from: 7
  - title: Five trumps leave a double of a weak two in
    east: A9832.AJ4.A93.82
    calls: 2S P P X P P
    from: 6
  - title: A redouble that starts their escape is no reason to run
    west: 9875.52.Q652.974
    calls: 1NT X XX P
    from: 4
  - title: A singleton balances over their transfer
    west: 5.AKQ6.KJT43.Q64
    calls: 1NT P 2H P 2S P P X
    from: 8
  - title: A void in their suit bids on over their game
    north: .Q92.AKT98.AT742
    calls: 1D 1S X 4S 5D
    from: 5
  - title: Two long suits take out partner's double of a game
    south: A5..K98765.K9854
    calls: 1C 1H 2D 4H X P 5C
    from: 7
  - title: Nobody competes on trumps over a natural 2NT
    north: AKJ987.843.A93.7
    calls: 1S P 2S P P X P 2NT P
    from: 9
  - title: Eighteen points and a long suit go on over 3NT
    north: K42.A7.AKT975.A9
    calls: 1D 2H 3NT P 6NT
    from: 5
  - title: Gerber finds all the aces for a running suit
    south: AKQJT7.KJ98.53.K
    calls: 1NT P 2H P 2S P 4C P 4NT P 7NT
    from: 11
