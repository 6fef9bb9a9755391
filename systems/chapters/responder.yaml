# Responder's second call, where it needs more than the general rules.

terms:
  invitational_hcp:
    is: hcp in one_notrump_response.max + 1 .. opening
    explain: The high cards for an invitation facing an opening bid.
  worth_second_round_invitation:
    is: hcp >= limit_raise.min and (hcp < opening or hcp == opening and together_in_notrump <= game)
    explain: A jump or a raise invites from the bottom of a limit raise, up to a hand that is sure of game.
  invitational_hand:
    is: invitational_hcp and together_in_notrump <= game
    explain: Enough to invite, but not so much that game is certain.

situations:
  - title: After opener's 1NT rebid
    after: 1x=ordinary (*) 1y (*) 1NT (P)
    rules:
      - id: after-1nt-force
        call: 3z
        if: major(y) and not theirs(z)
        when: length(z) >= 4 and length(y) == 5 and (major(z) or not semi_balanced) and together_in_notrump >= game
        prefer: longest
        forcing: game
        why: Jumps in a second suit to look for the best game.
      - id: after-1nt-second-suit
        call: 2z
        if: z == H and y == S and not theirs(z)
        when: length(z) >= 4 and length(y) >= 5 and together_in_notrump < game
        why: Offers a choice of suits. Over 1NT a lower new suit is not forcing.
      - id: after-1nt-five-five
        call: 2m
        if: major(y) and not theirs(m)
        when: five_five(y, m) and together_in_notrump < near_game
        why: Offers a choice of suits. Over 1NT a lower new suit is not forcing.
      - id: after-1nt-back-to-minor
        call: 2x
        if: minor(x)
        when: >
          length(x) >= 4 and length(y) == 4 and (length(x) >= 5 or shortest <= 2) and hcp <= limit_raise.min and not
          worth_inviting_in_notrump
        means: sign_off
        why: Signs off in partner's {x}, which should be safer than notrump.
      - id: after-1nt-five-cards
        call: 2y
        if: major(y)
        when: length(y) == 5 and not balanced and not worth_inviting_in_notrump
        means: sign_off
        why: Signs off in {y}, as a shapely hand plays better with trumps.

  - title: A second major, when opener repeats a minor
    after: 1m=ordinary (P) 1M (P) 2m (P)
    rules:
      - id: second-major
        call: 2OM
        when: >
          length(OM) >= 4 and length(M) in 5 .. length(OM) + 1 and hcp >= (if OM == H then limit_raise.min
          else limit_raise.min + 1) and our_hcp < near_slam
        forcing: round
        why: Shows a second suit and a fifth card in {M}, with at least a hope of game.

  - title: A new minor, when opener repeats a minor
    after: 1m=ordinary (P) 1M (P) 2m (P)
    if: not me.passed_hand
    rules:
      - id: third-suit
        call: cheapest om
        when: length(M) == 5 and length(om) >= 3 and length(OM) <= 3 and hcp > limit_raise.min and not slam_values(m)
        forcing: round
        why: Makes partner bid again, in the hope of three {M}. The {om} may be only three cards.

  - title: A long suit of responder's own
    after: [1x=ordinary (P) 1M (P) 2x (P), 1x=ordinary (P) 1M (P) 2y (P)]
    if: minor(x) and cheapest(M) == 2 and not partner.forcing and not partner.just_bid(M)
    rules:
      - id: repeat-long-major
        call: 2M
        when: (length(M) >= 7 or length(M) == 6 and good(M)) and hcp < limit_raise.min and not worth_inviting_in(M)
        why: Repeats a long suit, with a minimum.

  - title: A long suit, when opener repeats a major over 1NT
    after: 1M=natural (P) 1NT (P) 2M (P)
    rules:
      - id: long-suit-in-misfit
        call: 3x
        when: length(x) >= 7 and length(M) <= 1 and decent(x) and hcp < limit_raise.min
        means: sign_off
        why: Wants to play in this very long suit, as it has no fit for partner's {M}.

  - title: A maximum for the 1NT response
    after: 1M=natural (P) 1NT (P) 2m (P)
    if: not me.forcing
    rules:
      - id: maximum-1nt-raise
        call: 3m
        when: length(m) >= 5 and hcp >= constructive_values or length(m) == 4 and hcp >= limit_raise.min
        means: invitation
        why: Raises partner's second suit, and invites game.
      - id: maximum-1nt-invite
        call: 2NT
        when: hcp >= limit_raise.min and length(M) <= 1 and longest <= 5
        means: invitation
        why: Invites game in notrump, with no fit for partner's {M}.

  - title: After opener's jump to 2NT
    after: 1x=ordinary (P) 1M (P) 2NT (P)
    if: partner.just_bid(NT)
    rules:
      - id: over-2nt-five-cards
        call: 3M
        when: length(M) >= 5 and not game_values and points >= response
        forcing: game
        why: Shows extra length in {M}, in case that gives us a fit.
      - id: over-2nt-game
        call: 3NT
        when: hcp >= response and not game_values
        why: Raises to game, as partner's jump needs no more than a sound response.

  - title: Inviting after opener's rebid in a suit
    after: [1x=ordinary (P) cheapest y (P) cheapest z (P), 1x=ordinary (P) cheapest y (P) 2x (P)]
    if: contract.level <= 2 and not partner.forcing and not partner.just_bid(y)
    rules:
      - id: second-round-jump
        call: 3y
        when: >
          length(y) >= 6 and worth_second_round_invitation and no_major_fit and (hcp > limit_raise.min or top5(y) >= 3)
        means: invitation
        why: Repeats a long suit, and invites game.
      - id: second-round-minor-raise
        call: 3x
        if: minor(x) and partner.just_bid(x)
        when: length(x) >= 3 and worth_second_round_invitation and not (balanced and covered)
        means: invitation
        why: Raises partner's long suit, and invites game.
      - id: second-round-major-raise
        call: 3x
        if: major(x) and partner.just_bid(x)
        when: length(x) == 2 and invitational_hcp and not worth_game_in(x) and not game_values
        means: invitation
        why: Raises partner's long suit, and invites game.
      - id: second-round-notrump
        call: 2NT
        if: partner.just_bid(x)
        when: invitational_hcp and (covered or hcp >= opening) and length(y) <= 5 and (minor(x) or length(x) <= 1)
        means: invitation
        why: Invites game in notrump, if partner has a little extra.

  - title: Inviting after opener's second suit
    after: 1x=ordinary (P) cheapest y (P) cheapest z (P)
    if: contract.level <= 2 and z < x or contract.level == 1
    rules:
      - id: second-suit-raise
        call: 3z
        if: minor(z)
        when: >
          length(z) >= 4 and max(hcp, playing_points(z)) >= limit_raise.min and hcp <= opening and together_in_notrump
          <= game and no_major_fit
        means: invitation
        why: Raises partner's second suit, and invites game.
      - id: jump-preference
        call: 3x
        if: cheapest(x) == 2 and major(x)
        when: length(x) >= 3 and invitational_hand and hcp < opening and not fit(z)
        means: invitation
        why: Jumps in partner's first suit to invite game, as a simple preference would be weak.
      - id: jump-preference-to-minor
        call: 3x
        if: cheapest(x) == 2 and minor(x)
        when: length(x) >= 4 and invitational_hand and not fit(z) and not (balanced and covered)
        means: invitation
        why: Jumps in partner's first suit to invite game, as a simple preference would be weak.
      - id: second-round-2nt
        call: 2NT
        when: invitational_hand and covered and no_major_fit and longest <= 5 and (cheapest(S) > 1 or spades <= 3)
        means: invitation
        why: Invites game in notrump, if partner has a little extra.
      - id: false-preference
        call: 2x
        if: contract.level == 2 and not partner.forcing
        when: length(x) >= 2 and length(z) <= 3 and length(y) <= 5 and hcp in constructive_values .. opening
        why: Returns to partner's first suit, which keeps the bidding open in case partner has a little extra.

  - title: After opener's jump in the first suit
    after: 1x=ordinary (P) 1M (P) 3x (P)
    rules:
      - id: repeat-over-jump
        call: 3M
        when: length(M) >= 5 and (length(M) >= 6 or good(M)) and game_values and (minor(x) or length(x) <= 1)
        forcing: game
        why: Accepts the invitation, and shows long or strong {M} on the way.

  - title: After opener's reverse
    after: 1x=ordinary (*) 1y|1NT (*) 2z (P)
    if: z > x and partner.forcing and partner.just_bid(z) and not we.game_forcing
    rules:
      - id: reverse-weak-raise
        call: 3z
        when: fit(z) and together(z) < game
        why: Shows the fit in {z}, with a bare minimum.
      - id: reverse-weak-rebid
        call: 2y
        if: me.bid(y)
        when: length(y) >= 5 and not fit(z)
        forcing: round
        why: Shows five or more {y}, and leaves room to find the best contract.
      - id: reverse-weak-preference
        call: 3x
        when: length(x) >= 3 and (together_in_notrump < game - 1 or points <= response) and not fit(z)
        why: Returns to partner's longer suit, with a bare minimum.
      - id: reverse-weak-notrump
        call: 2NT
        when: not game_values and not fit(z)
        why: Has to answer the reverse, and shows a minimum with no fit.

  - title: After opener's rebid at the one level
    after: 1x=ordinary (*) 1y (*) 1z (P)
    rules:
      - id: second-round-raise
        call: 2z
        when: length(z) >= 4 and max(hcp, playing_points(z)) <= one_notrump_response.max
        agrees: z
        why: Shows the fit in {z}, with a minimum. Partner may still be strong.
      - id: second-round-jump-raise
        call: 3z
        when: length(z) >= 4 and hcp < opening and together(z) <= game
        agrees: z
        means: invitation
        why: Shows the fit in {z}, and invites game.
      - id: second-round-spades
        call: 1S
        if: not theirs(S)
        when: spades >= 4 and not fit(z)
        forcing: round
        why: Keeps looking for a fit in a major, at the one level.
      - id: second-round-rebid
        call: 2y
        when: length(y) >= 6 and hcp < limit_raise.min and not fit(z) and not (length(y) >= 7 and worth_inviting_in(y))
        why: Repeats a long suit, with a minimum.
      - id: second-round-preference
        call: 2x
        when: length(x) >= 4 and points <= one_notrump_response.max and not (balanced and covered) and not fit(z)
        why: Returns to partner's first suit, with a minimum.
      - id: second-round-pass
        call: P
        when: length(z) == 3 and hcp < constructive_values and shortest <= 2
        why: Too weak to go on, and {z} will do as trumps.
      - id: second-round-1nt
        call: 1NT
        when: hcp in response..one_notrump_response.max and guarded and not fit(z) and length(y) <= 5
        why: Keeps the bidding open, with a minimum and no raise of {z}.
