# Specific kings. The expected calls are model-labelled.
format: 1
system: systems/specific-kings.yaml
auctions:
  - title: Specific king, then specific king small
    north: A.AQ8.AQ987.A763
    south: Q75.KJ6543.KJ3.J
    calls: 1D P 1H P 3C P 3H P 4NT P 5C P 5NT P 6D P 6H P P
  - title: No specific king, then specific king stay
    north: A.KQ3.AQ732.AT64
    south: KJ2.AJT987.T.Q53
    calls: 1D P 1H P 3C P 3H P 4NT P 5C P 5NT P 6H P P P
  - title: Specific king accept, then specific king stay
    dealer: S
    north: 96.K87632.K.K975
    south: A.AQ5.AJT952.A86
    calls: 1D P 1H P 3C P 3H P 4NT P 5C P 5NT P 7H P P P
