# Bidding opposite partner's overcall or takeout double.

meanings:
  choose_major: Asks partner to bid a four-card major.

values:
  advance_invitation: 9..11      # a jump in answer to a takeout double

situations:
  - title: Answering a takeout double
    if: partner.doubled and partner.means(takeout) and partner.actions == 1 and they.opened and not me.acted
    rules:
      - id: advance-leave-in
        call: P
        if: rho.passed and contract.strain(x)
        when: >
          stack(x) and (level > 1 or length(x) >= 5 and top5(x) >= 3) and hcp >= response - 1 or level >= 4
          and longest <= 4
        why: Turns the double into a penalty double, as defending looks best.
      - id: advance-pass-the-redouble
        call: P
        if: rho.redoubled
        when: every(s where unbid(s), length(s) <= 3)
        why: Has no suit to prefer, and the redouble gives partner a turn to choose one.
      - id: advance-cue-bid
        call: cheapest x
        if: contract.strain(x) and x < H and level <= 4 and rho.passed and not theirs(H) and not theirs(S)
        when: hearts == 4 and spades == 4 and together(H) >= game
        forcing: game
        alert: a cue bid, with enough for game
        means: choose_major
        why: There is enough for game. Bidding their suit lets partner choose the major.
      - id: advance-major-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 4 and playing_points(M) > advance_invitation.max and together(M) in game .. small_slam + 1
        prefer: longest
        why: Partner has promised support for {M}, and there is enough for game.
      - id: advance-major-jump
        call: jump M
        if: not theirs(M) and level <= 3
        when: >
          length(M) >= 4 and together(M) >= game - 5 + level
          and points in advance_invitation.min + level - 2 + 2 * light_double .. advance_invitation.max + 3
        prefer: longest
        means: invitation
        why: Jumps to invite game, since a simple answer could be made on nothing.
      - id: advance-3nt
        call: 3NT
        when: together_in_notrump >= game + 1 and our_hcp < small_slam and guarded
        why: Enough for game, with no major to bid.
      - id: advance-strong-cue-bid
        call: cheapest x
        if: contract.strain(x) and level <= 3 and rho.passed
        when: our_hcp > game and hcp > advance_invitation.max
        forcing: game
        alert: a cue bid, with enough for game
        means: choose_major
        why: There is enough for game. Bidding their suit asks partner to help choose it.
      - id: advance-major
        call: cheapest M
        if: not theirs(M) and level <= 3
        when: >
          length(M) >= 4 and points <= advance_invitation.max + 3 and length(M) >= longest - 1 and answer_due(M, level)
        prefer: longest
        why: Answers the double in a major, as cheaply as possible.
      - id: advance-2nt
        call: 2NT
        when: >
          hcp in advance_invitation.max - (contract.level - 1) .. advance_invitation.max + 1 and guarded
          and semi_balanced
        means: invitation
        why: Invites game in notrump, with no major to bid.
      - id: advance-1nt
        call: 1NT
        when: hcp in response + 1 .. one_notrump_response.max and guarded and semi_balanced
        why: Shows some values, with no major to bid.
      - id: advance-minor-jump
        call: jump m
        if: not theirs(m) and level <= 3
        when: length(m) >= 4 and points in advance_invitation.min + 1 .. advance_invitation.max + 2
        prefer: longest
        means: invitation
        why: Jumps to invite game, since a simple answer could be made on nothing.
      - id: advance-minor
        call: cheapest m
        if: not theirs(m) and level <= 3
        when: length(m) >= 4 and points <= advance_invitation.max + 2 and answer_due(m, level)
        prefer: longest
        why: Answers the double in the longest unbid suit.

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
          fit(M) and together(M) in game + 2 .. small_slam - 1 and (hcp > maximum or lho.acted and our_hcp >= game - 1)
        why: Worth game even though partner may have very little.
      - id: doubler-jump-notrump
        call: 2NT
        if: cheapest(NT) == 1
        when: >
          hcp in notrump_overcall.max + 3 .. game - 2 and guarded and semi_balanced and no_long_major and no_major_fit
        means: invitation
        why: Shows a hand that needs very little for game in notrump.
      - id: doubler-notrump
        call: cheapest NT
        if: level <= 2
        when: >
          hcp > notrump_overcall.max and guarded and semi_balanced and no_long_major and not fit(H) and not fit(S)
          and our_hcp <= game
        why: Shows a hand that was too strong to overcall in notrump.
      - id: doubler-jump-raise
        call: 3x
        if: partner.just_bid(x) and cheapest(x) == 2
        when: length(x) >= 4 and playing_points(x) > maximum and hcp > medium and together(x) < small_slam
        means: invitation
        why: Needs only a little from partner, who was made to bid and may have nothing.
      - id: doubler-raise
        call: cheapest x
        if: partner.bid(x) and level <= 3 and not game_reached
        when: >
          length(x) >= 4 and playing_points(x) >= (if contract.ours then medium + level - 2
          else opening + 3 * (level - 2) + 1)
        means: invitation
        why: Partner was made to bid, so a raise shows a good fit and more than the double promised.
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
        why: Shows a hand that was too strong to overcall.
      - id: doubler-pass
        call: P
        when: hcp < strong_double - 1 and longest <= 5 and our_hcp < game - 1
        why: The double described this hand, and partner may have nothing.

  - title: Advancing partner's overcall
    after: [(bid) cheapest x (*), (bid) P (*) cheapest x (*)]
    if: partner.just_bid(x) and contract.level <= 3
    rules:
      - id: overcall-game-raise
        call: 4x
        if: x > D
        when: >
          length(x) >= 3 and together(x) in game + 1 .. small_slam - 1 or length(x) >= 5 and not balanced
          and our_hcp < game
        agrees: x
        why: Bids game in our fit, to make it or to shut the opponents out.
      - id: overcall-jump-raise
        call: 3x
        if: cheapest(x) == 2
        when: length(x) >= 3 and together(x) in game - 2 .. game
        agrees: x
        means: invitation
        why: Raises partner's {x} and invites game.
      - id: overcall-raise
        call: cheapest x
        if: level <= 3
        when: >
          length(x) >= 3 and together(x) <= game and (x > D or together_in_notrump < game - 1 or not guarded)
          and playing_points(x) >= response - 1 + (if length(x) >= 4 then -1 else 2 * (level - 2))
        agrees: x
        why: Partner has at least five {x}, so shows the fit and takes up room.
      - id: overcall-new-suit
        call: cheapest y
        if: not theirs(y) and level <= 2
        when: >
          length(y) >= 5 and points >= overcall.min + 2 * (level - 1) and together_in_notrump <= game
          and (level == 1 or decent(y)) and not (x > D and fit(x))
        prefer: longest
        why: Suggests a suit of its own, with no fit for partner's.
      - id: overcall-1nt-advance
        call: 1NT
        when: hcp in overcall.min .. opening and guarded and not (x > D and fit(x))
        why: Shows fair values and no fit, in case partner has a strong overcall.

  - title: Leaving partner's double in
    if: contract.theirs and contract.doubled and partner.doubled
    rules:
      - id: run-from-the-double
        call: 2x
        if: partner.means(penalty) and contract.strain(NT) and not me.acted and not theirs(x)
        when: length(x) >= 5 and hcp < response - 2
        prefer: longest
        means: sign_off
        why: Too weak to help in defence, so runs to a long suit.
      - id: trust-the-double
        call: P
        if: partner.means(penalty)
        why: Partner expects to defeat them.
      - id: takeout-leave-in
        call: P
        if: partner.means(takeout) and rho.passed and contract.strain(x)
        when: >
          stack(x) and hcp >= response and (level > 1 or length(x) >= 5) or level >= 3 and length(x) >= 7 - level
          and not fit(H) and not fit(S)
        why: Turns the double into a penalty double, as defending looks best.

terms:
  light_double: partner.points.low < takeout_double   # a double in the pass-out seat has borrowed a king
  answer_due(suit, height): >
    partner_asks_for_suit or hcp >= response - 1 + 2 * max(height - 2, 0) - (length(suit) >= 5 and suit > D)
