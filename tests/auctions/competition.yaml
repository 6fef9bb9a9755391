# Auctions in which both sides bid. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: standard
auctions:
  - title: A one-level overcall
    east: KQJ42.64.K84.863
    calls: 1D 1S
  - title: No overcall on a poor suit
    east: J8543.K9.K76.J86
    calls: 1D P
  - title: A two-level overcall
    east: 64.A7.K93.AQJ654
    calls: 1S 2C
  - title: Too weak for the two level
    east: 86.Q98.K87.KQ742
    calls: 1S P
  - title: The 1NT overcall
    east: AQ4.KJ9.A543.Q62
    calls: 1H 1NT
  - title: Stayman after the 1NT overcall
    west: KJ92.64.KQ9.J765
    calls: 1H 1NT P 2C
  - title: A takeout double
    east: KQ52.8.AJ64.K643
    calls: 1H X
  - title: No double with length in their suit
    east: K7.KQ76.A987.J84
    calls: 1H P
  - title: Too strong to overcall
    east: AKQ93.62.AK5.K83
    calls: 1H X P 2C P 2S
  - title: A double is answered on nothing
    west: 8762.542.865.953
    calls: 1H X P 1S
  - title: A double is answered with a jump
    west: KQ96.86.A832.Q43
    calls: 1H X P 2S
  - title: A double is answered with game
    west: AQ753.74.A63.KJ9
    calls: 1H X P 4S
  - title: A double is answered in notrump
    west: 943.KJ6.Q865.K86
    calls: 1H X P 1NT
  - title: A double is left in with strong trumps
    west: 97.KQJT74.A74.87
    calls: 1H X P P
  - title: No need to answer when they bid
    west: 9652.865.732.753
    calls: 1H X 2H P
  - title: The doubler passes a minimum answer
    east: KQ32.8.AJ42.K873
    calls: 1H X P 1S P P
  - title: An overcall is raised
    west: K63.87.A983.J754
    calls: 1D 1S P 2S
  - title: An overcall is raised to game
    west: KQ93.5.AQ73.AJ74
    calls: 1H 1S P 4S
  - title: A raise over an overcall
    south: K53.85.A952.J964
    calls: 1S 2H 2S
  - title: A new suit over an overcall
    south: AQJ85.93.K32.842
    calls: 1D 1H 1S
  - title: Notrump over an overcall shows a stopper
    south: KJ3.654.Q96.K832
    calls: 1D 1S 1NT
  - title: The redouble
    south: KQ5.94.AJ64.Q543
    calls: 1H X XX
  - title: Balancing with a double
    west: KJ95.8.A764.Q654
    calls: 1H P P X
  - title: Balancing with 1NT
    west: K76.AJ7.Q432.K82
    calls: 1H P P 1NT
  - title: Balancing after they stop in a fit
    east: KJ62.7.A873.Q954
    calls: 1H P 2H P P X
  - title: Nine trumps compete to the three level
    north: AQJ975.5.K74.Q86
    calls: 1S 2H 2S 3H 3S
  - title: Eight trumps and a minimum sell out
    north: AJ987.Q62.K82.Q3
    calls: 1S 2H 2S 3H P
  - title: A penalty double
    north: AK974.KQT9.A8.97
    calls: 1S 2H 2S 4H X
  - title: A sacrifice at favourable vulnerability
    vul: NS
    west: Q8743.2.K983.985
    calls: 1H 1S 4H 4S
  - title: A takeout double of a weak two
    east: 8.AQ43.KJ95.A984
    calls: 2S X
  - title: 3NT over a pre-empt
    east: AQ2.KJ6.AQ53.K74
    calls: 3H 3NT
  - title: A penalty double of 1NT
    east: AQ6.KQJ87.A9.K43
    calls: 1NT X
  - title: A cue bid from partner is not passed
    north: AQ5.K85.KJ982.65
    calls: 1D 1S 2S P 3NT
  - title: A jump shift is read as a suit
    north: AQJ43.KQ73.K3.83
    calls: 1S P 3H P 4H
  - title: A double jump is read as a raise
    north: AQJ63.K94.K72.65
    calls: 1S P 4D P 4S
  - title: A direct cue bid is answered with a suit
    west: K842.7.K8763.653
    calls: 1H 2H P 2S
  - title: With a part-score, two is enough
    partscore: {NS: 60}
    north: AQ952.K94.K76.43
    south: KJ73.A8.Q54.K952
    calls: 1S P 2S P P
  - title: Facing a 1NT overcall, their suit is no place to play
    west: QT954.A93.653.T6
    calls: 1S 1NT P P
  - title: Their pre-empt pushes a raise to game
    south: 5.9652.KJ95.K962
    calls: 1H 3S 4H
  - title: Opener does not sell out to a pre-empt with a very long suit
    north: 2.AQJT6543.K3.K8
    calls: 1H 3S P P 4H
  - title: A passed hand may double lightly
    north: Q76.AQ97.4.Q8652
    calls: P 1D P 1S X
  - title: A good suit is enough to balance at the two level
    west: 43.T875.AKQJ5.75
    calls: 1S P P 2D
  - title: A seven-card suit and a singleton in theirs remove partner's double of game
    north: A86.K.KJ97632.83
    calls: 1D 2D P 4H P P X P 5D
  - title: The double of a pre-empt is answered in a major, even at the four level
    west: J74.QJ94.9742.T8
    calls: 3S X P 4H
  - title: A five-card major competes over their 1NT overcall
    south: AJT32.Q43.764.Q9
    calls: 1D 1NT 2S
