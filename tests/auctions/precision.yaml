# Precision. The expected calls are model-labelled.
format: 1
system: precision
auctions:
  - title: Any sixteen opens the strong club
    north: AQ8.KJ5.KQ87.J75
    calls: 1C
  - title: So does a giant
    north: AKQJ85.AK5.AK.75
    calls: 1C
  - title: The notrump
    north: AQ8.KJ5.K987.J75
    calls: 1NT
  - title: A limited major
    north: AQ852.KJ5.K87.Q5
    calls: 1S
  - title: A short diamond
    north: AQ85.KJ5.87.Q752
    calls: 1D
  - title: Five clubs and four diamonds
    north: A8.K5.Q987.KJ752
    calls: 1D
  - title: The natural two clubs
    north: A85.K5.87.AQJ752
    calls: 2C
  - title: The three-suiter
    north: AQ85.KJ52.7.Q752
    calls: 2D
  - title: The negative, then a pass
    north: AQ852.AKJ5.KQ8.7
    south: 74.863.J9642.863
    calls: 1C P 1D P 1S P P P
  - title: The negative, then a raise
    north: AQ852.AKJ5.KQ8.7
    south: K74.863.J964.Q63
    calls: 1C P 1D P 1S P 2S P 4S P P P
  - title: The negative, then a transfer
    north: AQ8.KJ5.KQ87.Q75
    south: 74.Q9863.642.863
    calls: 1C P 1D P 1NT P 2D P 2H P P P
  - title: The negative, then Stayman over 2NT
    north: AQ85.KJ5.AKQ.Q75
    south: K742.Q86.642.863
    calls: 1C P 1D P 2NT P 3C P 3S P 4S P P P
  - title: Opener forces to game
    north: AKQJ85.AK5.AK.75
    south: 742.863.8642.863
    calls: 1C P 1D P 2S P 4S
  - title: A positive in a major
    north: AQ8.KJ5.KQ87.J75
    south: 74.AQ863.J42.Q63
    calls: 1C P 1H P 2H P 4H P P P
  - title: A positive in clubs
    north: AQ8.KJ52.KQ87.J7
    south: K74.86.J42.AQ863
    calls: 1C P 2C P 2NT P 3NT P P P
  - title: A positive in diamonds
    south: K74.86.AQ863.J42
    calls: 1C P 2D
  - title: A balanced positive
    north: AQ85.KJ5.KQ8.J75
    south: K742.Q86.A42.863
    calls: 1C P 1NT P 2NT P 3S P 4S P P P
  - title: Twenty-three balanced
    north: AQ85.KJ5.AKQ.A75
    south: 742.Q8632.642.86
    calls: 1C P 1D P 2H P 2S P 2NT P 3D P 3H
  - title: A game force in hearts
    north: A8.AKQJ85.AK5.75
    south: 742.63.8642.8632
    calls: 1C P 1D P 2H P 2S P 3H
  - title: A three-suited positive
    north: AQ85.KJ5.KQ8.J75
    south: K742.Q862.4.A863
    calls: 1C P 3D P 4S P P P
  - title: The strong club is doubled
    south: 742.863.8642.Q63
    calls: 1C X P
  - title: An overcall, and nothing
    south: 742.863.8642.Q63
    calls: 1C 1S P
  - title: An overcall, and a little
    north: A8.AKJ52.KQ8.752
    south: 742.Q63.J642.K63
    calls: 1C 1S X P 2H
  - title: An overcall, and a positive
    north: A85.KJ5.KQ87.AJ7
    south: 74.AQ863.J42.Q63
    calls: 1C 1S 2H P 3H P 4H
  - title: An overcall, and a stopper
    south: KJ7.Q86.A642.863
    calls: 1C 1S 1NT
  - title: An overcall, and no stopper
    south: 742.KQ6.A642.863
    calls: 1C 1S 2S
  - title: Opener reopens
    north: 8.AKJ5.KQ87.AJ75
    calls: 1C 2S P P X
  - title: Fourth hand comes in
    north: A8.AKJ52.KQ87.72
    calls: 1C P 1D 1S 2H
  - title: Seven points pass a limited opening
    south: 74.K63.QJ42.J863
    calls: 1S P P
  - title: A raise to game on high cards
    south: K74.AQ3.KJ42.863
    calls: 1S P 4S
  - title: The short diamond is not raised on four cards
    south: 74.K63.KJ42.Q863
    calls: 1D P 1NT
  - title: Two clubs finds a major
    north: A852.K5.7.AQJ752
    south: KQ74.AQ3.J642.86
    calls: 2C P 2D P 2S P 4S P P P
  - title: Two clubs is passed
    south: Q74.K63.J8642.86
    calls: 2C P P
  - title: Two clubs is raised
    north: A85.K5.87.AQJ752
    south: Q7.Q63.K6432.863
    calls: 2C P 3C P P
  - title: A maximum two clubs
    north: A85.K5.87.AKJ752
    south: KQ7.Q63.KJ642.86
    calls: 2C P 2D P 2NT P 3NT P P P
  - title: A negative double after two clubs
    south: 74.AQ63.KJ642.Q6
    calls: 2C 2S X
  - title: The three-suiter stops low
    north: AQ85.KJ52.7.Q752
    south: K742.86.J642.863
    calls: 2D P 2S P P P
  - title: The three-suiter is asked
    north: AQ85.KJ52.7.KJ52
    south: K742.AQ6.K642.86
    calls: 2D P 2NT P 3D P 4S P P P
  - title: The three-suiter is passed
    south: 74.86.KQJ642.863
    calls: 2D P P
