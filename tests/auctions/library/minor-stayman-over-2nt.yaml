# Minor-suit Stayman over 2NT. The expected calls are model-labelled.
format: 1
system: systems/minor-stayman-over-2nt.yaml
auctions:
  - title: Minor stayman over 2nt, then minor stayman denial
    north: KJ3.9632.AKQ.AK9
    south: Q5.A.T432.QT8763
    calls: 2NT P 3S P 3NT P P
  - title: Minor stayman over 2nt, then minor stayman fit
    dealer: E
    north: 9.A87.QT85.Q9853
    south: K84.KQJ3.AK62.AK
    calls: P 2C P 2D P 2NT P 3S P 4D P 6D
