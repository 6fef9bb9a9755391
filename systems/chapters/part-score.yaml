# General rules: settling in the best part-score, and what to do when partner must not be passed.

terms:
  must_bid: forced or stranded or contract.ours and contract.artificial and rho.doubled

situations:
  - title: Finding the best part-score
    if: >
      contract.ours and not game_reached and not contract.artificial and (not partner.passed or contract.doubled)
      and contract.level <= 4
    rules:
      - id: rebid-over-double
        call: cheapest x
        if: contract.strain(x) and me.bid(x) and rho.doubled and rho.means(takeout) and level <= 2 + (x < H)
        when: length(x) >= 6 and unshown(x) and good(x) and playing_points(x) >= medium
        why: Repeats a good suit before the opponents can find theirs.
      - id: preference
        call: cheapest x
        if: >
          contract.strain(y) and partner.bid(x) and not me.bid(y) and not game_forced and not partner.means(sign_off)
          and level <= 3
        when: >
          length(x) >= 2 and (if level == contract.level then cards(x) > cards(y) - partner.bid_first(x)
                              else cards(x) > cards(y) + 1 or cards(x) >= 8 and cards(y) < 8 and x > D)
        why: Gives preference to partner's {x}, where we have at least as good a fit. It promises no extra strength.
      - id: own-long-suit
        call: cheapest x
        if: >
          contract.strain(y) and playable(x) and not known_fit(y) and not game_forced
          and not partner.means(sign_off) and (level <= 2 or me.bid(x) and level == 3)
        when: >
          length(x) >= 6 and unshown(x) and cards(y) < 8 and (level == 2 or cards(y) < 7)
          and (points > response or me.bid(x) or partner.passed)
        why: This long suit should make a better trump suit than partner's.
      - id: back-to-fit
        call: cheapest x
        if: >
          not contract.strain(x) and known_fit(x)
          and not some(s where contract.strain(s) and known_fit(s) and (s > D or x < H))
          and not (contract.strain(NT) and x < H)
        means: sign_off
        why: Returns to our fit, without enough to go further.
      - id: notrump-to-suit
        call: cheapest x
        if: contract.strain(NT) and not game_forced and level <= 3
        when: fit(x) and (x > D or not balanced) or length(x) >= 6 and unshown(x) and not theirs(x)
        prefer: most cards(x)
        means: sign_off
        why: A part-score will be safer with {x} as trumps.
      - id: courtesy-raise
        call: 2x
        if: partner.just_bid(x) and partner.hcp.high >= medium - 1 and not me.bid(x)
        when: fit(x) and playing_points(x) >= response and hcp >= response - 2
        why: Shows the fit, in case partner has extra strength.

  - title: When partner must not be passed
    if: must_bid
    rules:
      - id: forced-support
        call: cheapest x
        if: >
          (known_fit(x) or partner.length(x).low >= 4) and level <= game_level(x)
          and (x > D or level <= 3 or cheapest(NT) > 3)
        when: fit(x)
        prefer: most cards(x)
        why: Has to bid, and shows support for partner's {x}.
      - id: forced-long-suit
        call: cheapest x
        if: playable(x) and level <= game_level(x) and (level <= 3 or x > D or cheapest(NT) > 3)
        when: length(x) >= 6 and unshown(x)
        prefer: longest
        why: Has to bid, and shows extra length in {x}.
      - id: forced-known-suit
        call: cheapest x
        if: contract.doubled and contract.artificial and me.length(x).min >= 5
        prefer: cheapest
        why: Our artificial bid has been doubled, so runs to a real suit.
      - id: forced-notrump
        call: cheapest NT
        if: level <= 3
        when: guarded and (covered or level == 3)
        why: Has to bid, and has no fit or extra length to show.
      - id: forced-double
        call: X
        if: not contract.artificial
        means: penalty
        why: The hand is ours, so they may not play undoubled.
      - id: forced-best-suit
        call: cheapest x
        if: playable(x) and (we.bid(x) or partner.length(x).low >= 4 or me.length(x).min >= 4)
        when: cards(x) >= 7 and length(x) >= 2 and level <= game_level(x)
        prefer: most 2 * cards(x) - 3 * level
        why: Has to bid, and chooses the suit in which we have the most cards.
      - id: forced-new-suit
        call: cheapest x
        if: playable(x) and level <= 3 + (x > D or contested)
        when: length(x) >= 4 and unshown(x)
        prefer: most 2 * length(x) - 3 * level, then cheapest
        why: Has to bid, and shows a suit that partner does not know about.
      - id: forced-cheap-notrump
        call: cheapest NT
        if: level <= 3 and not partner.means(stopper_ask)
        why: Has to bid, and has nothing better to say.
      - id: forced-any-suit
        call: cheapest x
        if: playable(x)
        when: length(x) >= 2
        prefer: most 2 * cards(x) - 3 * level
        why: Has to bid, and chooses the suit in which we have the most cards.
      - id: forced-last-notrump
        call: cheapest NT
        why: Has to bid, and has no suit left to offer.
      - id: forced-game-in-suit
        call: game x
        if: playable(x)
        prefer: most cards(x)
        why: Has to bid, and chooses the most likely game.

  - title: Passing
    rules:
      - id: pass-in-part-score
        call: P
        if: contract.ours
        why: Game is unlikely, and there is no better place to play.
      - id: pass
        call: P
        why: No call is both safe and useful with this hand.
