# Puppet Stayman over 2NT. The expected calls are model-labelled.
format: 1
system: systems/puppet-stayman.yaml
auctions:
  - title: Puppet other major, then puppet fit
    dealer: W
    north: KQ96.AJ.KQ7.KQT7
    south: T854.K.AT98542.J
    calls: P 2NT P 3C P 3D P 3H P 4S P 4NT
  - title: Puppet five, then puppet misfit
    dealer: E
    north: Q43.9.AJ875.T764
    south: AKJ.AKJT5.963.A2
    calls: P 2NT P 3C P 3H P 3NT P P
  - title: Puppet second major, then puppet back to spades
    north: KT.AKJ.K92.AQ952
    south: Q8632.QT92.A3.T8
    calls: 2NT P 3H P 3S P 4H P 4S P P
  - title: Puppet stayman, then puppet none
    dealer: S
    north: K963.3.JT875.652
    south: AJ7.Q5.KQ6.AKJ98
    calls: 2NT P 3C P 3NT P P
