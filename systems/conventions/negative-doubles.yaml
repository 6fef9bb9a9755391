description: After our opening and their suit overcall, responder's double is for takeout and shows the unbid major.
group: Competing
also_called: [Sputnik]

values:
  negative_double_level: 3       # the level of the highest overcall that it applies to

terms:
  both_majors_for_double(height):
    is: >
      if height == 1 then hearts == 4 and spades == 4 else hearts >= 4 and spades >= 4 or (hearts >= 4 or spades >= 4)
      and hcp > limit_raise.min
    explain: With both majors unbid the double shows both, though a good hand may have only one at the two level.
  major_for_double(suit):
    is: unbid(suit) and (length(suit) == 4 or length(suit) >= 5 and cheapest(suit) > 1)
    explain: With one major unbid it shows four cards, or more if the suit cannot be bid at the one level.
  negative_shape(height):
    is: >
      if both_majors_unbid then both_majors_for_double(height) else if unbid(H) or unbid(S) then major_for_double(H)
      or major_for_double(S) else clubs >= 4 and diamonds >= 4
    say: length in the unbid suits
    explain: The length in the unbid suits that a negative double promises at this level.
  suggested_by_double(suit):
    is: partner.length(suit).likely >= 4 or both_majors_unbid
    explain: Partner's double has shown this major, or at least one of the two.
  fit_for_double:
    is: some(s where major(s) and unbid(s), length(s) >= 4 and partner.length(s).likely >= 4)
    say: a fit for partner's major
    explain: Four cards in a major that partner's double has suggested.
  least_for_a_free_bid(suit):
    is: if suit == S and rho.just_bid(H) then 5 else 4
    explain: Over 1♥ the double shows four spades, so 1♠ shows five.
  can_bid_a_major:
    is: some(s where major(s) and unbid(s), length(s) >= 5 and points >= new_suit_points(cheapest(s)))
    explain: A five-card major, with the strength to bid it.
  trumps_to_leave_in(suit, height):
    is: >
      if height == 1 then length(suit) >= 5 and trump_tricks(suit) >= 3
      else length(suit) >= 4 and trump_tricks(suit) >= 2
    explain: Five trumps and three tricks in them at the one level. Higher, four trumps and two tricks.

changes:
  - before: contested-one-level-major
    id: negative-double
    call: X
    if: rho.just_bid(y) and level <= negative_double_level
    when: >
      negative_shape(level) and points >= free_bid_points(level) and hcp >= response + level - 1 and not can_bid_a_major
      and length(y) <= 4
    means: takeout
    why: A negative double, for takeout, which looks for a fit in an unbid suit.
  - before: contested-one-level-major
    id: negative-trap-pass
    call: P
    if: rho.just_bid(y) and level <= negative_double_level and not we.vulnerable
    when: length(y) >= 5 and stack(y) and hcp in limit_raise.min .. opening and no_raise_of(x)
    why: Would like to defend, but a double would be for takeout, so waits for partner to reopen.
  - replace: contested-one-level-major
    when: length(M) >= least_for_a_free_bid(M) and points >= response
  - replace: passed-contested-one-level
    when: length(y) >= least_for_a_free_bid(y) and points >= response

