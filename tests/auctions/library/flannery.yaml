# Flannery 2♦. The expected calls are model-labelled.
format: 1
system: systems/flannery.yaml
auctions:
  - title: Flannery, then flannery game
    dealer: S
    north: J.KQJ92.9762.A52
    south: K954.A8743.KJT.8
    calls: 2D P 4H P P
  - title: Flannery, then flannery notrump
    north: KJT4.QJT92.K7.Q5
    south: A7.K7.QJ8642.AT9
    calls: 2D P 3NT P P
  - title: Flannery, then flannery invite
    dealer: S
    north: AKJT54.8.QJ.T972
    south: 8763.KQ732.43.AQ
    calls: 2D P 3S P 4S
  - title: Our takeout is the cue bid
    east: KQ84.3.AJ52.KJ53
    calls: 2D 2H
  - title: Opener shows a three-card minor
    north: KQ84.AJ973.K52.5
    calls: 2D P 2NT P 3D
