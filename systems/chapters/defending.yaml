# Our first call when they have opened with anything but one of a suit, or when both opponents have bid.

terms:
  # The points needed to come in at a level. When they have found a fit and stopped, partner has values too.
  entry(height): opening + 2 * (height - 2) - (if last_chance then 2 else 0)
  late_entry(height): >
    opening + 2 * max(height - 2, 0)
    - (if not their_fit then 0 else if last_chance and contract.level <= 2 then 4 else 1 + last_chance)

situations:
  - title: When they open 1NT
    after: [(1NT), (1NT) P (P)]
    rules:
      - id: against-1nt-double
        call: X
        when: hcp > max(lho.hcp.likely, rho.hcp.likely) and hcp >= opening + 3
        means: penalty
        why: A stronger hand than the opener's, which expects to defeat 1NT.
      - id: against-1nt-suit
        call: 2x
        when: >
          length(x) >= 6 and points >= opening - 2 - borrowed and decent(x)
          or length(x) == 5 and x > D and shortest <= 1 and good(x) and points >= opening - 1 - borrowed
        prefer: longest
        why: Competes with a long suit and a shapely hand.
      - id: against-1nt-pass
        call: P
        why: It takes shape or great strength to come in over a notrump opening.

  - title: When they pre-empt
    after: [(2x|3x|4x), (2x|3x|4x) P (P)]
    if: not contract.artificial
    rules:
      - id: against-preempt-game
        call: 4M
        if: cheapest(M) < 4
        when: length(M) >= 6 and good(M) and points > strong_double
        why: Needs so little from partner that it bids game at once.
      - id: against-preempt-notrump
        call: cheapest NT
        if: level <= 3
        when: >
          semi_balanced and stopper(x) and no_long_major and (length(x) >= 3 or not takeout_shape)
          and hcp in notrump_overcall.min + level - 2 .. notrump_overcall.max + 4 * (level - 2)
        why: Shows a strong hand with their suit stopped.
      - id: against-preempt-strong-double
        call: X
        when: hcp > strong_double
        means: takeout
        why: Too strong for an overcall, so doubles first.
      - id: against-preempt-major
        call: cheapest M
        if: level <= 4
        when: length(M) >= 5 and points >= entry(level) and (good(M) or length(M) >= 6 or points > entry(level) + 1)
        prefer: longest
        why: Shows a long suit, with the strength to bid it at this level.
      - id: against-preempt-double
        call: X
        when: hcp >= entry(level) - (length(x) <= 1) and length(x) <= 2 and takeout_shape and longest <= 5
        means: takeout
        why: A takeout double, which asks partner to choose one of the other suits.
      - id: against-preempt-minor
        call: cheapest m
        if: level <= 5
        when: >
          points >= entry(level)
          and (length(m) >= 6 or length(m) == 5 and good(m) and level <= 3 and hcp >= entry(level))
        prefer: longest
        why: Shows a long suit, with the strength to bid it at this level.
      - id: against-preempt-extras
        call: X
        when: hcp >= entry(level) + 4 and length(x) <= 3
        means: takeout
        why: A takeout double. The extra strength makes up for the imperfect shape.
      - id: against-preempt-pass
        call: P
        why: Not the strength or the shape to come in at this level.

  - title: Coming in late
    if: they.opened and not we.acted
    rules:
      - id: late-1nt
        call: 1NT
        when: balanced and hcp in notrump_overcall.min + 1 .. notrump_overcall.max and guarded
        why: Like a notrump opening, with their suits stopped.
      - id: late-double-of-notrump
        call: X
        if: >
          contract.strain(NT) and contract.level == 1 and count(s where theirs(s)) == 1 and lho.opened
          and lho.turns == 1
        when: hcp >= takeout_double and every(s where theirs(s), length(s) <= 2) and takeout_shape and longest <= 5
        means: takeout
        why: A takeout double of the suit that was opened.
      - id: late-one-level
        call: 1x
        if: not theirs(x)
        when: length(x) >= 5 and points in overcall.min + 1 .. overcall.max and overcall_suit(x)
        prefer: longest
        why: Competes for the contract, and suggests a lead.
      - id: late-double
        call: X
        if: >
          contract.level <= 3 and not contract.artificial and not contract.strain(NT) and not they.bid(NT)
          and count(s where unbid(s)) >= 2
        when: >
          hcp >= late_entry(level) and longest <= 5
          and every(s where contract.strain(s), length(s) <= 2 or not their_fit)
          and every(s where unbid(s), length(s) >= (if count(t where unbid(t)) == 2 then 4 else 3))
        means: takeout
        why: A takeout double, which asks partner to choose one of the unbid suits.
      - id: late-suit
        call: cheapest x
        if: not theirs(x) and level in 2..4 and (level < 4 or x > D)
        when: >
          length(x) >= 5 and points >= late_entry(level) and (length(x) >= 6 and decent(x)
          or level == 2 and their_fit and (good(x) or last_chance) or level == 2 and good(x) and not balanced)
        prefer: longest
        why: Shows a long suit, with the strength to bid it at this level.
      - id: late-freak
        call: cheapest x
        if: not theirs(x) and level in 4..5
        when: length(x) >= 6 and good(x) and longest + second_longest >= 11 and points >= opening + level - 1
        prefer: longest
        why: With so much shape, one side or the other will make a lot of tricks.
      - id: late-strong-double
        call: X
        if: contract.level <= 3 and not contract.artificial and not contract.strain(NT) and not they.bid(NT)
        when: hcp >= strong_double
        means: takeout
        why: Too strong to stay out, so doubles first.
      - id: late-very-strong
        call: X
        if: not contract.artificial and (contract.level >= 4 or they.bid(NT))
        when: hcp >= two_notrump.min
        means: penalty
        why: They cannot have the points for this contract.
