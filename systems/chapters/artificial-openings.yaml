# When their opening is artificial. There is no suit to take out or to cue-bid, so we go by the strength that it shows.

meanings:
  general_values: Shows a balanced opening bid, or a very strong hand of any shape.

values:
  strong_opening: 15             # an opening that is usually this strong leaves us little hope of game
  values_double: 13..15          # a balanced hand that doubles a weaker one

terms:
  they_opened_strong: lho.opened and lho.hcp.low >= strong_opening or rho.opened and rho.hcp.low >= strong_opening

situations:
  - title: When they open a strong club
    after: [(bid=artificial), (bid=artificial) P (bid=artificial)]
    if: they_opened_strong and contract.level == 1
    rules:
      - id: against-strong-preempt
        call: 3x
        when: length(x) >= 7 and hcp in preempt and decent(x)
        means: preempt
        why: A pre-empt, before they have named a suit.
      - id: against-strong-jump
        call: 2x
        if: cheapest(x) == 1
        when: length(x) >= 6 and hcp in preempt and decent(x)
        means: preempt
        why: A pre-empt, before they have named a suit.
      - id: against-strong-overcall
        call: 1x
        when: length(x) >= 5 and points >= overcall.min and overcall_suit(x)
        prefer: longest
        why: Competes before they have named a suit, and suggests a lead.
      - id: against-strong-two-level
        call: 2x
        if: cheapest(x) == 2
        when: length(x) >= 5 and points >= two_level_overcall and two_level_suit(x)
        prefer: longest
        why: Competes before they have named a suit, and suggests a lead.
      - id: against-strong-double
        call: X
        when: hcp >= strong_double
        alert: a very strong hand
        means: general_values
        why: The hand may be ours in spite of their strong opening.
      - id: against-strong-pass
        call: P
        why: Not the suit or the strength to come in over a strong opening.

  - title: When they make a weak or limited artificial opening
    after: [(bid=artificial), (bid=artificial) P (bid=artificial), (bid=artificial) P (P)]
    if: not they_opened_strong and contract.level <= 4
    rules:
      - id: against-artificial-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 6 and good(M) and points > strong_double
        why: Needs so little from partner that it bids game at once.
      - id: against-artificial-strong-double
        call: X
        when: hcp > strong_double
        alert: a balanced opening bid, or a very strong hand
        means: general_values
        why: Too strong for an overcall, so doubles first and bids again.
      - id: against-artificial-notrump
        call: cheapest NT
        if: level <= 2
        when: balanced and hcp in values_double.max + 1 .. strong_double and guarded
        why: Like a strong notrump opening.
      - id: against-artificial-suit
        call: cheapest x
        if: not theirs(x) and level <= 4
        when: length(x) >= 5 and points >= entry(level) and (length(x) >= 6 or good(x) and level <= 3)
        prefer: longest
        why: Shows a long suit, with the strength to bid it at this level.
      - id: against-artificial-double
        call: X
        if: contract.level <= 2
        when: balanced and hcp in values_double
        alert: a balanced opening bid, or a very strong hand
        means: general_values
        why: Tells partner that the hand may be ours. It says nothing about the suit doubled.
      - id: against-artificial-extras
        call: X
        when: hcp > values_double.max + contract.level - 1
        alert: a balanced opening bid, or a very strong hand
        means: general_values
        why: Too strong to pass, with no suit that is fit to bid.
      - id: against-artificial-pass
        call: P
        why: Not the strength or the shape to come in over their artificial bid.

  - title: Notrump over an artificial opening is answered like our own
    after: [(1x=artificial) 1NT (P), (1x=artificial) P (1y=artificial) 1NT (P)]
    as_after: 1NT (P)

  - title: Two notrump over an artificial opening is answered like our own
    after: [(2x=artificial) 2NT (P), (2x=artificial) P (2y=artificial) 2NT (P)]
    as_after: 2NT (P)

  - title: Answering the double of an artificial opening
    if: partner.means(general_values) and not contract.redoubled
    rules:
      - id: values-major-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 6 and together(M) >= game
        why: Partner's double is enough for game in this long suit.
      - id: values-major-force
        call: jump M
        if: not theirs(M) and level <= 3
        when: length(M) >= 5 and our_hcp >= game
        forcing: game
        why: There is enough for game, so offers a choice between {M} and notrump.
      - id: values-notrump-game
        call: 3NT
        when: our_hcp in game .. small_slam - 1 and guarded
        why: Partner's double is enough for game.
      - id: values-leave-in
        call: P
        if: rho.passed and contract.strain(x)
        when: length(x) >= 4 and hcp >= response
        why: Has length in {x} and some strength, so is happy to defend.
      - id: values-long-suit
        call: cheapest x
        if: not theirs(x) and level <= 3
        when: length(x) >= 5 and points >= (if level <= 2 then response else limit_raise.min) and our_hcp < game
        prefer: longest
        why: Competes in a long suit, without enough for game.
      - id: values-best-suit
        call: cheapest x
        if: rho.passed and not theirs(x) and not contract.strain(x)
        when: our_hcp < game
        prefer: longest, then cheapest
        why: Cannot leave the double in, so bids this hand's best suit.

  - title: The strong hand, after doubling an artificial opening
    if: me.means(general_values) and not partner.acted and contract.theirs and not contract.doubled
    rules:
      - id: values-then-game
        call: 3NT
        when: hcp >= strong_two and semi_balanced and guarded and no_long_major
        why: Needs next to nothing from partner for game.
      - id: values-then-notrump
        call: 2NT
        when: hcp > strong_double and balanced and guarded and no_long_major
        why: Shows a hand that was too strong to bid notrump at once.
      - id: values-then-suit
        call: cheapest x
        if: not theirs(x) and level <= 4
        when: length(x) >= 5 and hcp > strong_double
        prefer: longest
        why: Shows a hand that was too strong to overcall.
      - id: values-then-double
        call: X
        when: hcp > strong_double
        means: takeout
        why: Doubles again for takeout, to show the very strong hand.
