# Auctions that start with 1NT, 2NT, 2C or a pre-empt. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: standard
auctions:
  - title: Too weak for game
    north: AQ5.KJ2.A754.Q43
    south: K87.Q83.986.7652
    calls: 1NT P P
  - title: An invitation is accepted
    north: AQ2.KJ7.A653.K72
    south: K85.Q63.K94.J543
    calls: 1NT P 2NT P 3NT P P
  - title: An invitation is declined
    north: AQ3.KJ7.K653.Q43
    south: K75.A64.Q72.9865
    calls: 1NT P 2NT P P
  - title: Straight to 3NT
    north: AQ7.KJ7.A753.Q74
    south: K54.A86.KJ4.9862
    calls: 1NT P 3NT P P
  - title: Stayman finds the fit
    north: AQ3.KJ92.A85.Q43
    south: K2.A873.KJ74.987
    calls: 1NT P 2C P 2H P 4H P P
  - title: Stayman finds no fit
    north: AQ3.KJ8.A832.Q95
    south: K6.A765.KJ7.8763
    calls: 1NT P 2C P 2D P 3NT P P
  - title: Stayman, then an invitation
    north: AQ5.KJ6.K852.Q74
    south: K3.A542.Q76.9653
    calls: 1NT P 2C P 2D P 2NT P P
  - title: Opener with both majors corrects to spades
    north: AQ84.KJ43.A5.Q92
    south: KJ72.A2.K962.876
    calls: 1NT P 2C P 2H P 3NT P 4S P P
  - title: A weak hand signs off
    north: AQ4.KJ2.A963.Q63
    south: 96.Q87653.75.742
    calls: 1NT P 2H P P
  - title: A choice of games, with support
    north: AQ2.KJ9.A986.Q72
    south: KJ973.A5.K74.986
    calls: 1NT P 3S P 4S P P
  - title: A choice of games, without support
    north: A2.KQJ.A965.Q543
    south: KJ763.A6.K87.862
    calls: 1NT P 3S P 3NT P P
  - title: A six-card major goes to game
    north: A3.KQJ.A963.Q432
    south: KQJ972.A5.75.765
    calls: 1NT P 4S P P
  - title: A slam invitation is accepted
    north: AQ9.KJ9.A874.K64
    south: KJ8.AQ5.KQ2.J973
    calls: 1NT P 4NT P 6NT P P
  - title: Straight to 6NT
    north: AQ6.KJ4.A975.Q76
    south: KJ8.AQ2.KQ6.K953
    calls: 1NT P 6NT P P
  - title: Five points raise 2NT
    north: AQ6.KJ8.AK98.K98
    south: K93.Q96.632.7654
    calls: 2NT P 3NT P P
  - title: A bust passes 2NT
    north: AQ9.KJ4.AK73.K85
    south: 753.863.J62.9742
    calls: 2NT P P
  - title: Stayman over 2NT
    north: AQ93.KJ5.AK6.K53
    south: K542.Q6.Q754.964
    calls: 2NT P 3C P 3S P 4S P P
  - title: 2C then 2NT may be passed
    north: AK8.AQ2.KQ98.AJ2
    south: 763.854.542.9743
    calls: 2C P 2D P 2NT P P
  - title: 2C then a suit reaches game
    north: AKQ642.AK2.AJ4.K
    south: 853.865.763.9852
    calls: 2C P 2D P 2S P 4S P P
  - title: A positive response to 2C
    south: 53.KQJ32.K53.852
    calls: 2C P 2H
  - title: A weak two is passed
    south: 9.AJ74.KQ72.Q862
    calls: 2S P P
  - title: A weak two is raised to game
    south: K87.AK94.AK83.87
    calls: 2S P 4S
  - title: The barrier is raised
    north: KQJ963.93.Q43.54
    south: 752.K8.J9872.K92
    calls: 2S P 3S P P
  - title: 3NT over a pre-empt
    south: AJ2.AQ6.KQ53.A74
    calls: 3C P 3NT
  - title: A new suit over a weak two is forcing
    north: 862.KQJ872.Q4.95
    calls: 2H P 2S P 3S
