# Bidding opposite partner's overcall or takeout double.

meanings:
  choose_major: Asks partner to bid a four-card major.

values:
  advance_invitation: 9..11      # a jump in answer to a takeout double

terms:
  # A double in the pass-out seat has borrowed a king, so a jump in answer takes a queen more. So does a higher jump.
  light_double: partner.points.low < takeout_double
  jump_advance_points(height): advance_invitation.min + height - 2 + (if light_double then 2 else 0)
  # Partner's double must be answered. Once they bid over it, an answer shows some values.
  answer_due(suit, height): >
    partner_asks_for_suit or hcp >= free_bid_points(max(height - 1, 1)) - 1
    or major(suit) and length(suit) >= 5 and hcp >= light_response and height <= 2
  # Passing a takeout double takes long, strong trumps, and at the one level very strong ones.
  trumps_to_defend(suit): stack(suit) and (contract.level > 1 or length(suit) >= 5 and top5(suit) >= 3)
  # With a fourth trump an overcall may be raised on very little. With three, the level matters.
  worth_raising_overcall(suit, height): >
    length(suit) >= 4 and playing_points(suit) >= light_response
    or length(suit) == 3 and playing_points(suit) >= free_bid_points(height - 1) - 1
  # A raise by the doubler takes extra strength, and more for each level. In competition it may be lighter.
  doubler_raise_points(height): if contract.ours then medium + height - 2 else opening + 1 + 3 * (height - 2)