situations:
  - title: Answering a negative double
    after: 1x=ordinary (any y) X (P)
    if: partner.means(takeout)
    rules:
      - id: negative-leave-in
        call: P
        when: trumps_to_leave_in(y, level) and not fit_for_double and (longest <= 5 or length(y) >= 5)
        why: Turns the double into a penalty double, with tricks in their trumps and no fit.
      - id: negative-leave-in-to-defend
        call: P
        when: defending_looks_best(y)
        why: Turns the double into a penalty double, as defending looks best. It has at least three of their trumps.
      - id: negative-cue-bid
        call: cheapest y
        if: level <= 3
        when: hcp >= maximum and not (balanced and stopper(y) and not fit_for_double)
        forcing: game
        alert: a cue bid, with enough for game
        why: A cue bid, with enough for game facing any double, which leaves room to find the best one.
      - id: negative-major
        call: cheapest M
        if: suggested_by_double(M) and level <= 2
        when: length(M) >= 4 and (together(M) < game - 1 or hcp <= sound_opening)
        why: Bids the major that partner's double suggested, without the strength to jump.
      - id: negative-major-at-three
        call: 3M
        if: suggested_by_double(M) and cheapest(M) == 3
        when: length(M) >= 4 and (together(M) < game or hcp <= opening + 1)
        why: Bids the major that partner's double suggested, without the strength to bid game.
      - id: negative-major-jump
        call: jump M
        if: suggested_by_double(M) and level <= 3
        when: length(M) >= 4 and (together(M) <= game + 1 or hcp <= medium + 1 and shortest >= 2)
        means: invitation
        why: Jumps in the major that partner's double suggested, to invite game.
      - id: negative-six-cards
        call: cheapest x
        if: level <= 3
        when: length(x) >= 6 and together_in_notrump < game - 1 and not fit_for_double
        why: Answers the double by repeating the suit, as cheaply as possible.
      - id: negative-jump
        call: jump x
        if: level <= 3
        when: length(x) >= 6 and hcp in medium - 1 .. maximum - 1 and not fit_for_double
        means: invitation
        why: Jumps in the long suit, to invite game.
      - id: negative-jump-notrump
        call: 2NT
        if: cheapest(NT) == 1
        when: balanced and stopper(y) and hcp in medium + 1 .. maximum and not fit_for_double
        means: invitation
        why: Answers the double with a jump in notrump, to invite game.
      - id: negative-notrump
        call: cheapest NT
        if: level <= 2
        when: balanced and stopper(y) and not stack(y) and together_in_notrump < game and not fit_for_double
        why: Answers the double by suggesting notrump, without the strength for game.
      - id: negative-second-suit
        call: 2z
        if: z < x and cheapest(z) == 2
        when: length(z) >= 4 and together_in_notrump < game and not fit_for_double
        why: Answers the double by offering a second suit.
      - id: negative-five-cards
        call: 2x
        when: >
          length(x) >= 5 and (together_in_notrump < game - 1 or hcp <= sound_opening) and not stack(y)
          and not fit_for_double
        why: >
          Answers the double by repeating the suit, as cheaply as possible. With nothing better to bid, five cards will
          do.

  - title: Answering opener's cue bid
    after: 1x=ordinary (any y) X (P) cheapest y (P|X)
    rules:
      - id: negative-show-major
        call: cheapest M
        if: level <= 3
        when: length(M) >= 4
        prefer: longest, then cheapest
        why: Answers the cue bid by naming a major.

  - title: When they bid on over a negative double
    after: 1x=ordinary (any y) X (bid|XX)
    if: partner.means(takeout)
    rules:
      - id: negative-free-major
        call: cheapest M
        if: partner.length(M).likely >= 4 and level <= 2
        when: length(M) >= 4 and (hcp <= sound_opening or together(M) < game - 1)
        why: Bids the major that partner's double suggested, without the strength to jump.
      - id: negative-free-major-jump
        call: jump M
        if: partner.length(M).likely >= 4 and level <= 3
        when: length(M) >= 4 and (together(M) <= game + 1 or hcp <= medium + 1 and shortest >= 2)
        means: invitation
        why: Jumps in the major that partner's double suggested, to invite game.
      - id: negative-free-major-at-three
        call: 3M
        if: partner.length(M).likely >= 4 and cheapest(M) == 3
        when: length(M) >= 4 and together(M) in clear_majority .. game and hcp <= sound_opening
        means: competing
        why: Bids the major that partner's double suggested, without the strength to bid game.

roles:
  - for: contested-wait
    if: rho.just_bid(y) and rho.level <= negative_double_level
    when: length(y) >= 5 and hcp >= limit_raise.min
    why: Would like to defend, but a double would be for takeout, so waits for partner to reopen.
  - for: negative-double
    if: both_majors_unbid
    why: A negative double, for takeout, which looks for a fit in a major.
  - for: negative-double
    if: unbid(M)
    why: A negative double, for takeout, which looks for a fit in {M}.
  - for: negative-double
    why: A negative double, for takeout. With both majors already bid, it offers the minors.
  - call: cheapest x
    if: me.opened and me.bid(x) and partner_asks_for_suit
    why: Answers the double by repeating the suit, as cheaply as possible.
  - call: cheapest NT
    if: me.opened and partner_asks_for_suit and level <= 2
    why: Answers the double by suggesting notrump.
