description: After opener's notrump rebid, responder's bid in a new minor is artificial and asks about the majors.
group: Rebids
also_called: [NMF]
comes_before: [gerber]

include:
  - chapters/lead-directing-doubles

meanings:
  new_minor: Asks opener for three-card support or the other major.

terms:
  top_of_range:
    is: notrump_points >= me.hcp.high
    say: a maximum
    deny: a minimum
    explain: At the top of the range that the hand has shown.
  wants_support(suit):
    is: length(suit) == 5 or length(suit) >= 6 and slam_points(suit) + partner_at_best(suit) >= suit_slam
    explain: With six cards and no thought of slam, responder knows where to play and need not ask.
  game_is_certain:
    is: together_in_notrump >= game
    explain: The two hands have enough for game.

situations:
  - title: New minor forcing
    after: 1x=ordinary (P|X) 1M (P|X) 1NT (P)
    rules:
      - id: new-minor-forcing
        call: 2m
        when: >
          wants_support(M) and (hcp + partner.hcp.high >= game or worth_inviting_in_notrump) and not (second_longest >=
          5 and game_is_certain)
        prefer: longest, then lower
        forcing: round
        alert: new minor forcing
        means: new_minor
        why: New minor forcing, which asks about partner's majors, above all for three {M}. It says nothing about {m}.

  - title: New minor forcing over 2NT
    after: 1x=ordinary (P|X) 1M (P|X) 2NT (P)
    if: partner.just_bid(NT)
    rules:
      - id: new-minor-over-2nt
        call: 3m
        when: length(M) == 5 and game_is_certain
        prefer: longest, then lower
        forcing: game
        alert: new minor forcing
        means: new_minor
        why: New minor forcing, which asks about partner's majors, above all for three {M}. It says nothing about {m}.

  - title: Answering new minor forcing
    after: 1x=ordinary (P|X) 1M (P|X) 1NT|2NT (P) any m (*)
    if: partner.means(new_minor)
    rules:
      - id: new-minor-jump-support
        call: 3M
        if: cheapest(M) == 2
        when: length(M) >= 3 and top_of_range
        forcing: game
        agrees: M
        why: Jumps to show the support that partner asked for, with a maximum.
      - id: new-minor-support
        call: cheapest M
        if: level <= 3
        when: length(M) >= 3
        agrees: M
        why: Gives partner the support that the new minor asked for.
      - id: new-minor-double
        call: X
        if: contract.theirs
        when: some(s where natural_contract(s), length(s) >= 4)
        means: penalty
        why: A penalty double, as partner has fair strength and they have bid one of this hand's suits.
      - id: new-minor-pass
        call: P
        if: contract.theirs
        why: Has no support to show at this level, so leaves the next move to partner.
      - id: new-minor-other-major
        call: cheapest OM
        if: unbid(OM)
        when: length(OM) >= 4
        forcing: round
        why: Offers the other major, with no support for partner's {M}.
      - id: new-minor-3nt
        call: 3NT
        when: top_of_range or game_forced
        why: Bids game in notrump, with no support for partner's {M} and no new major to show.
      - id: new-minor-diamonds
        call: 2D
        if: contract.strain(C)
        when: diamonds >= 5 or not stopper(OM)
        forcing: round
        why: Marks time in diamonds, with no major to show and a hand that does not suit 2NT.
      - id: new-minor-2nt
        call: 2NT
        why: Returns to notrump, with no major to show and less than a maximum.

  - title: Responder's third call after new minor forcing
    after: 1x=ordinary (P|X) 1M (P|X) 1NT (P) 2m (P|X) bid (P)
    if: me.means(new_minor) and partner.level == 2
    rules:
      - id: new-minor-slam-try
        call: 3M
        when: fit(M) and slam_interest(M)
        forcing: game
        agrees: M
        why: Sets {M} as trumps, and suggests a slam.
      - id: new-minor-stop-in-major
        call: P
        if: partner.just_bid(M)
        when: together(M) < game
        why: Stops in our fit, as partner did not jump to show a maximum.
      - id: new-minor-stop-in-notrump
        call: P
        if: partner.just_bid(NT)
        when: not game_is_certain
        why: Stops short of game, as partner has neither a maximum nor support.
      - id: new-minor-invite-other-major
        call: 3OM
        if: partner.just_bid(OM)
        when: length(OM) >= 4 and together(OM) < game
        agrees: OM
        means: invitation
        why: Has found a fit in {OM}, and invites game.
      - id: new-minor-invite
        call: 2NT
        if: not partner.just_bid(M)
        when: not game_is_certain and not fit_in_a_major
        means: invitation
        why: No fit has come to light, so invites game in notrump.
