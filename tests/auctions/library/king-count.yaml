# 5NT for the number of kings. The expected calls are model-labelled.
format: 1
system: systems/king-count.yaml
auctions:
  - title: Keycard king ask, then king count
    north: A.KQ5.A9432.AQJ8
    south: KQ87.AJT92.T6.63
    calls: 1D P 1H P 3C P 3H P 4NT P 5C P 5NT P 6D P 6H
  - title: Keycard king ask, then king count grand
    north: 3.AKQ.AQ876.AQ43
    south: AK.T98764.KT53.K
    calls: 1D P 1H P 3C P 3H P 4NT P 5C P 5NT P 7H P P
  - title: King count, then king count enough
    dealer: E
    north: AK65.AKJ8.762.K9
    south: QJ97.Q.AKQJT5.AQ
    calls: P 1D P 1H P 2S P 3S P 4NT P 5D P 5NT P 6H P 7S P P
  - title: Keycard king ask, then king count in trumps
    dealer: W
    north: AT742.Q84.A9.A73
    south: 6.AKT93.KJ85.K84
    calls: P 1S P 2H P 3H P 4C P 4NT P 5H P 5NT P 6H P P
