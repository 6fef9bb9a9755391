# When to stretch for a call, and when not to. The expected calls are model-labelled.
format: 1
system: sayc
auctions:
  - title: Length alone does not make a 1NT response
    south: T4.K82.43.QT9763
    calls: 1D P P
  - title: A five-card suit comes before 3NT
    south: A8.JT4.AT5.AQJT5
    calls: 1S P 2C
  - title: Eight points and five trumps do not invite in a minor
    south: T.Q92.QJ652.QJ53
    calls: 1D 1S 2D
  - title: A flat raise over a double stays low
    south: JT42.9543.KQ7.43
    calls: 1H X 2H
  - title: Opener may pass when a one-level response is doubled
    north: J5.KQ84.AQJ42.J6
    calls: 1D P 1S X P
    from: 5
  - title: Thirteen points and a singleton raise to two
    north: AQJ5.T63.T.AQ982
    calls: 1C P 1S P 2S
  - title: A seven-card suit pre-empts between two bidders
    west: A987432.82.J4.J4
    calls: 1D P 1H 3S
  - title: Stoppers invite notrump facing a two-level overcall
    west: QT82.A64.AJ7.742
    calls: 1D 2C P 2NT
  - title: A major is shown over partner's three-level minor
    west: KQ65.KQT873.2.T5
    calls: 2S 3C P 3H
  - title: Quick tricks double a five-level pre-empt
    east: AK54.6.AQ72.K983
    calls: 5H X
