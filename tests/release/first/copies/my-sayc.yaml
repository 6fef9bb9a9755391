format: 1
name: SAYC
description: Standard American Yellow Card, with its conventions.
extends: standard

conventions:
  revaluation: on
  jacoby-transfers: on
  stayman: on
  stayman-double: on
  notrump-runout: on
  second-negative: on
  gerber: on
  quantitative: on
  grand-slam-force: on
  king-ask: on
  blackwood: on
  control-bids: on
  jacoby-2nt: on
  strong-jump-shifts: on
  fourth-suit-forcing: on
  weak-two-ask: on
  negative-doubles: on
  reopening-doubles: on
  balancing-doubles: on
  jordan-2nt: on
  redouble: on
  cue-bid-raises: on
  michaels: on
  unusual-notrump: on
  weak-jump-overcalls: on
  notrump-defence: on
  preempt-defence: on

values:
  preempt: 5..11
  rule_of_twenty: 20             # high cards plus the two longest suits, to open
  rule_of_fifteen: 15            # high cards plus spades, to open a borderline hand in fourth seat
  two_over_one: 10
  overcall: 8..19
  two_notrump_response: 13..15
  three_notrump_response: 16..18

terms:
  opening_hand:
    is: >
      hcp >= opening_hcp and (
        if seat == 4 then hcp + spades >= rule_of_fifteen or hcp > opening
        else hcp >= opening or hcp + longest + second_longest >= rule_of_twenty
             or seat == 3 and hcp >= opening - 1 and some(s, length(s) >= 4 and good(s)))
    say: opening values
  weak_two_suit(suit):
    is: decent(suit) or not we.vulnerable and top5(suit) >= 2
    say: good enough {suit} for the vulnerability
  two_level_response: hcp >= two_over_one and (points > two_over_one or not balanced) or points >= opening
  overcall_suit(suit):
    is: top5(suit) >= 2 and hcp(suit) >= 2 or top3(suit) >= 1 and hcp >= overcall.min or hcp >= opening_hcp
    say: a suit good enough for the hand

changes:
  - replace: open-2c
    when: >
      hcp >= strong_two or points >= strong_two + 2 and hcp >= two_notrump.min - 2 and longest >= 7
      or points >= strong_two and some(s where s > D, length(s) >= 6 and top3(s) == 3)
  - remove: open-better-minor
  - replace: open-weak-two
    when: >
      length(x) == 6 and hcp in preempt and not opening_hand and weak_two_suit(x) and (no_major_beside(x) or seat == 3)
  - replace: open-three
    when: >
      length(x) == 7 and hcp in preempt.min .. preempt.max - 1 and decent(x)
      and (no_major_beside(x) or x < H or seat == 3)
  - replace: open-four
    when: length(x) >= 8 and hcp in preempt.min .. preempt.max - 2 * (x < H) and decent(x)

  # A raise to game is a pre-empt; a strong hand goes by way of another suit.
  - replace: game-raise
    when: length(M) >= 5 and hcp < limit_raise.min and hcp > 1
    why: Bids game at once on shape, to shut the opponents out.
  - replace: simple-raise
    when: support(M) and raise_points(M) in simple_raise and length(M) <= 4
  - replace: limit-raise
    when: >
      support(M) and raise_points(M) >= limit_raise.min and (raise_points(M) <= limit_raise.max or me.passed_hand)
      and (length(M) <= 4 or hcp >= limit_raise.min)

  # Four-card suits are bid up the line, and notrump jumps are strong.
  - before: respond-major
    id: respond-up-the-line
    call: 1D
    when: >
      diamonds >= 4 and points >= response and no_long_major
      and (shortest <= 2 or hcp in one_notrump_response.max + 1 .. two_notrump_response.min - 1)
    forcing: round
    why: Bids four-card suits from the bottom up, so that no fit is missed.
  - replace: respond-2nt
    if: x < H
    when: flat_for_notrump and hcp in two_notrump_response
    means:
    forcing: game
    why: Enough for game, with no major to show.
  - replace: respond-3nt
    when: flat_for_notrump and hcp in three_notrump_response
  - replace: minor-raise
    when: length(x) >= (if x == D then 4 else 5) and points in response .. limit_raise.min and shortest <= 2
  - replace: minor-limit-raise
    when: length(x) >= 4 and hcp <= limit_raise.max and points > limit_raise.min + (shortest == 3)
  - replace: respond-1nt
    when: points in response .. one_notrump_response.max + 1
