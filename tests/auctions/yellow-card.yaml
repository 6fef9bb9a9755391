# Agreements from the SAYC booklet, and bidding over pre-empts. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: sayc
auctions:
  - title: The strong 3NT and a transfer
    north: AKJ.AQ5.AKQ4.K62
    south: 86532.743.62.853
    calls: 3NT P 4H P 4S P P
  - title: Stayman over the strong 3NT finds no fit
    north: AKJ.AQ5.AKQ4.K62
    south: Q653.K743.62.853
    calls: 3NT P 4C P 4D P 4NT P P
  - title: The 2NT ask is still on over a double
    north: 83.KQJ974.A74.52
    south: AKQ2.A53.K85.J73
    calls: 2H X 2NT P 3D
  - title: Their bid over the ask frees a minimum
    north: 83.KQJ974.874.52
    calls: 2H P 2NT 3C P
  - title: Over a double a jump shift is weak
    south: KQJ842.83.84.852
    calls: 1D X 2S
  - title: Over a double 2NT is a limit raise of a minor
    south: A4.K3.KQ842.8532
    calls: 1D X 2NT
  - title: Over a double a jump raise of a minor is weak
    south: 8.843.KQ842.8532
    calls: 1D X 3D
  - title: Over a double of 2C a pass is waiting
    north: AKJ.AQ5.KQJ4.K62
    south: 8653.743.62.8543
    calls: 2C X P P 2NT P P
  - title: Over a double of 2C diamonds are natural
    south: 86.K43.AQJ62.853
    calls: 2C X 2D
  - title: A double of an opening game bid is left in
    east: A4.KQ8.AK84.K742
    west: 83.J9742.Q73.853
    calls: 4S X P P
  - title: A takeout double when they raise a pre-empt to game
    west: AKQJ.98.A2.K8753
    calls: 2H P 4H X
  - title: 3NT when they raise a pre-empt
    west: AQ7.KJ8.KQ84.A52
    calls: 2H P 3H 3NT
  - title: Opener reopens over a pre-empt
    north: KQ2.6.KQ965.AK72
    calls: 1D 3H P P X
  - title: Michaels over a weak two, then pass or correct
    east: AQJ74.8.AKJ84.52
    west: 8.9742.Q732.J864
    calls: 2H 3H P 4C P 4D P P
  - title: Michaels, and a correction to diamonds in competition
    east: KQJ84.8.KJ842.52
    west: 7.432.Q9753.A863
    calls: 1H 2H 3H 4C P 4D
  - title: After they bid two suits a cue bid is natural
    west: A4.KQJT74.K84.52
    calls: 1C P 1H 2H
  - title: A double of Michaels shows a good hand
    south: 84.KJ85.AQ73.J62
    calls: 1S 2S X
  - title: A cue bid of the suit that Michaels showed is a strong raise
    south: AQ93.32.AT86.K63
    calls: 1S 2S 3H
  - title: Facing both majors, advancer invites in the one that fits
    west: K742.Q8.A9742.85
    calls: 1NT 2D P 3S
  - title: A second long suit comes before repeating the first
    dealer: E
    south: J98754.KQ.AKQ53.
    calls: 1H 1S P P 2C 2D
    from: 3
