# Precision: when the opponents bid over the strong 1C. A positive response is as before, and the weaker hands divide
# between a pass and a double.

meanings:
  some_values: Shows the top of a negative response, in any shape.

situations:
  - title: Responding when they overcall the strong club
    after: 1C=strong_club (bid)
    rules:
      - id: club-contested-major
        call: cheapest M
        if: not theirs(M) and level <= 4
        when: length(M) >= 5 and hcp >= positive
        prefer: longest
        forcing: game
        why: A positive response in a long major.
      - id: club-trap-pass
        call: P
        if: natural_contract(x) and contract.level in 2..3
        when: stack(x) and hcp >= semi_positive.min
        why: Waits, as partner gets another turn. It hopes for a reopening double, to leave in for penalties.
      - id: club-contested-notrump
        call: cheapest NT
        if: level <= 3
        when: hcp >= positive and guarded and semi_balanced
        forcing: game
        why: A positive response, which suggests notrump in spite of their overcall.
      - id: club-contested-minor
        call: cheapest m
        if: not theirs(m) and level <= 3
        when: length(m) >= 5 and hcp >= positive
        prefer: longest
        forcing: game
        why: A positive response in a long minor.
      - id: club-contested-cue-bid
        call: 2x
        if: theirs(x)
        when: hcp >= positive
        forcing: game
        alert: a positive response with no suit to bid
        why: A cue bid, which is the positive response for a hand that cannot bid a suit or notrump.
      - id: club-contested-double
        call: X
        if: contract.level == 1
        when: hcp in semi_positive
        alert: the top of a negative
        means: [takeout, some_values]
        why: Doubles to show a few values, too many to pass and too few to promise game. It is not for penalties.
      - id: club-contested-high-double
        call: X
        if: contract.level in 2..3
        when: hcp > semi_positive.min
        alert: some strength, with no suit to bid
        means: [takeout, some_values]
        why: A takeout double. It is too strong to pass, so asks partner to describe the hand.
      - id: club-contested-penalty
        call: X
        when: hcp >= positive
        means: penalty
        why: A penalty double, as we hold most of the points.
      - id: club-contested-pass
        call: P
        why: Waits, as partner gets another turn. It is too weak to act at this level.

  - title: Opener, facing a positive with no long suit
    after: 1C=strong_club (bid) 1NT|2NT|bid=artificial (*)
    if: partner.game_forcing
    rules:
      - id: club-contested-show-major
        call: cheapest M
        if: not theirs(M) and level <= 3
        when: length(M) >= 4
        prefer: longest, then cheapest
        why: Looks for a fit in {M}.
      - id: club-contested-show-minor
        call: cheapest m
        if: not theirs(m) and level <= 3
        when: length(m) >= 5 and (not balanced or not guarded)
        prefer: longest
        why: Names a real suit, as 1♣ was artificial.

  - title: Opener, facing the double
    if: me.means(strong_club) and partner.means(some_values) and (rho.passed or rho.redoubled)
    rules:
      - id: club-leave-in
        call: P
        if: contract.strain(x) and contract.level >= 2 and not contract.redoubled
        when: length(x) >= 4 and trump_tricks(x) >= 2
        why: Turns the double into a penalty double, as defending looks best.
      - id: club-doubled-major-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 6 and together(M) >= game and not slam_values(M)
        why: Bids game in a long suit, as partner's double has shown enough.
      - id: club-doubled-force
        call: jump M
        if: not theirs(M) and level <= 3
        when: length(M) >= 5 and our_hcp >= game
        prefer: longest
        forcing: game
        why: Jumps in the real suit, as partner's values are enough for game.
      - id: club-doubled-3nt
        call: 3NT
        when: our_hcp in game .. small_slam - 1 and guarded
        why: Bids game in notrump, as partner's double has shown enough.
      - id: club-doubled-major
        call: cheapest M
        if: not theirs(M)
        when: length(M) >= 5 and our_hcp < game
        prefer: longest
        why: Answers the double by naming a real suit.
      - id: club-doubled-notrump
        call: cheapest NT
        if: level <= 3
        when: balanced and guarded and our_hcp < game
        why: Answers the double by suggesting notrump.
      - id: club-doubled-suit
        call: cheapest x
        if: not theirs(x)
        when: length(x) >= 4 and our_hcp < game
        prefer: longest, then cheapest
        why: Answers the double by naming a real suit. Four cards will do, for want of better.

  - title: Opener, when they hold the contract and partner is weak
    if: me.means(strong_club) and contract.theirs and not contract.doubled and not we.game_forcing
    rules:
      - id: club-compete-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 6 and good(M) and playing_points(M) >= club_game_force
        why: Bids game in a long suit, hoping for only a little from partner.
      - id: club-compete-notrump
        call: cheapest NT
        if: level <= 2
        when: balanced and guarded and hcp >= (if level == 1 then strong_club + 1 else club_two_notrump.min)
        why: Competes in notrump, with more than a minimum for the strong club.
      - id: club-compete-strong-double
        call: X
        if: contract.level <= 3
        when: hcp >= club_two_notrump.min
        means: takeout
        why: A takeout double, which asks partner to choose how we compete. With this much strength, any shape will do.
      - id: club-compete-suit
        call: cheapest x
        if: not theirs(x) and level <= 3
        when: length(x) >= (if level <= 2 then 5 else 6) and (not balanced or major(x))
        prefer: longest
        why: Competes in a real suit, as 1♣ was artificial.
      - id: club-compete-double
        call: X
        if: contract.level <= 3 and contract.strain(x)
        when: length(x) <= 2 and takeout_shape
        means: takeout
        why: A takeout double, which asks partner to choose how we compete. It has support for the other suits.
      - id: club-compete-pass
        call: P
        if: not partner.acted or partner.means(negative)
        when: hcp < club_two_notrump.min and longest <= 5
        why: Will not go on alone, as partner may have nothing and no bid suits this hand.
