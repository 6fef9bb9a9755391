# Gazzilli. The expected calls are model-labelled.
format: 1
system: systems/gazzilli.yaml
auctions:
  - title: Gazzilli relay, then gazzilli three spades
    dealer: E
    north: QJT763.A9.A3.943
    south: AK5.Q8642.Q2.AK6
    calls: P 1H P 1S P 2C P 2D P 2S P 3S
  - title: Gazzilli relay, then gazzilli minimum
    north: AJT72.T.AQ.KT542
    south: .A976542.7654.AJ
    calls: 1S P 1NT P 2C P 2D P 2S P 4H
  - title: Gazzilli weak preference, then gazzilli stop
    north: T8632.K52.Q82.AK
    south: 94.QT94.KT54.J72
    calls: 1S P 1NT P 2C P 2S P P P
  - title: Gazzilli weak major, then gazzilli stop
    north: QJ642.K65.AK4.T8
    south: .JT9874.98532.A3
    calls: 1S P 1NT P 2C P 2H P P P
