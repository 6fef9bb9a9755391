# Key cards answered 3014. The expected calls are model-labelled.
format: 1
system: systems/3014.yaml
auctions:
  - title: One key card
    south: Q742.A65.QJ72.Q3
    calls: 1S P 3S P 4NT P 5D
    from: 7
  - title: Three key cards
    south: K742.A65.A972.83
    calls: 1S P 3S P 4NT P 5C
    from: 7
  - title: Two key cards are missing
    north: KQJ863.KQ.AKQ5.5
    south: T742.AJ5.J97.KQ3
    calls: 1S P 3S P 4NT P 5D P 5S P P
    from: 5
