# Bidding opposite partner's overcall or takeout double.

include:
  - chapters/doubler
  - chapters/overcaller
  - chapters/doubled-contracts

meanings:
  choose_major: Asks partner to bid a four-card major.

values:
  advance_invitation: 9..11      # a jump in answer to a takeout double

terms:
  light_double:
    is: partner.points.low < takeout_double
    explain: Partner's double was made in the pass-out seat, or by a passed hand.
  jump_advance_points(height):
    is: advance_invitation.min + height - 2 + (if light_double then 2 else 0)
    explain: What a jump in answer to a double takes. It is a queen more facing a light double.
  answer_due(suit, height):
    is: >
      partner_asks_for_suit or hcp >= free_bid_points(max(height - 1, 1)) - 1 and (major(suit) or length(suit) >= 5)
      or hcp >= free_bid_points(height) or major(suit) and length(suit) >= 5 and hcp >= light_response and height <= 2
    explain: Partner's double must be answered. Once they bid over it, an answer shows some values.
  trumps_to_defend(suit):
    is: stack(suit) and (contract.level > 1 or length(suit) >= 5 and length(suit) + top5(suit) >= 8)
    explain: Passing a takeout double takes long, strong trumps, and at the one level very strong ones.
  worth_raising_overcall(suit, height):
    is: >
      length(suit) >= 4 and playing_points(suit) >= light_response or length(suit) == 3 and playing_points(suit) >=
      free_bid_points(height - 1) - 1
    explain: With a fourth trump an overcall may be raised on very little. With three, the level matters.
  worth_a_new_suit(suit, height):
    is: >
      length(suit) >= 5 and hcp + length(suit) - 5 >= free_bid_points(height + 1) and (height == 1 or decent(suit))
    explain: Changing the suit of an overcall takes fair values, and a decent suit at the two level.
  better_than_minor_raise:
    is: guarded and together_in_notrump >= game - 1
    explain: Strong enough to think of 3NT, with their suit stopped.
  too_flat_to_bid_so_high:
    is: contract.level >= 4 and longest <= 4 or contract.game and shortest >= 2 and longest <= 5
    explain: At the four level, a hand with no long suit takes more tricks in defence.
  safe_to_try(suit, partners):
    is: decent(suit) or length(partners) >= 3 or second_longest >= 5
    explain: A decent suit, or somewhere else to play if partner has no fit for it.
  shapely_support(suit):
    is: length(suit) >= 4 and shortest <= 2
    explain: Four trumps, and a short suit to ruff.
  long_unbid_major:
    is: some(s where major(s) and unbid(s), length(s) >= 5)
    say: a five-card major
    explain: Five cards or more in a major that nobody has bid.
  too_weak_for_more:
    is: hcp <= opening + 1 or hcp <= extra_values and not (guarded and balanced)
    explain: About an opening hand at most, or a little more in a hand that cannot bid notrump.

