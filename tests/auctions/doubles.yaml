# Takeout, negative and penalty doubles, and the calls after them. The expected calls are model-labelled.
format: 1
system: sayc
auctions:
  - title: No Blackwood facing a forced answer
    east: AKQ765.A4.KQ3.A2
    calls: 1H X P 1S P 4S
    from: 6
  - title: Twenty points only invite
    east: KQJ4.5.AKJ2.AQ54
    calls: 1H X P 1S P 3S
    from: 6
  - title: The doubler names a major over the cue bid
    east: KJ84.5.AQ62.Q854
    calls: 1H X P 2H P 2S
    from: 6
  - title: Or else a minor
    east: KJ8.52.AQ62.K854
    calls: 1H X P 2H P 3C
    from: 6
  - title: A new suit over the jump is strong
    east: AKJ962.A5.KQ4.Q3
    calls: 1C X P 2H P 2S
    from: 6
  - title: No slam facing a forced answer
    east: A.AKQ4.AK5.AQT98
    calls: 2S X P 3D P 3NT
    from: 6
  - title: A balancing double and then 1NT
    west: KJ8.AQ3.KQ62.Q54
    calls: 1H P P X P 1S P 1NT
    from: 8
  - title: A bust is let off answering
    west: T3.642.Q92.97654
    calls: 1H X 1S P
  - title: Trump tricks against a weak two
    west: A63.KQ95.T763.64
    calls: 2H X P P
  - title: A minimum stays low over a negative double
    north: 865.AKT6.94.AK84
    calls: 1C 1D X 2D 2H
    from: 5
  - title: Opener passes a negative double with trumps
    north: 5.AK973.852.KQT4
    calls: 1H 2C X P P
    from: 5
  - title: The reopening doubler only invites
    north: AKJ4.5.AKJ62.K54
    calls: 1D 1H P P X P 1S P 3S
    from: 9
  - title: The redoubler does not sell out
    south: A754.T6.KJ9.K853
    calls: 1H X XX 2D P P 2NT
    from: 7
  - title: No game alone after a transfer
    north: AQJ.AQ65.Q42.972
    calls: 1NT P 2D 3C 3H
    from: 5
  - title: The notrump opener reopens for takeout
    north: AK63.Q9.K942.KJ6
    calls: 1NT 2H P P X
    from: 5
  - title: The notrump overcaller does not double alone
    east: K98.AQ3.QJ87.AT4
    calls: 2H 2NT 3H P P P
    from: 6
  - title: A weak two-suiter removes a penalty double
    east: KQ9653.2.6.QT976
    calls: 1H 2H 4H 4S 5H P P X P 5S
    from: 10
  - title: Their five-level contract is doubled
    north: A4.KQJ75.A83.962
    calls: 1H 2D 2H 5D X
    from: 5
  - title: A long minor over their pre-empt
    south: QJ4.5.AQJT72.A62
    calls: 1C 3H 4D
  - title: Three trumps raise in competition
    north: KT74.543.AT72.AQ
    calls: 1D P 1H 2C 2H
    from: 5
  - title: Seven cards compete alone
    east: 73.A42.AKQ6432.A
    calls: 1S 2D 3S P P 4D
    from: 6
  - title: A jump over the redouble is weak
    west: 73.QT8732.8.J984
    calls: 1D X XX 2H
    from: 4
  - title: A double of the completed transfer is for takeout
    east: KQ43.A6.JT42.KJ3
    calls: 1NT P 2D P 2H X
    from: 6
  - title: With no fit, a takeout double at the three level is left in
    north: 982.A6.AKJ3.K742
    calls: 1D 2S X 3S P P X P P
    from: 9
  - title: Game in a fit comes before doubling their part-score
    east: 7.AJ732.KQ3.AQ98
    calls: 1D 1H 1S 2H 2S 3H 3S P P 4H
    from: 10
  - title: A very long suit comes out of a double of their game
    south: .874.75.AQJT8643
    calls: 1H 2S 3H 4S X P 5C
    from: 7
  - title: A good six-card major bids game over a pre-empt
    east: 54.AKQ872.6.KQ72
    calls: 2S 4H
    from: 2
