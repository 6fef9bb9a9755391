# When their opening is artificial. There is no suit to take out or to cue-bid, so we go by the strength that it shows.

meanings:
  general_values: Shows a balanced opening bid, or a very strong hand of any shape.

values:
  strong_opening: 15             # an opening that is usually this strong leaves us little hope of game
  values_double: 13..15          # a balanced hand that doubles a weaker one

terms:
  they_opened_strong:
    is: lho.opened and lho.hcp.low >= strong_opening or rho.opened and rho.hcp.low >= strong_opening
    explain: Their opening showed a strong hand.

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
        why: A weak jump overcall, which takes away their bidding room.
      - id: against-strong-overcall
        call: 1x
        when: length(x) >= 5 and points >= overcall.min and overcall_suit(x)
        prefer: longest
        why: An overcall, which gets in before they have named a suit and suggests a lead.
      - id: against-strong-two-level
        call: 2x
        if: cheapest(x) == 2
        when: length(x) >= 5 and points >= two_level_overcall and two_level_suit(x)
        prefer: longest
        why: An overcall, which gets in before they have named a suit and suggests a lead.
      - id: against-strong-double
        call: X
        when: hcp >= strong_double
        alert: a very strong hand
        means: general_values
        why: Doubles to say that the hand may be ours, in spite of their strong opening.
      - id: against-strong-pass          # worded in chapters/passes
        call: P
        why: Stays out. Coming in over a strong opening takes a suit worth bidding, or a very strong hand.

  - title: When they make a weak or limited artificial opening
    after: [(bid=artificial), (bid=artificial) P (bid=artificial), (bid=artificial) P (P)]
    if: not they_opened_strong and contract.level <= 4
    rules:
      - id: against-artificial-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 6 and good(M) and points > strong_double
        why: Bids game at once, needing very little from partner.
      - id: against-artificial-strong-double
        call: X
        when: hcp > strong_double
        alert: a balanced opening bid, or a very strong hand
        means: general_values
        why: Doubles to say that the hand may be ours. It is too strong for an overcall, and will bid again.
      - id: against-artificial-notrump
        call: cheapest NT
        if: level <= 2
        when: balanced and hcp in values_double.max + 1 .. strong_double and guarded
        why: A natural overcall, much like a strong notrump opening.
      - id: against-artificial-suit
        call: cheapest x
        if: not theirs(x) and level <= 4
        when: length(x) >= 5 and points >= entry(level) and (length(x) >= 6 or good(x) and level <= 3)
        prefer: longest
        why: A natural overcall, which competes for the contract in a long suit.
      - id: against-artificial-double
        call: X
        if: contract.level <= 2
        when: balanced and hcp in values_double
        alert: a balanced opening bid, or a very strong hand
        means: general_values
        why: Doubles to say that the hand may be ours. It promises no particular suit.
      - id: against-artificial-extras
        call: X
        when: hcp > values_double.max + contract.level - 1
        alert: a balanced opening bid, or a very strong hand
        means: general_values
        why: Doubles to say that the hand may be ours. It is too strong to pass, with no suit fit to bid.
      - id: against-artificial-pass      # worded in chapters/passes
        call: P
        why: Stays out. Coming in at this level takes a good hand, with a long suit or the strength to double.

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
        why: Bids game in a long suit, as partner's double has shown enough.
      - id: values-major-force
        call: jump M
        if: not theirs(M) and level <= 3
        when: length(M) >= 5 and our_hcp >= game
        forcing: game
        why: Offers a choice of games, in {M} or notrump.
      - id: values-notrump-game
        call: 3NT
        when: our_hcp in game .. small_slam - 1 and guarded and not too_many_points
        why: Bids game in notrump, as partner's double has shown enough.
      - id: values-leave-in
        call: P
        if: rho.passed and contract.strain(x)
        when: length(x) >= 4 and hcp >= response
        why: Leaves the double in, happy to defend against {x}.
      - id: values-long-suit
        call: cheapest x
        if: not theirs(x) and level <= 3
        when: length(x) >= 5 and points >= (if level <= 2 then response else limit_raise.min) and our_hcp < game
        prefer: longest
        why: Offers a suit to play in, without enough for game. It is long enough to compete in.
      - id: values-best-suit
        call: cheapest x
        if: rho.passed and not theirs(x) and not contract.strain(x)
        when: our_hcp < game
        prefer: longest, then cheapest
        why: Offers a suit to play in, without enough for game. It may be very weak, as the double cannot be left in.

  - title: The strong hand, after doubling an artificial opening
    if: me.means(general_values) and not partner.acted and contract.theirs and not contract.doubled
    rules:
      - id: values-then-game
        call: 3NT
        when: hcp >= strong_two and semi_balanced and guarded and no_long_major
        why: Bids game in notrump, hoping for only a little from partner.
      - id: values-then-notrump
        call: 2NT
        when: hcp > strong_double and balanced and guarded and no_long_major
        why: Doubling first and then bidding notrump describes a hand too strong to bid it at once.
      - id: values-then-suit
        call: cheapest x
        if: not theirs(x) and level <= 4
        when: length(x) >= 5 and hcp > strong_double
        prefer: longest
        why: Doubling first and then naming a suit describes a hand too strong to overcall.
      - id: values-then-double
        call: X
        when: hcp > strong_double
        means: takeout
        why: Doubles again for takeout, to show the very strong hand.
