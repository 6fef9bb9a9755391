format: 1
name: Acol
description: Modern Acol, with a weak notrump, four-card majors and three weak twos.
extends: standard

carding:
  from_three_small: middle
  from_four_small: second

conventions:
  revaluation: on
  jacoby-transfers: on
  notrump-runout: on
  negative-doubles: on
  reopening-doubles: on
  fourth-suit-forcing: on
  weak-two-ask: on
  weak-jump-overcalls: on
  cue-bid-raises: on

values:
  one_notrump: 12..14
  two_notrump: 20..22
  strong_two: 23
  one_notrump_response: response..9

changes:
  # Open the longest suit. With two four-card suits a major comes first, and hearts before spades.
  - replace: open-major
    call: 1x
    when: opening_hand and length(x) >= 5
    prefer: longest, then higher
    why: Opens the longest suit.
  - replace: open-better-minor
    id: open-four-card-major
    call: 1M
    when: opening_hand and length(M) == 4 and (balanced or points >= medium)
    prefer: lower
    why: Opens a four-card major. With no five-card suit, a major comes before a minor, and hearts before spades.
  - replace: open-1d
    when: opening_hand and diamonds == 4
    why: Opens a four-card minor, as the hand has no longer suit.
  - replace: open-1c
    when: opening_hand and clubs == 4
    why: Opens a four-card minor, as the hand has no longer suit.

  # A raise promises four trumps, but three will do when there is a short suit and nothing better.
  - before: respond-1nt
    id: three-card-raise
    call: 2x
    if: major(x)
    when: length(x) == 3 and shortest <= 2 and points in simple_raise
    why: Raises partner's {x} with only three trumps, as a short suit makes that better than notrump.
  - before: contested-double-notrump
    id: contested-three-card-raise
    call: 2x
    if: major(x)
    when: length(x) == 3 and no_major_beside(x) and points in response + 1 .. limit_raise.min
    why: Raises partner's {x} with only three trumps, as there may be no later chance.

roles:
  - for: open-major
    when: longest == second_longest
    why: Opens the higher of two suits that are equally long.
  - call: 1M
    if: not we.acted and not contested
    why: Opens a major, which may be only four cards long.
  - call: 1m
    if: not we.acted and not contested
    why: Opens a minor, which is always a real suit.
  - call: 2M
    if: partner.opened and partner.actions == 1 and partner.just_bid(M) and not me.acted
    why: A simple raise of partner's {M}, for which three trumps may do.
