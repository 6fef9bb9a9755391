format: 1
name: SAYC
description: Standard American Yellow Card, with its conventions.
extends: standard

carding:
  from_three_small: {suit: low, notrump: top}
  from_four_small: second

conventions:
  revaluation: on
  strong-three-notrump: on
  jacoby-transfers: on
  stayman-double: on
  notrump-runout: on
  second-negative: on
  gerber: on
  grand-slam-force: on
  king-ask: on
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
  sos-redouble: on
  cue-bid-raises: on
  michaels: on
  unusual-notrump: on
  weak-jump-overcalls: on
  cappelletti: on
  preempt-defence: on

values:
  preempt: 5..11
  rule_of_twenty: 20             # high cards plus the two longest suits, to open
  rule_of_fifteen: 15            # high cards plus spades, to open a borderline hand in fourth seat
  two_over_one: 10
  overcall: 8..19
  two_notrump_response: 13..15
  three_notrump_response: 16..18
  three_notrump_over_major: 15..17
  balancing_notrump: 10..15

terms:
  meets_rule_of_twenty:
    is: hcp + longest + second_longest >= rule_of_twenty
    explain: High cards and the two longest suits add up to enough to open.
  meets_rule_of_fifteen:
    is: hcp + spades >= rule_of_fifteen
    explain: High cards and spades add up to enough to open in fourth seat.
  third_seat_opening:
    is: seat == 3 and hcp >= opening - 1 and some(s, length(s) >= 4 and good(s))
    explain: A point short of an opening bid, in third seat and with a good suit.
  opening_hand:
    is: >
      hcp >= opening_hcp and (if seat == 4 then hcp > opening or meets_rule_of_fifteen else hcp >= opening
      or meets_rule_of_twenty or third_seat_opening)
    say: opening values
    deny: less than opening values
    explain: >
      {opening} HCP; or a little less with long suits, with a good suit in third seat, or with spades in fourth.
  weak_two_suit(suit):
    is: >
      top5(suit) >= 2 or top3(suit) >= 1 and (not we.vulnerable or hcp >= constructive_values)
      or worth_preempting_on_shape(suit)
    say: reasonable {suit}
    explain: Good enough for a weak two at this vulnerability.
  no_major_to_lose(suit):
    is: >
      no_major_beside(suit) or seat == 3 or major(suit) and good(suit)
      and every(s where major(s) and s != suit, length(s) == 4 and top3(s) == 0)
    say: no good four-card major on the side
    deny: a four-card major on the side
    explain: A weak two denies a side major, unless partner has passed, or that major is poor and this one good.
  three_will_do(suit):
    is: minor(suit) and length(suit) == 8 and seat <= 2 and (we.vulnerable or shortest >= 1)
    explain: Before partner has spoken, an eight-card minor stays below 3NT unless it has a void and is not vulnerable.
  two_level_response:
    is: hcp >= two_over_one and (points > two_over_one or not balanced) or points >= opening
    explain: Enough for a new suit at the two level.

changes:
  - replace: open-2c
    when: >
      hcp >= strong_two or points > strong_two + 1 and longest >= 7 or points >= strong_two
      and some(s where major(s), length(s) >= 6 and top_honours(s))
  - remove: open-better-minor
  - replace: open-weak-two
    when: length(x) == 6 and hcp in preempt and not opening_hand and weak_two_suit(x) and no_major_to_lose(x)
  - replace: open-three
    when: >
      (length(x) == 7 or three_will_do(x)) and hcp in preempt.min .. preempt.max - 1 and preempt_suit(x)
      and (no_major_beside(x) or minor(x) or seat == 3)
  - replace: open-four
    when: length(x) >= 8 and hcp in preempt and decent(x) and (major(x) or hcp < opening_hcp and not three_will_do(x))

  - before: rebid-reverse
    id: rebid-jump-reverse
    call: 3z
    if: reverses(z, x) and partner.level == 1 and not contested
    when: length(z) >= 4 and length(x) > length(z) and hcp >= maximum and no_major_fit
    forcing: game
    why: A jump in a second suit, with enough for game facing any response.
  - before: over-1nt-reverse
    id: over-1nt-jump-reverse
    call: 3y
    if: y > x and not contested
    when: length(y) >= 4 and length(x) >= 5 and hcp >= maximum and not semi_balanced
    forcing: game
    why: A jump in a second suit, with enough for game facing any response.

  - replace: overcall-1nt
    when: (balanced or shape in (5422) and no_long_major) and hcp in notrump_overcall and stopper(x)
  - replace: overcall-major
    when: >
      length(M) >= 5 and points in overcall.min - borrowed .. overcall.max and (overcall_suit(M) or last_chance)
      and (hcp >= overcall.min - borrowed or longest + second_longest >= 10 or length(M) >= 6)
  - replace: takeout-double
    when: >
      takeout_of(x) and not minor_to_overcall
      and (points >= takeout_double - borrowed or length(x) <= 1 and hcp >= takeout_double - 1)

  # A raise to game is a pre-empt; a strong hand goes by way of another suit.
  - replace: game-raise
    when: hcp in 2 .. limit_raise.min - 1 and (length(M) >= 5 or length(M) == 4 and raise_points(M) > limit_raise.max)
    why: Raises to game on shape rather than high cards. It shuts the opponents out.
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
    why: Looks for a fit in diamonds, and keeps the bidding low. Four-card suits are bid from the bottom up.
  - replace: respond-2nt
    if: minor(x)
    when: flat_for_notrump and hcp in two_notrump_response
    means:
    forcing: game
    why: A natural jump, with enough for game, which leaves room to find the best one.
  - replace: respond-3nt
    when: >
      flat_for_notrump and longest == 4
      and (minor(x) and hcp in three_notrump_response or major(x) and hcp in three_notrump_over_major)
  - replace: minor-raise
    when: >
      length(x) >= (if x == D then 4 else 5) and sure_cards(x) >= 7 and points in response .. limit_raise.min
      and shortest <= 2
  - replace: minor-limit-raise
    when: length(x) >= 4 and sure_cards(x) >= 7 and hcp <= limit_raise.max and points > limit_raise.min
  - replace: respond-1nt
    when: points in response .. opening - 1 and hcp <= one_notrump_response.max and (hcp >= response or longest >= 7)
  - before: respond-waiting
    id: respond-pass-on-length
    call: P
    when: hcp < response
    why: Too few high cards for 1NT, and no suit that can be bid at the one level.
