# Roman key-card Blackwood. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: One key card
    south: Q742.A65.QJ72.Q3
    calls: 1S P 3S P 4NT P 5C
    from: 7
  - title: Three key cards
    south: K742.A65.A972.83
    calls: 1S P 3S P 4NT P 5D
    from: 7
  - title: Two without the queen
    south: K742.A65.QJ72.83
    calls: 1S P 3S P 4NT P 5H
    from: 7
  - title: Two with the queen
    south: KQ42.A65.J972.83
    calls: 1S P 3S P 4NT P 5S
    from: 7
  - title: A fifth trump counts as the queen
    south: K7432.A65.QJ7.83
    calls: 1S P 3S P 4NT P 5S
    from: 7
  - title: Two key cards are missing
    north: KQJ863.KQ.AKQ5.5
    south: T742.AJ5.J97.KQ3
    calls: 1S P 3S P 4NT P 5C P 5S P P
    from: 5
  - title: The answer in trumps is passed
    north: KQ.KQJ863.KQJ5.K
    south: A742.T975.A97.Q3
    calls: 1H P 3H P 4NT P 5H P P
    from: 7
  - title: The queen is denied
    north: AK863.AKQ5.KQ4.5
    south: J742.J6.AJ97.KJ3
    calls: 1S P 3S P 4NT P 5C P 5D P 5S P P
    from: 5
  - title: The queen is shown with a king
    north: AK863.AKQ5.KQ4.5
    south: Q742.J6.AJ97.K83
    calls: 1S P 3S P 4NT P 5C P 5D P 6C P 6S P P
    from: 5
  - title: A grand slam
    north: AKQ86.AQ54.A4.K5
    calls: 1S P 3S P 4NT P 5C P 7S
    from: 7
  - title: The king ask
    north: AKQ86.A854.A4.K5
    calls: 1S P 3S P 4NT P 5C P 5NT
    from: 7
  - title: A side king is shown
    south: J742.Q65.K97.A83
    calls: 1S P 3S P 4NT P 5C P 5NT P 6D
    from: 11
  - title: The higher count goes on
    south: K742.A65.A972.83
    calls: 1S P 3S P 4NT P 5D P 5S P 6S
    from: 7
  - title: DOPI with none
    south: QJ42.KQ5.QJ72.83
    calls: 1S P 3S P 4NT 5C X
    from: 7
  - title: DOPI with one
    north: AKQ863.KQ.AKQ5.5
    south: J742.AJ5.J97.KJ3
    calls: 1S P 3S P 4NT 5C P P 6S P P
    from: 7
  - title: DOPI with two
    south: K742.A65.QJ72.83
    calls: 1S P 3S P 4NT 5C 5D
    from: 7
  - title: ROPI with none
    south: QJ42.KQ5.QJ72.83
    calls: 1S P 3S P 4NT X XX
    from: 7
  - title: ROPI with one
    south: Q742.A65.QJ72.Q3
    calls: 1S P 3S P 4NT X P
    from: 7
  - title: DEPO past our suit
    south: A65.K742.QJ72.83
    calls: 1H P 3H P 4NT 5S X
    from: 7
