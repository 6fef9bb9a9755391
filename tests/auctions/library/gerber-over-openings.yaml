# Gerber only over notrump openings. The expected calls are model-labelled.
format: 1
system: systems/gerber-over-openings.yaml
auctions:
  - title: Gerber
    north: Q83.AK76.KQJ.T95
    south: K9.2.AT97643.A74
    calls: 1NT P 4C P 4H
