# Mixed raises. The expected calls are model-labelled.
format: 1
system: systems/mixed-raises.yaml
auctions:
  - title: Mixed raise, then mixed raise stop
    north: KQ76.KT9.JT87.T5
    south: 532.J8.AK932.K94
    calls: P 1C 1D P 3C P 3D P P
