# Unusual 1NT by a passed hand. The expected calls are model-labelled.
format: 1
system: systems/unusual-1nt.yaml
auctions:
  - title: Unusual 1nt
    dealer: E
    north: A76.JT42.Q.KJT52
    south: QT83.65.J9865.A6
    calls: P P 1C P 1H 1NT P 2S
