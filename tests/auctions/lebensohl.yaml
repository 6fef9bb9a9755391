# Lebensohl. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: To play in clubs
    north: AQ8.K52.KQ87.Q75
    south: 74.863.53.KJ9842
    calls: 1NT 2S 2NT P 3C P P P
  - title: To play in diamonds
    north: AQ8.K52.KQ87.Q75
    south: 74.863.AJ9642.32
    calls: 1NT 2S 2NT P 3C P 3D P P P
  - title: To play at the two level
    north: AQ8.K52.KQ87.Q75
    south: KJ742.86.J53.863
    calls: 1NT 2H 2S P P
  - title: An invitation in a higher suit
    south: KJ742.86.A53.863
    calls: 1NT 2H 2NT P 3C P 3S
  - title: A direct suit forces
    north: AQ8.K52.KQ87.Q75
    south: 74.AQJ63.A53.863
    calls: 1NT 2S 3H P 4H
  - title: A forcing minor
    north: AQ8.K52.KQ87.Q75
    south: 74.A6.53.AKJ9842
    calls: 1NT 2S 3C P 3NT
  - title: Slow shows a stopper
    south: K74.A63.A532.863
    calls: 1NT 2S 2NT P 3C P 3NT
  - title: Fast denies a stopper
    north: AQ8.K52.KQ87.Q75
    south: 74.AQ3.AJ53.8632
    calls: 1NT 2S 3NT P P
  - title: Neither has a stopper
    north: 85.KJ2.KQ876.AKJ
    calls: 1NT 2S 3NT P 4D
  - title: Stayman with no stopper
    north: AQ8.K542.KQ8.Q75
    south: 74.AQ63.AJ53.863
    calls: 1NT 2S 3S P 4H P P
  - title: Stayman with a stopper
    north: 85.K52.KQ87.AKJ5
    south: K7.AQ63.J953.Q63
    calls: 1NT 2S 2NT P 3C P 3S P 3NT P P
  - title: A penalty double
    south: KQT8.63.K532.863
    calls: 1NT 2S X
  - title: The relay is doubled
    north: AQ8.K52.KQ87.Q75
    calls: 1NT 2S 2NT X 3C
  - title: They raise over the relay
    north: A85.KQ2.KQ87.Q75
    calls: 1NT 2S 2NT 3S P
  - title: After our notrump overcall
    west: 74.863.53.KJ9842
    calls: 1S 1NT 2S 2NT P 3C P P
  - title: A weak answer to the double of a weak two
    east: 8.KQ52.AQ87.K753
    west: 974.863.J9642.Q8
    calls: 2S X P 2NT P 3C P 3D P P P
  - title: A weak answer in clubs
    east: 8.KQ52.AQ87.K753
    west: 974.863.J9.Q9842
    calls: 2S X P 2NT P 3C P P P
  - title: A weak answer at the two level
    west: J974.863.J964.Q8
    calls: 2H X P 2S
  - title: Useful values
    east: K8.KQ52.AQ8.KJ53
    west: 974.A63.KJ642.Q8
    calls: 2S X P 3D P 3NT
  - title: Useful values in hearts
    east: 8.KQ52.AQ87.AJ53
    west: 974.AJ63.K642.86
    calls: 2S X P 3H P 4H
  - title: The doubler refuses the relay
    east: 8.AKQ52.AKQ7.K53
    calls: 2S X P 2NT P 3H
  - title: Four spades invite after the relay
    west: KQ84.73.A952.J53
    calls: 2H X P 2NT P 3C P 3S
  - title: 3NT after the relay has a stopper and four spades
    west: KQ84.KJ3.A952.J5
    calls: 2H X P 2NT P 3C P 3NT
