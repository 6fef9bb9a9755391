# Takeout doubles after our 1NT. The expected calls are model-labelled.
format: 1
system: systems/notrump-takeout-doubles.yaml
auctions:
  - title: Opener answers in a major
    north: AQ43.K53.KJ6.QJ5
    south: K852.74.Q932.K62
    calls: 1NT 2H X P 2S
  - title: Opener passes with tricks in their trumps
    north: AQ4.KJT3.KJ6.Q95
    south: K852.74.Q932.K62
    calls: 1NT 2H X P P
