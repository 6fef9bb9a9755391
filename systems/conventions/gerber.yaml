description: Over a 1NT or 2NT opening or rebid, or an accepted transfer, 4♣ asks for aces, and then 5♣ for kings.
group: Slams
comes_before: [quantitative]

meanings:
  gerber: Asks for aces or kings, in steps from diamonds.

terms:
  gerber_step(suit):
    is: step(suit) - 1
    explain: The number of aces or kings that a bid of this suit shows.
  long_suit_for_slam:
    is: >
      some(s, length(s) >= 6 and slam_points(s) + partner_for_slam(s) >= slam_needs(s) and (me.acted or minor(s)
      and no_major_beside(s)))
    say: a long suit and the strength for a slam
    explain: A six-card suit, and enough for a slam in it.
  king_ask_values:
    is: points + partner.hcp.low >= grand_slam - 1
    explain: The two hands are within a point of a grand slam.

situations:
  - title: Gerber
    after: [1NT (P), 2NT (P), 1x=ordinary (P) 1y (P) 1NT|2NT (P)]
    rules:
      - id: gerber
        call: 4C
        when: long_suit_for_slam and shortest >= 1 and aces >= 1
        forcing: round
        alert: Gerber, asking for aces
        means: gerber
        why: Gerber, which asks for aces on the way to a slam.

  - title: Gerber after a transfer
    after: 1NT|2NT (P) cheapest x (P) cheapest M (P)
    if: me.artificial and me.length(M).min >= 5
    rules:
      - id: gerber-with-major
        call: 4C
        when: fit(M) and slam_values(M)
        forcing: round
        alert: Gerber, asking for aces
        means: gerber
        why: Gerber, which asks for aces on the way to a slam in {M}. Here 4NT would only invite.

  - title: Answering Gerber
    if: partner.means(gerber) and (rho.passed or rho.doubled)
    complete: yes
    rules:
      - id: gerber-aces
        call: 4x
        if: x != C
        when: answers(aces, gerber_step(x))
        forcing: round
        alert: the number of aces
        why: Answers Gerber by steps. It says nothing about {x}.
      - id: gerber-three-aces
        call: 4NT
        when: aces == 3
        why: Answers Gerber by steps.
      - id: gerber-kings
        call: 5x
        if: x != C and partner.level == 5
        when: answers(kings, gerber_step(x))
        forcing: round
        alert: the number of kings
        why: Answers the king ask by steps. It says nothing about {x}.
      - id: gerber-three-kings
        call: 5NT
        if: partner.level == 5
        when: kings == 3
        why: Answers the king ask by steps.

  - title: After the answer to Gerber
    if: me.means(gerber) and partner.level == me.level and rho.passed
    rules:
      - id: gerber-ask-kings
        call: 5C
        when: our_aces == 4 and king_ask_values
        forcing: round
        alert: Gerber, asking for kings
        means: gerber
        why: We hold every ace, so asks for kings with a grand slam in mind.
      - id: gerber-grand
        call: 7NT
        if: me.level == 5
        when: kings + partner.kings.min == 4
        why: Bids the grand slam, as we hold every ace and every king.
      - id: gerber-grand-on-tricks
        call: 7NT
        when: our_aces == 4 and some(s, length(s) >= 6 and top5(s) >= 4 and top3(s) >= 2) and our_hcp >= near_slam
        why: Bids the grand slam, with every ace and a long suit to run.
      - id: gerber-grand-in-a-suit
        call: 7x
        when: our_aces == 4 and length(x) >= 6 and thirteen_tricks(x)
        why: Bids the grand slam in a long suit, as we hold every ace and should have thirteen tricks.
      - id: gerber-major-slam
        call: 6M
        when: our_aces >= 3 and fit(M)
        why: At most one ace is missing, so bids the slam in the long suit.
      - id: gerber-minor-slam
        call: 6m
        when: our_aces >= 3 and fit(m) and our_hcp < small_slam
        prefer: most cards(m)
        why: At most one ace is missing, so bids the slam in the long suit.
      - id: gerber-slam
        call: 6NT
        when: our_aces >= 3
        why: At most one ace is missing, so bids the slam.
      - id: gerber-stop-in-major
        call: cheapest M
        when: fit(M)
        means: sign_off
        why: Two aces may be missing, so stops short of slam.
      - id: gerber-stop
        call: cheapest NT
        if: not partner.just_bid(NT)
        means: sign_off
        why: Two aces may be missing, so stops short of slam.

  - title: When the Gerber bidder has placed the contract
    if: partner.meant(gerber) and game_reached and not partner.forcing
    rules:
      - id: gerber-respect
        call: P
        why: Partner knows about the aces and has chosen the contract.
