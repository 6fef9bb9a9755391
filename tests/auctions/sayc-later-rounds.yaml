# Later rounds and competition in SAYC, one call each. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: sayc
auctions:
  - title: A passed hand's new suit may be passed
    south: K84.AQ973.Q72.84
    calls: P P 1H P 1S P P
    from: 7
  - title: A passed hand invites in notrump
    north: K8.Q73.KJ52.Q984
    calls: P P 1S P 2NT
    from: 5
  - title: Opener declines in the other major after Stayman
    north: AQ73.KJ84.K2.Q94
    calls: 1NT P 2C P 2H P 2NT P 3S
    from: 9
  - title: A long minor after Stayman
    south: J4.KQ84.4.AQJ763
    calls: 1NT P 2C P 2S P 3C
    from: 7
  - title: 4NT after Stayman invites a slam
    south: KQ84.AJ4.KJ7.Q42
    calls: 1NT P 2C P 2D P 4NT
    from: 7
  - title: 4NT after a transfer invites a slam
    south: KQ875.K4.AJ4.K63
    calls: 1NT P 2H P 2S P 4NT
    from: 7
  - title: The invitation is accepted in the major
    north: AJ4.AQ3.KQ52.J84
    calls: 1NT P 2H P 2S P 4NT P 6S
    from: 9
  - title: Gerber after a transfer
    south: AQJ874.K9.KQ3.K2
    calls: 1NT P 2H P 2S P 4C
    from: 7
  - title: Gerber over a notrump rebid
    north: AQ2.KJ.AQ32.K942
    calls: 1D P 1H P 2NT P 4C P 4S
    from: 9
  - title: A doubled transfer is not accepted with a doubleton
    north: AQ2.KJ.Q432.K942
    calls: 1NT P 2D X P
    from: 5
  - title: Responder completes the doubled transfer
    south: J8.Q9753.842.763
    calls: 1NT P 2D X P P 2H
    from: 7
  - title: Stayman over a double
    south: KJ87.Q4.K973.642
    calls: 1NT X 2C
  - title: A fit for the long minor accepts the invitation
    north: A82.KJ4.A83.KQ42
    calls: 1NT P 3D P 3NT
    from: 5
  - title: A second suit in a game force
    north: 4.A84.AQ973.KJ62
    calls: 1D P 2NT P 3C
    from: 5
  - title: A sixth heart in a game force
    south: Q6.AT9852.A3.876
    calls: 1S P 2H P 3D P 3H
    from: 7
  - title: A jump raise of opener's second suit
    south: K842.KQ73.K5.984
    calls: 1C P 1H P 1S P 3S
    from: 7
  - title: A jump preference invites
    south: KJ84.873.AQ52.J4
    calls: 1D P 1S P 2C P 3D
    from: 7
  - title: Good spades over a jump rebid
    south: AKJ43.873.K52.84
    calls: 1D P 1S P 3D P 3S
    from: 7
  - title: A second major over a repeated minor
    south: AKJ43.Q973.52.J4
    calls: 1D P 1S P 2D P 2H
    from: 7
  - title: Opener shows three-card support
    north: K84.73.AQJ972.K4
    calls: 1D P 1S P 2D P 2H P 2S
    from: 9
  - title: Five-five declines 2NT in the second suit
    north: 4.AQ973.KQ972.84
    calls: 1H P 1S P 2D P 2NT P 3D
    from: 9
  - title: Three spades on the way to game
    north: K84.AQJ73.KQJ2.4
    calls: 1H P 1S P 2D P 2NT P 3S
    from: 9
  - title: A game try after a minor is raised
    north: 4.432.AKJ4.AKJ53
    calls: 1C P 2C P 2D
    from: 5
  - title: A solid major opens 2C
    north: AKQJ9732.A4.A2.4
    calls: 2C
  - title: Opener supports a positive response
    north: AK4.AKJ4.AQ2.Q84
    calls: 2C P 2H P 3H
    from: 5
  - title: The negative doubler bids game in the fit
    south: 73.KJ84.AQ52.A84
    calls: 1C 1S X P 2H P 4H
    from: 7
  - title: With five of their suit, responder waits for a reopening double
    south: AQ752.Q832.K94.4
    calls: 1C 2S P
    from: 3
  - title: With spades agreed, 3NT is not corrected to an unbid major
    south: K74.QJ8532.A4.62
    calls: 1S P 3S P 3NT P 4S
    from: 7
  - title: Seven points and a poor five-card suit are no overcall
    east: QJ532.9762.T3.A4
    calls: 1C P
  - title: The negative doubler invites
    south: 73.KJ84.AQ52.Q84
    calls: 1C 1S X P 2H P 3H
    from: 7
  - title: Opener cue-bids with a maximum
    north: 4.AQ73.AK5.AQJ84
    calls: 1C 1S X P 2S
    from: 5
  - title: Opener jumps in a long suit over a negative double
    north: 84.A7.K52.AKQJ84
    calls: 1C 1S X P 3C
    from: 5
  - title: Opener does not answer a double on a doubleton
    north: A9.52.KQ986.Q987
    calls: 1D 3H X P 4D
    from: 5
  - title: Opener reopens in notrump
    north: KQ4.A73.AQJ2.K84
    calls: 1D 1S P P 1NT
    from: 5
  - title: Opener reopens in a second suit
    north: 4.A7.AQJ85.KQ984
    calls: 1D 1S P P 2C
    from: 5
  - title: 2NT over an overcall invites
    south: KJ4.A73.KJ52.984
    calls: 1C 1S 2NT
  - title: 3NT over an overcall with an opening hand
    south: KJ4.A73.KQJ2.984
    calls: 1C 1S 3NT
  - title: A weak long suit over a double
    south: 8.KQJ973.985.J84
    calls: 1S X 2H
  - title: A minimum overcall signs off over the cue bid
    east: AQJ84.73.952.Q84
    calls: 1D 1S P 2D P 2S
    from: 6
  - title: The doubler invites, as partner may have nothing
    east: KQ84.AKJ3.5.AQ84
    calls: 1D X P 1S P 3S
    from: 6
  - title: A strong advancer with no stopper cue-bids
    west: KQ4.AJ3.952.AJ84
    calls: 1D X P 2D
  - title: No preference over a redouble
    west: 984.873.9852.984
    calls: 1D X XX P
  - title: The doubler escapes from the redouble
    east: KQ84.AJ73.5.Q984
    calls: 1D X XX P P 1H
    from: 6
  - title: A takeout double of their 1NT response
    west: KQ84.4.AJ52.KJ84
    calls: 1H P 1NT X
  - title: A strong balanced hand doubles in the pass-out seat
    west: K84.AQ3.KJ52.KJ4
    calls: 1D P P X
  - title: A jump in the pass-out seat is sound
    west: AQJ984.K3.52.KJ4
    calls: 1D P P 2S
  - title: Both minors in the pass-out seat
    east: 8.73.KQ952.KJ984
    calls: 1H P 2H P P 2NT
    from: 6
  - title: A freak hand comes in at the five level
    west: AKQ532.4..AQJ865
    calls: 3D P 5D 5S
  - title: A control bid with a suit wide open
    north: AKJ973.A4.AQ5.84
    calls: 1S P 3S P 4D
    from: 5
  - title: No control opposite, so no slam
    north: AKJ973.A4.AQ5.84
    calls: 1S P 3S P 4D P 4S P P
    from: 9
  - title: A new suit at the five level is not passed once a major is agreed
    north: AKJ973.A4.AQ5.84
    calls: 1S P 3S P 4D P 5C P 6S
    from: 9
  - title: No ace over interference with Blackwood
    south: K842.K73.K85.Q94
    calls: 1S P 3S P 4NT 5C X
    from: 7
  - title: One ace over interference with Blackwood
    south: K842.A73.K85.J94
    calls: 1S P 3S P 4NT 5C P
    from: 7
  - title: Two aces over interference with Blackwood
    south: K842.A73.A85.J94
    calls: 1S P 3S P 4NT 5C 5D
    from: 7
  - title: Seven cards and little else pre-empt over their opening
    east: KQJ9852.4.973.84
    calls: 1D 3S
  - title: A strong opener bids notrump when they reopen
    north: AK5.KQ9.AJT95.Q3
    calls: 1D P P 1H 1NT
  - title: The fourth suit is a jump when one spade would be natural
    south: 843.K2.AKJ73.KQ4
    calls: 1C P 1D P 1H P 2S
  - title: An invitation to slam is accepted when the count is there
    south: KT8.A752.QT2.Q64
    calls: 2C P 2NT P 4NT P 6NT
    from: 7
  - title: Partner's penalty double is taken out with an eight-card suit
    east: 3.A4.KQT76543.96
    calls: 1H 2D 4H X P 5D
    from: 6
  - title: A very strong opener doubles a raised pre-empt
    north: T42.AK6.AJT7.AKT
    calls: 1D 2S P 3S X
    from: 5
  - title: Opener doubles again with a singleton in their suit
    north: Q7542..AKJ8.KQ86
    calls: 1S P P 2H X
    from: 5
  - title: Opener runs from 1NT doubled to a long suit
    north: AK8.JT7.63.AK965
    calls: 1NT X P P 2C
    from: 5
  - title: Short in their suit, six good cards may overcall a pre-empt a queen light
    east: AQJT32..KJ2.9764
    calls: 3H 3S
    from: 2
  - title: Ten points do not invite facing a 1NT rebid
    south: A986.QT96.A5.T74
    calls: 1D P 1H P 1NT P P
    from: 7
  - title: Twelve points raise opener's repeated major with a doubleton
    south: A972.Q9.QT98.KJ8
    calls: 1H P 1S P 2H P 3H
    from: 7
  - title: Four trumps and too much shape for a limit raise go to game
    south: 8754.AJT975.3.A2
    calls: 1S P 4S
    from: 3
  - title: Length in their suit waits, rather than bid notrump
    south: K72.KQJ643.6.742
    calls: 1D 1H P
    from: 3
  - title: A strong hand with a doubleton doubles a pre-empt, rather than bid 3NT
    east: AJ93.A93.KQ.AK43
    calls: 3D X
    from: 2
