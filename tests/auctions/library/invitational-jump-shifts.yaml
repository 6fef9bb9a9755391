# Invitational jump shifts. The expected calls are model-labelled.
format: 1
system: systems/invitational-jump-shifts.yaml
auctions:
  - title: Invitational jump shift, then inviting jump notrump
    north: A8.AK872.KJ86.A8
    south: KJ5.T.Q4.KQ96432
    calls: 1H P 3C P 3NT P P
  - title: Invitational jump shift, then inviting jump major game
    dealer: E
    north: .KJ9842.AK732.83
    south: J8762.QT76.J.AK5
    calls: P 1S P 3H P 4H P P
  - title: Invitational jump shift, then inviting jump pass
    dealer: W
    north: AJ87.JT9.AQ92.64
    south: Q53.A2.73.QJT932
    calls: P 1D P 3C P P P
