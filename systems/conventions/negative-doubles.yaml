description: After our opening and their suit overcall, responder's double is for takeout and shows the unbid major.

values:
  negative_double_level: 3       # the level of the highest overcall that it applies to

terms:
  # With both majors unbid the double shows both, though a good hand may have only one at the two level.
  both_majors_for_double(height): >
    if height == 1 then hearts == 4 and spades == 4
    else hearts >= 4 and spades >= 4 or (hearts >= 4 or spades >= 4) and hcp > limit_raise.min
  # With one major unbid it shows four cards, or more if the suit cannot be bid at the one level.
  major_for_double(suit): unbid(suit) and (length(suit) == 4 or length(suit) >= 5 and cheapest(suit) > 1)
  negative_shape(height):
    is: >
      if both_majors_unbid then both_majors_for_double(height)
      else if unbid(H) or unbid(S) then major_for_double(H) or major_for_double(S)
      else clubs >= 4 and diamonds >= 4
    say: length in the unbid suits
  fit_for_double:
    is: some(s where major(s) and unbid(s), length(s) >= 4 and partner.length(s).likely >= 4)
    say: a fit for partner's major
  can_bid_a_major: some(s where major(s) and unbid(s), length(s) >= 5 and points >= new_suit_points(cheapest(s)))

changes:
  - before: contested-one-level-major
    id: negative-double
    call: X
    if: rho.just_bid(y) and level <= negative_double_level
    when: >
      negative_shape(level) and points >= free_bid_points(level) and hcp >= response + level - 1 and not can_bid_a_major
    means: takeout
    why: A negative double. It is for takeout, and shows an unbid major, or both minors if there is none.

situations:
  - title: Answering a negative double
    after: 1x=natural (any y) X (P)
    if: partner.means(takeout)
    rules:
      - id: negative-cue-bid
        call: cheapest y
        if: level <= 3
        when: hcp >= maximum and not (balanced and stopper(y) and not fit_for_double)
        forcing: game
        alert: a cue bid, with enough for game
        why: Has enough for game facing any double, and leaves room to find the best one.
      - id: negative-major
        call: cheapest M
        if: partner.length(M).likely >= 4 and level <= 2
        when: length(M) >= 4 and (together(M) < game - 1 or hcp <= sound_opening)
        why: Supports the major that partner's double showed, with a minimum.
      - id: negative-major-at-three
        call: 3M
        if: partner.length(M).likely >= 4 and cheapest(M) == 3
        when: length(M) >= 4 and (together(M) < game or hcp <= opening + 1)
        why: Supports the major that partner's double showed, with a minimum.
      - id: negative-major-jump
        call: jump M
        if: partner.length(M).likely >= 4 and level <= 3
        when: length(M) >= 4 and (together(M) <= game + 1 or hcp <= medium + 1 and shortest >= 2)
        means: invitation
        why: Supports the major that partner's double showed, and invites game.
      - id: negative-six-cards
        call: cheapest x
        if: level <= 3
        when: length(x) >= 6 and together_in_notrump < game - 1 and not fit_for_double
        why: Repeats a long suit, with a minimum.
      - id: negative-jump
        call: jump x
        if: level <= 3
        when: length(x) >= 6 and hcp in medium - 1 .. maximum - 1 and not fit_for_double
        means: invitation
        why: Shows a long suit and extra strength, and invites game.
      - id: negative-jump-notrump
        call: 2NT
        if: cheapest(NT) == 1
        when: balanced and stopper(y) and hcp in medium + 1 .. maximum and not fit_for_double
        means: invitation
        why: Shows a strong hand with their suit stopped, and no fit for partner.
      - id: negative-notrump
        call: cheapest NT
        if: level <= 2
        when: balanced and stopper(y) and not stack(y) and together_in_notrump < game and not fit_for_double
        why: A minimum with their suit stopped, and no fit for partner.
      - id: negative-second-suit
        call: 2z
        if: z < x and cheapest(z) == 2
        when: length(z) >= 4 and together_in_notrump < game and not fit_for_double
        why: Shows a second suit, with no fit for partner's major.
      - id: negative-five-cards
        call: 2x
        when: length(x) >= 5 and together_in_notrump < game - 1 and not stack(y) and not fit_for_double
        why: Repeats the suit for want of anything better, with a minimum.

  - title: Answering opener's cue bid
    after: 1x=natural (any y) X (P) cheapest y (P|X)
    rules:
      - id: negative-show-major
        call: cheapest M
        if: level <= 3
        when: length(M) >= 4
        prefer: longest, then cheapest
        why: Names the major that the double promised.

  - title: When they bid on over a negative double
    after: 1x=natural (any y) X (bid|XX)
    if: partner.means(takeout)
    rules:
      - id: negative-free-major
        call: cheapest M
        if: partner.length(M).likely >= 4 and level <= 2
        when: length(M) >= 4 and hcp < medium - 1 and together(M) <= game
        why: Supports the major that partner's double showed, with a minimum.
