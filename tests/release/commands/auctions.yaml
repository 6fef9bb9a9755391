format: 1
system: small.yaml
auctions:
  - title: A raise
    dealer: N
    vul: None
    south: K92.Q43.K8752.64
    calls: 1S P 4S
    from: 3
  - title: Both hands, with a part-score
    dealer: E
    partscore: {NS: 60}
    north: AKQ42.K32.K32.43
    east: JT.JT98.JT9.JT98
    calls: P P P 1NT AP
