description: >
  When we have bid three suits, the fourth is artificial, forces to game and asks opener to describe the hand.
group: Rebids
also_called: [4SF, FSF]

values:
  fourth_suit_jump: 1            # 0 if 2♠ after 1♣ 1♦ 1♥ is natural, and not the fourth suit

terms:
  needs_no_support(own):
    is: length(own) >= 7 or length(own) == 6 and top5(own) >= 4
    explain: Seven cards, or six with four honours.
  game_is_clear(own):
    is: >
      some(s where major(s) and partner.just_bid(s), fit(s)) or me.level == 2 and fit_in_a_major or our_hcp < ample_game
      and (fit_in_a_major or major(own) and needs_no_support(own))
    explain: The hand knows where to play, and has no thought of slam.
  needs_to_ask(own, fourth):
    is: major(own) and length(own) >= 5 or not stopper(fourth) or together_in_notrump >= slam_hope - 1
    explain: It needs three-card support for its major, a stopper in the fourth suit, or room to look for a slam.

situations:
  - title: Fourth suit forcing
    after: 1x=ordinary (P) cheapest y (P) cheapest z (P)
    if: not me.passed_hand and not we.artificial and contract.level <= 2
    rules:
      - id: fourth-suit
        call: any w
        if: level == max(cheapest(w), 2) and (cheapest(w) > 1 or fourth_suit_jump == 1)
        when: >
          together_in_notrump >= game and not game_is_clear(y) and needs_to_ask(y, w) and (cheapest(w) > 1
          or length(w) < 4)
        forcing: game
        alert: fourth suit forcing
        why: The fourth suit, which asks partner to describe the hand further. It says nothing about {w}.

  - title: Answering the fourth suit
    after: 1x=ordinary (P) cheapest y (P) cheapest z (P) any w (P|X)
    if: partner.artificial and partner.forcing and partner.level <= 3
    rules:
      - id: fourth-suit-support
        call: cheapest y
        if: major(y)
        when: length(y) >= 3
        why: Answers the fourth suit by going back to partner's {y}. Three-card support is the first thing to show.
      - id: fourth-suit-raise
        call: 3w
        if: major(w) and cheapest(w) == 3 and contract.strain(H)
        when: length(w) >= 4
        why: Answers the fourth suit by raising it, in case partner has four {w} too.
      - id: fourth-suit-strong-notrump
        call: 3NT
        if: cheapest(NT) == 2 and not me.forcing
        when: stopper(w) and semi_balanced and longest <= 5 and length(z) <= 4 and hcp in extra_values .. medium + 1
        why: Answers the fourth suit with a jump in notrump, which shows extra strength.
      - id: fourth-suit-notrump
        call: cheapest NT
        when: stopper(w) and length(z) <= 4
        why: Answers the fourth suit by suggesting notrump.
      - id: fourth-suit-five-five
        call: cheapest z
        if: level <= 3 or major(z)
        when: length(z) >= 5
        why: Answers the fourth suit by repeating the second suit, to show its length.
      - id: fourth-suit-rebid
        call: cheapest x
        if: level <= 3
        when: length(x) >= 5
        why: Answers the fourth suit by repeating the first suit, with nothing better to show.
      - id: fourth-suit-preference
        call: cheapest y
        if: level <= 3
        when: length(y) >= 2
        why: Answers the fourth suit by going back to partner's {y}. With nothing else to show, two cards will do.

  - title: When the fourth suit is still open
    after: 1x=ordinary (P) cheapest y (P) cheapest z (P) any w (P|X) bid (P)
    if: me.artificial and game_forced and not partner.stopper(w) and not partner.just_bid(NT)
    rules:
      - id: fourth-suit-back-to-second
        call: cheapest z
        if: minor(z) and level <= 4
        when: fit(z) and not stopper(w) and not fit_in_a_major
        agrees: z
        why: Supports partner's {z}, as neither of us has shown a stopper in {w}.
      - id: fourth-suit-back-to-first
        call: cheapest x
        if: minor(x) and level <= 4
        when: fit(x) and not stopper(w) and not fit_in_a_major
        agrees: x
        why: Supports partner's {x}, as neither of us has shown a stopper in {w}.