situations:
  - title: Answering a takeout double
    if: partner.doubled and partner.means(takeout) and partner.actions == 1 and they.opened and not me.acted
    rules:
      - id: advance-leave-in
        call: P
        if: rho.passed and contract.strain(x)
        when: trumps_to_defend(x) and hcp >= response - 1 or level >= 4 and longest <= 4
        why: Turns the double into a penalty double, as defending looks best.
      - id: advance-pass-the-redouble
        call: P
        if: rho.redoubled
        when: every(s where unbid(s), length(s) <= 3)
        why: Has no suit to prefer, and the redouble gives partner a turn to choose one.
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
        if: not theirs(M) and level <= 3
        when: >
          length(M) >= 4 and points in jump_advance_points(level) .. sound_opening
          and together(M) >= (if level == 2 then clear_majority else near_game)
        prefer: longest
        means: invitation
        why: Jumps to invite game, since a simple answer could be made on nothing.
      - id: advance-3nt
        call: 3NT
        when: together_in_notrump >= game + 1 and our_hcp < small_slam and guarded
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
        if: not theirs(m) and level <= 3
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

  - title: Answering the cue bid after our takeout double
    if: me.means(takeout) and partner.means(choose_major) and (rho.passed or rho.doubled)
    rules:
      - id: doubler-chooses-major
        call: cheapest M
        if: not theirs(M)
        when: length(M) >= 4
        prefer: longest, then lower
        why: Shows a major, as partner asked.

  - title: The doubler's second call
    if: >
      me.doubled and me.means(takeout) and me.actions == 1 and they.opened and partner.actions <= 1
      and not partner.jumped and not partner.bid(NT) and not partner.forcing
    rules:
      - id: doubler-escapes
        call: cheapest x
        if: contract.redoubled and not theirs(x)
        prefer: longest, then cheapest
        why: Partner had no preference, so escapes to this hand's best suit.
      - id: doubler-game
        call: 4M
        when: >
          fit(M) and together(M) in ample_game .. small_slam - 1 and (hcp > maximum or lho.acted
          and our_hcp >= game - 1)
        why: Bids game in our fit, as this hand needs no more than partner has shown.
      - id: doubler-jump-notrump
        call: 2NT
        if: cheapest(NT) == 1
        when: hcp in two_notrump.min + 1 .. near_game and suits_notrump and no_major_fit
        means: invitation
        why: Shows a hand that needs very little for game in notrump.
      - id: doubler-notrump
        call: cheapest NT
        if: level <= 2
        when: hcp > notrump_overcall.max and suits_notrump and not fit_in_a_major and our_hcp <= game
        why: Bids notrump after doubling, to show a hand that was too strong to bid it at once.
      - id: doubler-jump-raise
        call: 3x
        if: partner.just_bid(x) and cheapest(x) == 2
        when: length(x) >= 4 and playing_points(x) > maximum and hcp > medium and together(x) < small_slam
        means: invitation
        why: Needs only a little from partner, who may have nothing.
      - id: doubler-raise
        call: cheapest x
        if: partner.bid(x) and level <= 3 and not game_reached
        when: length(x) >= 4 and playing_points(x) >= doubler_raise_points(level) and together(x) < small_slam
        means: invitation
        why: Raises partner's {x}, to show a good fit and more than the double promised.
      - id: doubler-jump-in-suit
        call: jump x
        if: unbid(x) and level <= 3 and contract.ours
        when: length(x) >= 6 and points >= strong_two and hcp < game - 1
        means: invitation
        why: Shows a long suit in a hand that needs one trick from partner for game.
      - id: doubler-own-suit
        call: cheapest x
        if: unbid(x) and level <= 3
        when: length(x) >= 5 and points >= strong_double and hcp < strong_two
        prefer: longest
        why: Bids a suit after doubling, to show a hand that was too strong to overcall.
      - id: doubler-pass
        call: P
        when: hcp < strong_double - 1 and longest <= 5 and our_hcp < game - 1
        why: Has said enough by doubling, and has too little to bid again.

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
        when: length(x) >= 5 and not balanced and our_hcp < game
        agrees: x
        why: Bids game on trumps and shape, to shut the opponents out.
      - id: overcall-jump-raise
        call: 3x
        if: cheapest(x) == 2
        when: length(x) >= 3 and together(x) in near_game .. game
        agrees: x
        means: invitation
        why: Raises partner's {x} and invites game.
      - id: overcall-raise
        call: cheapest x
        if: level <= 3
        when: >
          worth_raising_overcall(x, level) and together(x) <= game and not (minor(x) and guarded
          and together_in_notrump >= game - 1)
        agrees: x
        why: Raises partner's overcall, to show the fit and take up room.
      - id: overcall-new-suit
        call: cheapest y
        if: not theirs(y) and level <= 2
        when: >
          length(y) >= 5 and points >= free_bid_points(level + 1) and together_in_notrump <= game and (level == 1
          or decent(y))
        prefer: longest
        why: Suggests {y} as trumps, in place of partner's suit. It is not forcing.
      - id: overcall-four-card-major
        call: 1M
        if: not theirs(M)
        when: length(M) >= 4 and hcp in constructive_values .. opening and no_major_fit
        prefer: longest, then lower
        why: Suggests {M} as trumps, in place of partner's suit. It is not forcing.
      - id: overcall-1nt-advance
        call: 1NT
        when: hcp in overcall.min .. opening and guarded and no_major_fit
        why: Shows fair values and offers notrump, in case partner has a strong overcall.

  - title: Leaving partner's double in
    if: contract.theirs and contract.doubled and partner.doubled
    rules:
      - id: run-from-the-double
        call: 2x
        if: partner.means(penalty) and contract.strain(NT) and not me.acted and not theirs(x)
        when: length(x) >= 5 and hcp < light_response
        prefer: longest
        means: sign_off
        why: Too weak to help in defence, so runs to a long suit.
      - id: remove-the-double
        call: cheapest x
        if: partner.means(penalty) and rho.passed and we.bid(x) and level <= game_level(x)
        when: fit(x) and (length(x) >= 8 or cards(x) >= 10 and hcp < response)
        means: sign_off
        why: Takes partner's penalty double out, as this hand has long {x} and is of little use in defence.
      - id: trust-the-double
        call: P
        if: partner.means(penalty)
        why: Leaves partner's double in. It is not for takeout, and this hand has no reason to remove it.
      - id: takeout-leave-in
        call: P
        if: partner_asks_for_suit and rho.passed and contract.strain(x)
        when: stack(x) and hcp >= response and (level > 1 or length(x) >= 5)
        why: Turns the double into a penalty double, as defending looks best.
      - id: takeout-leave-in-for-tricks
        call: P
        if: partner_asks_for_suit and rho.passed and contract.strain(x) and level >= 2
        when: length(x) >= 4 and trump_tricks(x) >= 2 and our_hcp >= balance_of_power - 1 and not fit_in_a_major
        why: Turns the double into a penalty double, as defending looks best. There are tricks in their trumps.
      - id: takeout-leave-in-high
        call: P
        if: partner_asks_for_suit and rho.passed and contract.strain(x) and level >= 3
        when: level + length(x) >= 7 and not fit_in_a_major
        why: >
          Turns the double into a penalty double, as defending looks best. At this level there is no safe fit to run to.
