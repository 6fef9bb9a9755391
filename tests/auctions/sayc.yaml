# The conventions of SAYC. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: sayc
auctions:
  - title: A transfer, then a pass
    north: AQ8.KJ5.A987.Q75
    south: 64.Q9742.532.986
    calls: 1NT P 2D P 2H P P
  - title: A transfer, then a choice of games
    north: AQ5.KJ7.A986.Q62
    south: KJ432.A8.K52.953
    calls: 1NT P 2H P 2S P 3NT P 4S P P
  - title: A transfer, then an invitation
    north: A8.KQ4.KJ74.Q764
    south: KJ976.A5.865.953
    calls: 1NT P 2H P 2S P 2NT P P
  - title: A transfer, then game in the suit
    north: A8.KQ9.KJ32.Q854
    south: KQJ743.A3.64.976
    calls: 1NT P 2H P 2S P 4S P P
  - title: A super-accept
    north: AQ74.K2.AK95.J97
    calls: 1NT P 2H P 3S
  - title: A doubled transfer is still accepted
    north: AQ3.KJ3.A975.Q53
    calls: 1NT P 2D X 2H
  - title: A transfer over 2NT
    north: AQ7.KJ5.AK64.K63
    south: K6542.Q6.873.754
    calls: 2NT P 3H P 3S P 3NT P 4S P P
  - title: A transfer after a notrump overcall
    east: AQ3.KJ9.A864.Q74
    west: 86.Q87532.32.865
    calls: 1S 1NT P 2D P 2H P P
  - title: The escape to a minor
    north: AQ2.KJ9.A864.Q84
    south: 84.52.J97532.763
    calls: 1NT P 2S P 3C P 3D P P
  - title: A double of 2C is Stayman
    north: AQ93.KJ6.A62.Q98
    south: KJ64.A4.KJ87.542
    calls: 1NT 2C X P 2S P 4S
  - title: Gerber
    north: AQ6.KJ9.A853.Q95
    south: K2.A7.KQ.AKJ7632
    calls: 1NT P 4C P 4S
  - title: Gerber with three aces
    north: A75.A86.A965.KJ5
    calls: 1NT P 4C P 4NT
  - title: 5NT invites a grand slam
    north: AQ6.KJ3.K432.Q73
    calls: 1NT P 5NT P 6NT
  - title: The king ask is answered
    south: Q983.A63.K543.J2
    calls: 1S P 3S P 4NT P 5D P 5NT P 6D
  - title: The grand slam force is accepted
    south: KQ72.K97.Q987.53
    calls: 1S P 3S P 5NT P 7S
  - title: The grand slam force is declined
    south: Q432.KQ7.K764.74
    calls: 1S P 3S P 5NT P 6S
  - title: A control bid
    north: AKJ54.KQ8.AJ92.5
    calls: 1S P 3S P 4C
  - title: Jacoby 2NT finds a minimum
    north: AQ973.K32.Q74.J9
    south: KJ65.A8.K52.K862
    calls: 1S P 2NT P 4S P P
  - title: Jacoby 2NT finds a singleton
    north: AQ975.K832.K63.3
    calls: 1S P 2NT P 3C
  - title: A weak raise to game
    south: K7543.4.Q8753.84
    calls: 1S P 4S
  - title: A strong jump shift
    north: Q82.K4.AQ963.J52
    south: AKJ763.A3.K4.A96
    calls: 1D P 2S P 3S
  - title: Fourth suit forcing finds three-card support
    north: K97.3.AQ963.KJ85
    south: AQ852.A94.K4.632
    calls: 1D P 1S P 2C P 2H P 2S P 4S P P
  - title: Fourth suit forcing finds a stopper
    north: 2.KJ5.AQ842.KJ63
    south: AQ985.764.K7.A82
    calls: 1D P 1S P 2C P 2H P 2NT P 3NT P P
  - title: The 2NT ask finds a feature
    north: KQJ864.92.K42.63
    south: A3.AK65.QJ3.K742
    calls: 2S P 2NT P 3D P 4S P P
  - title: The 2NT ask finds a minimum
    north: QJT983.93.Q94.65
    calls: 2S P 2NT P 3S
  - title: A negative double finds the fit
    north: 72.KJ85.AQ87.K82
    south: 986.AQ97.94.Q954
    calls: 1D 1S X P 2H P P
  - title: Over 1H a spade bid shows five
    south: KQ986.63.Q54.J74
    calls: 1D 1H 1S
  - title: Over 1H a double shows four spades
    south: KQ54.643.Q82.J62
    calls: 1D 1H X
  - title: A reopening double is left in
    north: AQ943.K86.3.KJ96
    south: 5.A95.KQT84.8742
    calls: 1S 2D P P X P P
  - title: A light balancing double
    east: KJ64.4.A953.7643
    calls: 1H P 2H P P X
  - title: Jordan 2NT
    north: AQ763.K8.AQ86.97
    south: KJ82.A75.K7.8652
    calls: 1S X 2NT P 4S
  - title: A pre-emptive raise over a double
    south: K984.8.Q842.8742
    calls: 1S X 3S
  - title: After the redouble, opener doubles
    north: AQ542.87.K3.KJT2
    calls: 1S X XX 2C X
  - title: A cue-bid raise finds a minimum
    east: KJ984.62.A84.963
    west: Q75.AJ7.973.KQ84
    calls: 1D 1S P 2D P 2S P P
  - title: A cue-bid raise of an opening
    south: KJ42.65.AQ6.A876
    calls: 1S 2H 3H
  - title: Michaels over a minor
    east: KQ864.AJ752.8.32
    west: 52.943.7642.Q987
    calls: 1D 2D P 2H
  - title: Michaels over a major, and the minor ask
    east: 6.KQ853.92.AJ832
    west: 8543.7.K865.Q754
    calls: 1S 2S P 2NT P 3C P P
  - title: A doubled Michaels bid is not left in
    east: 8.KQ982.65.AJ875
    calls: 1S 2S X P P 3H
  - title: The unusual notrump
    east: 5.54.KQ732.AJ432
    west: Q762.Q963.J94.86
    calls: 1S 2NT P 3D
  - title: A weak jump overcall
    east: KQJ732.95.943.97
    calls: 1D 2S
  - title: Cappelletti with both majors
    east: KQ95.AJ763.Q5.83
    west: J732.52.K982.964
    calls: 1NT 2D P 2S
  - title: Cappelletti with one suit
    east: AQJ974.K5.Q86.95
    west: 53.Q864.K93.J842
    calls: 1NT 2C P 2D P 2S
  - title: A lead-directing double
    east: 82.KQJ63.643.A65
    dealer: S
    calls: 1NT P 2H X
  - title: Both majors over a pre-empt
    east: AK765.AQ432.K4.6
    west: Q43.86.9853.9854
    calls: 3C 4C P 4S
  - title: The runout stops in diamonds
    north: AQ4.KJ3.A932.Q74
    south: 65.874.J7654.532
    calls: 1NT X XX P 2C P 2D P P
  - title: The second negative stops short of game
    north: AKQ832.AK6.AQ.86
    south: 64.974.9843.9753
    calls: 2C P 2D P 2S P 3C P 3S P P
  - title: The rule of twenty
    north: AQ874.KJ962.97.9
    calls: 1S
  - title: Michaels after a 1NT response
    west: KQJ84.AJ952.5.53
    calls: 1C P 1NT 2C
  - title: Michaels after a raise
    west: AKJ84.5.KQJ52.53
    calls: 1H P 2H 3H
  - title: 4NT after 2C and 2D is natural
    north: AKQ4.AKJ.AQ5.AQ3
    calls: 2C P 2D P 4NT
