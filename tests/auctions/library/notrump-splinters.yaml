# Three-level splinters over 1NT. The expected calls are model-labelled.
format: 1
system: systems/notrump-splinters.yaml
auctions:
  - title: Notrump splinter, then notrump splinter stopped
    north: QT95.AQ6.AK.QT92
    south: KJ2.K.QJT6.AKJ74
    calls: 1NT P 3H P 3NT P 6NT
  - title: Notrump splinter, then notrump splinter minor
    dealer: W
    north: AK2.974.A87.KJT8
    south: T84.K.KQT52.A764
    calls: P 1NT P 3H P 4C P 5C
  - title: Notrump splinter, then notrump splinter seven
    north: Q63.AK92.Q74.AT7
    south: 4.QJ53.AKJ6.J865
    calls: 1NT P 3S P 4H P P
  - title: Notrump splinter, then notrump splinter fit
    dealer: S
    north: AJT62.AK2.KJ5.97
    south: 854.4.QT73.AK865
    calls: P P 1NT P 3H P 4S P P
