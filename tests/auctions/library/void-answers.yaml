# Void answers to 4NT. The expected calls are model-labelled.
format: 1
system: systems/void-answers.yaml
auctions:
  - title: Void with odd, then void slam
    dealer: E
    north: J96.AKT76..AJT98
    south: AK732.Q85.AQ.K63
    calls: P 1S P 2H P 3H P 4C P 4NT P 6D P 6H P P
  - title: Void with two, then void slam
    dealer: S
    north: A65.KJ843.AK7.53
    south: KQT742.A..KQJ976
    calls: 1S P 2H P 3C P 3S P 4C P 4NT P 5NT P 6S P P
  - title: Void above trumps, then void stay
    dealer: E
    north: AJ87.AKQ.AQT94.8
    south: .9543.KJ8752.J76
    calls: 1C 2D P 4NT P 6D P P P
  - title: Every key card, ten trumps and a void make a grand slam
    south: AKJ3.AKT4.A63.T7
    calls: 3D P 4NT P 5NT P 7D
    from: 7
