# 3♦ splinter over 1NT. The expected calls are model-labelled.
format: 1
system: systems/diamond-splinter.yaml
auctions:
  - title: Diamond splinter, then notrump splinter minor
    north: AQ6.Q85.872.AK92
    south: J974.KJ94.Q.QT53
    calls: 1NT P 3D P 4C P 5C
  - title: Diamond splinter, then notrump splinter fit
    dealer: W
    north: KJ54.QJ73.A9.A87
    south: AT82.KT54..KJT54
    calls: P 1NT P 3D P 4H P P
  - title: Diamond splinter, then notrump splinter stopped
    north: T43.AJ8.KQ863.AJ
    south: AK86.KQT9.J.K653
    calls: 1NT P 3D P 3NT P 4NT
