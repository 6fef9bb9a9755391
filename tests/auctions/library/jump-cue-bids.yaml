# Jump cue bid for a stopper. The expected calls are model-labelled.
format: 1
system: systems/jump-cue-bids.yaml
auctions:
  - title: Jump cue bid, then jump cue stopper
    dealer: E
    north: T6.Q73.K.AKQJT85
    south: AQJ94.AT98.8.642
    calls: 1S P P 3S P 3NT P P
  - title: Jump cue no stopper, then pass the guess
    dealer: E
    north: Q7.AKT.9.AKQ9765
    south: T4.9764.K872.J82
    calls: 1S P P 3S P 4C P P P
