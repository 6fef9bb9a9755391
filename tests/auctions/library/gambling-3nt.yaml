# Gambling 3NT. The expected calls are model-labelled.
format: 1
system: systems/gambling-3nt.yaml
auctions:
  - title: Correct the guess, then accept the correction
    dealer: S
    north: 7542..T982.QJ764
    south: JT.643.AKQ7643.9
    calls: 3NT P 5C P 5D P P P
  - title: Gambling slam, then correct the guess
    north: 53.53.AKQJ987.Q3
    south: AK8.AK986.T3.A54
    calls: 3NT P 6C P 6D P P
  - title: Gambling own major, then gambling said it all
    dealer: W
    north: 6.QJ3.J3.AKQJT43
    south: AKQ754.AKT62..65
    calls: P 3NT P 4S P P P
  - title: They double, and responder runs
    south: 8742.973.Q952.53
    calls: 3NT X 4C
  - title: Our defence is a double with strength
    east: AKJ4.KQ73.AQ2.53
    calls: 3NT X
