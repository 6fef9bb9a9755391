# 5NT pick-a-slam. The expected calls are model-labelled.
format: 1
system: systems/pick-a-slam.yaml
auctions:
  - title: Pick a minor, then picked no fit
    north: AQ.953.AQ6.KQJT7
    south: T7.AK84.KJ97.A54
    calls: 1C P 1H P 2NT P 5NT P 6C P 6NT P P
  - title: Pick notrump, then picked slam
    dealer: S
    north: Q2.AK64.A32.JT32
    south: AK93.QT3.T64.AKQ
    calls: 1C P 1H P 2NT P 5NT P 6NT P P P
  - title: A four-card major is looked for before a slam is picked
    south: AT64.AJ.KQ986.A3
    calls: 1NT P 2C
