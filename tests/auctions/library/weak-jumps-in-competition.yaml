# Weak jump shifts in competition. The expected calls are model-labelled.
format: 1
system: systems/weak-jumps-in-competition.yaml
auctions:
  - title: Weak jump over overcall, then weak jump notrump
    north: K64.AK6.A5.AJ972
    south: J2.974.KJ98762.6
    calls: 1C 1H 3D P 3NT P P
  - title: Weak jump over overcall, then weak jump raise
    north: T86532.J6.QJ9.K2
    south: AK9.AQ98.742.T84
    calls: P P 1C 1D 2S P 3S P P
  - title: Weak jump over overcall, then weak jump pass
    north: 4.T.A987543.9852
    south: KQ62.A954.J2.KT6
    calls: P P 1C 1H 3D P P P
  - title: Weak jump over overcall, then weak jump own suit
    north: K86432.J9653.2.6
    south: A..K987.AKQJ9874
    calls: P P 1C 1H 2S P 3C P P
