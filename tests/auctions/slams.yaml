# Exploring for a slam. The expected calls are model-labelled.
format: 1
system: sayc
auctions:
  - title: Trumps are set below game
    south: KJ4.A5.K72.AJ963
    calls: 1S P 2C P 2H P 3S
  - title: A minor is raised past 3NT
    north: A54.Q4.AQ93.KQT4
    south: 7.AK987.KJ82.AJ8
    calls: 1NT P 2D P 2H P 3D P 4D
    from: 9
  - title: No Blackwood after a sign-off
    south: KJ42.AQ5.K972.Q3
    calls: 1S P 2NT P 4S P P
  - title: No Blackwood with two quick losers
    north: AKJ863.AKQ.84.K5
    calls: 1S P 3S P 4C
  - title: No Blackwood with wasted honours
    south: KJ42.A65.J52.KQ3
    calls: 1S P 2NT P 3C P 4S
  - title: A second suit at the four level is not passed
    south: KJ42.A5.Q972.K83
    calls: 1S P 2NT P 4H P 4S
  - title: Preference at the four level
    south: Q74.85.J9762.863
    calls: 2C P 2D P 2S P 3C P 4H P 4S
    from: 11
  - title: A new major after notrump is a control for the minor
    north: 3.Q54.QT93.KQT54
    dealer: S
    calls: 2C P 3C P 3NT P 4D P 4H P 5D
    from: 11
