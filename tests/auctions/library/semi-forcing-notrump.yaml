# Semi-forcing 1NT. The expected calls are model-labelled.
format: 1
system: systems/semi-forcing-notrump.yaml
auctions:
  - title: Forcing 1nt, then semi forcing pass
    dealer: S
    north: J.8652.AQJ5.QT95
    south: KQ954.AQ3.T93.J8
    calls: 1S P 1NT P P P
  - title: Forcing 1nt
    dealer: W
    north: AKQ87.AKQ85.7.43
    south: 3.J974.AKJ4.8752
    calls: P 1S P 1NT P 3H
  - title: Forcing 1nt with support, then semi forcing pass
    north: KQ964.QT3.874.AT
    south: AT3.J62.Q92.KQ63
    calls: 1S P 1NT P P P
  - title: Forcing 1nt, then forcing 1nt minor
    dealer: S
    north: 7.AT.K743.KJ9762
    south: KJ954.9.A965.AQ5
    calls: 1S P 1NT P 2D P 2NT
