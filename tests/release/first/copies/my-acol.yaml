format: 1
name: Acol
description: Modern Acol, with a weak notrump, four-card majors and three weak twos.
extends: standard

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
    why: Opens the longest suit, and the higher of two equally long ones.
  - replace: open-better-minor
    id: open-four-card-major
    call: 1M
    when: opening_hand and length(M) == 4 and (balanced or points >= medium)
    prefer: lower
    why: Opens a four-card major, planning to rebid in notrump.
  - replace: open-1d
    when: opening_hand and diamonds == 4
    why: Opens a four-card minor, leaving room to find a fit in a major.
  - replace: open-1c
    when: opening_hand and clubs == 4
    why: Opens a four-card minor, leaving room to find a fit in a major.

  # A raise promises four trumps, but three will do when there is a short suit and nothing better.
  - before: respond-1nt
    id: three-card-raise
    call: 2x
    if: x > D
    when: length(x) == 3 and shortest <= 2 and points in simple_raise
    why: Raises with three trumps and a short suit, rather than bid notrump.
  - before: contested-1nt
    id: contested-three-card-raise
    call: 2x
    if: x > D
    when: length(x) == 3 and points in response + 1 .. limit_raise.min
    why: Raises with three trumps, as partner often has five and there may be no later chance.