situations:
  - title: Answering a takeout double
    if: partner.doubled and partner.means(takeout) and partner.actions == 1 and they.opened and not me.acted
    rules:
      - id: advance-leave-in
        call: P
        if: rho.passed and contract.strain(x)
        when: trumps_to_defend(x) and hcp >= light_response or too_flat_to_bid_so_high
        why: Turns the double into a penalty double, as defending looks best.
      - id: advance-leave-in-with-length
        call: P
        if: rho.passed and contract.strain(x)
        when: (level >= 2 or length(x) >= 5) and (defending_looks_best(x) or defending_with_the_points(x))
        why: Turns the double into a penalty double, as defending looks best. It has at least three of their trumps.
      - id: advance-pass-the-redouble
        call: P
        if: rho.redoubled and lho.opened
        when: every(s where unbid(s), length(s) <= 3)
        why: Has no suit to prefer, and the redouble gives partner a turn to choose one.
      - id: advance-jump-over-redouble
        call: jump x
        if: rho.redoubled and not theirs(x) and level <= 3
        when: length(x) >= level + 3 and hcp <= constructive_values and not balanced
        prefer: longest
        why: After the redouble this hand cannot be strong, so the jump shows a long suit and takes away their room.
      - id: advance-cue-bid
        call: cheapest x
        if: contract.strain(x) and level <= 4 and rho.passed and both_majors_unbid
        when: hearts == 4 and spades == 4 and together(H) >= game
        forcing: game
        alert: a cue bid, with enough for game
        means: choose_major
        why: Bidding their suit forces to game, and lets partner choose the major.
      - id: advance-major-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 4 and playing_points(M) > advance_invitation.max and together(M) in game .. small_slam + 1
        prefer: longest
        why: Bids game in {M}, counting on the support that the double suggests.
      - id: advance-major-jump
        call: jump M
        if: not theirs(M) and level <= 3 and not rho.redoubled
        when: >
          length(M) >= 4 and points in jump_advance_points(level) .. sound_opening
          and together(M) >= (if level == 2 then clear_majority else near_game)
        prefer: longest
        means: invitation
        why: Jumps to invite game, since a simple answer could be made on nothing.
      - id: advance-3nt
        call: 3NT
        when: together_in_notrump >= game + 1 and our_hcp < small_slam and guarded and not long_unbid_major
        why: Bids game in notrump, counting on the strength that partner has shown.
      - id: advance-strong-cue-bid
        call: cheapest x
        if: contract.strain(x) and level <= 3 and rho.passed
        when: our_hcp > game and hcp > advance_invitation.max
        forcing: game
        alert: a cue bid, with enough for game
        means: choose_major
        why: Bidding their suit forces to game, and asks partner to help choose it.
      - id: advance-major
        call: cheapest M
        if: not theirs(M) and level <= 3
        when: length(M) >= 4 and points <= sound_opening and length(M) >= longest - 1 and answer_due(M, level)
        prefer: longest
        why: Answers the double in a major, as cheaply as possible.
      - id: advance-2nt
        call: 2NT
        when: >
          hcp in advance_invitation.max + 1 - contract.level .. advance_invitation.max + 1 and guarded and semi_balanced
        means: invitation
        why: Invites game in notrump, if partner has a little extra.
      - id: advance-1nt
        call: 1NT
        when: hcp in response + 1 .. one_notrump_response.max and guarded and semi_balanced
        why: Answers the double in notrump, with some values.
      - id: advance-minor-jump
        call: jump m
        if: not theirs(m) and level <= 3 and not rho.redoubled
        when: length(m) >= 4 and points in advance_invitation.min + 1 .. opening + 1
        prefer: longest
        means: invitation
        why: Jumps to invite game, since a simple answer could be made on nothing.
      - id: advance-minor
        call: cheapest m
        if: not theirs(m) and level <= 3
        when: length(m) >= 4 and points <= opening + 1 and answer_due(m, level)
        prefer: longest
        why: Answers the double in a minor, as cheaply as possible.
      - id: advance-excused
        call: P
        if: contract.theirs and not contract.doubled
        when: hcp < response and longest <= 5
        why: Their bid lets this weak hand off answering the double.

  - title: When they jump over partner's overcall
    after: [(bid) cheapest M (bid), (bid) P (*) cheapest M (bid)]
    if: partner.just_bid(M) and cheapest(M) == 4 and not contract.strain(NT)
    rules:
      - id: overcall-pressed-to-game
        call: 4M
        when: length(M) >= 4 and shortest <= 1 and hcp >= response - 1 and our_hcp < game
        agrees: M
        why: Raises to game on trumps and shape, as their bid has left no room below it.

  - title: Advancing partner's overcall
    after: [(bid) cheapest x (*), (bid) P (*) cheapest x (*)]
    if: partner.just_bid(x) and contract.level <= 3
    rules:
      - id: overcall-game-raise
        call: 4x
        if: major(x)
        when: length(x) >= 3 and together(x) in game + 1 .. small_slam - 1
        agrees: x
        why: Bids game in our fit, expecting to make it.
      - id: overcall-preemptive-game
        call: 4x
        if: major(x)
        when: length(x) >= 5 and not balanced and our_hcp < game and (not we.vulnerable or hcp >= response)
        agrees: x
        why: Bids game on trumps and shape, to shut the opponents out.
      - id: overcall-jump-raise
        call: 3x
        if: cheapest(x) == 2
        when: length(x) >= 3 and together(x) in near_game .. game and (major(x) or not guarded)
        agrees: x
        means: invitation
        why: Raises partner's {x} and invites game.
      - id: overcall-3nt
        call: 3NT
        if: partner.level == 3 and minor(x)
        when: >
          hcp in near_opening .. extra_values and our_hcp >= clear_majority and guarded and length(x) >= 2
          and no_long_major
        why: Bids game in notrump, hoping to run partner's long {x}.
      - id: overcall-2nt
        call: 2NT
        if: partner.level == 2 and minor(x) and not partner.jumped
        when: hcp in near_opening + 1 .. opening and guarded and length(x) >= 2 and semi_balanced
        means: invitation
        why: Invites game in notrump, hoping to run partner's long {x}.
      - id: overcall-raise
        call: cheapest x
        if: level <= 3
        when: >
          worth_raising_overcall(x, level) and together(x) <= game and not (minor(x) and better_than_minor_raise)
          and not warned_off
        agrees: x
        why: Raises partner's overcall, to show the fit and take up room.
      - id: overcall-new-suit
        call: cheapest y
        if: not theirs(y) and level <= 2
        when: worth_a_new_suit(y, level) and together_in_notrump <= game and (length(y) >= 6 or not rho.doubled)
        prefer: longest
        why: Suggests {y} as trumps, in place of partner's suit. It is not forcing.
      - id: overcall-major-over-minor
        call: 3M
        if: not theirs(M) and minor(x) and partner.level == 3 and they.meant(preempt)
        when: length(M) >= 5 and safe_to_try(M, x) and hcp >= near_opening
        prefer: longest
        forcing: round
        why: Looks for a fit in {M}, with game in mind.
      - id: overcall-raise-minor-high
        call: 4x
        if: minor(x) and partner.level == 3 and not partner.jumped
        when: shapely_support(x) and hcp >= constructive_values and not guarded and not worth_game_in(x)
        agrees: x
        means: invitation
        why: Raises partner's {x} and invites game.
      - id: overcall-four-card-major
        call: 1M
        if: not theirs(M) and not rho.doubled
        when: length(M) >= 4 and hcp >= constructive_values and no_major_fit and too_weak_for_more
        prefer: longest, then lower
        why: Suggests {M} as trumps, in place of partner's suit. It is not forcing.
      - id: overcall-1nt-advance
        call: 1NT
        when: >
          hcp in (if rho.passed then overcall.min + 1 else near_opening + 1) .. opening + 1 and guarded and no_major_fit
          and (semi_balanced or rho.passed)
        why: Shows fair values and offers notrump, in case partner has a strong overcall.
      - id: overcall-too-weak-to-raise
        call: P
        if: contract.theirs
        when: hcp < response and length(x) <= 3 and longest <= 6
        why: Too weak to join in over their bid.

# What these rules' calls are for in particular auctions. Roles word a call, and choose nothing.
roles:
  - for: advance-major-jump
    if: not partner_asks_for_suit
    why: Jumps to invite game, since a simple answer would only compete.
  - for: overcall-raise
    if: they.meant(preempt) and rho.passed
    why: Raises partner's overcall, with a fit and some hope of game.
  - for: [advance-major, advance-minor]
    call: cheapest x
    if: rho.redoubled and not me.acted
    why: Runs from the redouble to {x}. It promises no strength.
  - for: [advance-major, advance-minor]
    call: cheapest x
    if: partner_asks_for_suit and not me.acted
    why: Answers the double in {x}. It had to bid, so it may be very weak.
  - for: [advance-major, advance-minor]
    call: cheapest x
    if: not partner_asks_for_suit
    why: Answers the double freely, to compete in {x}.
