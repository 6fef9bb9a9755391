# Checkback Stayman. The expected calls are model-labelled.
format: 1
system: systems/checkback.yaml
auctions:
  - title: Checkback, then checkback support
    north: KJ7.KQJ.Q62.9542
    south: AT532.A864.5.KQ6
    calls: 1C P 1S P 1NT P 2C P 2S P 4S
  - title: Checkback, then checkback jump support
    dealer: S
    north: KQT72.QT3.A.J963
    south: A96.AK62.K98.542
    calls: 1C P 1S P 1NT P 2C P 3S P 4S
  - title: Checkback, then checkback maximum
    dealer: W
    north: AT4.Q2.8753.AKJ7
    south: J63.AK983.K2.Q82
    calls: P 1D P 1H P 1NT P 2C P 2NT P 3NT
  - title: Checkback, then checkback other major
    dealer: E
    north: AK864.9864.873.A
    south: Q7.QJ75.KQ.QJT63
    calls: P 1C P 1S P 1NT P 2C P 2H P 4H
