format: 1
name: Precision
description: A strong club system. 1♣ is any hand of 16 HCP or more, so every other opening is limited.
extends: sayc
replaces: [multi-2d, flannery, kokish-relay, walsh, transfer-responses]

carding:
  from_ace_king: king
  from_length: {suit: third and fifth, notrump: fourth best}
  from_four_small: {suit: as from length, notrump: second}

values:
  strong_club: 16
  limited_opening: 11 .. strong_club - 1
  one_notrump: 13 .. strong_club - 1
  notrump_rebid: limited_opening
  positive: 8                    # high cards to force to game facing 1C, and to answer a limited opening without a fit

terms:
  opening_hand:
    is: >
      hcp >= opening or hcp >= limited_opening.min and (if seat == 4 then hcp + spades >= rule_of_fifteen else longest
      >= 5 or shortest <= 1)
    say: opening values
    deny: less than opening values
    explain: Enough to open one of a suit.
  limited_reverse:
    is: hcp >= limited_opening.max - 1 and points > limited_opening.max and not semi_balanced
    explain: A maximum with a short suit, which is enough for a reverse.
  limited_hand:
    is: opening_hand and hcp in limited_opening
    explain: An opening bid that is too weak for the strong club.

conventions:
  second-negative: off
  strong-three-notrump: off
  roman-key-card: on
  splinters: on
  new-minor-forcing: on
  smolen: on
  texas: on
  garbage-stayman: on
  lebensohl: on
  support-doubles: on
  responsive-doubles: on

include:
  - chapters/precision-one-club
  - chapters/precision-one-club-contested
  - chapters/precision-limited
  - chapters/precision-two-clubs
  - chapters/precision-two-diamonds

changes:
  - remove: [open-2nt, open-2c, open-1c]
  - before: open-1nt
    id: open-strong-club
    call: 1C
    when: hcp >= strong_club
    forcing: round
    alert: a strong hand, any shape
    means: strong_club
    why: The strong club, with which every strong hand starts. It says nothing about clubs.
  - replace: open-1nt
    when: balanced and hcp in one_notrump and no_long_major
  - replace: open-weak-two
    if: seat < 4 and major(x)
  - replace: open-major
    when: limited_hand and length(M) >= 5
    prefer: longest
    why: A natural opening, and a limited one, as a strong hand would open 1♣.
  - before: open-1d
    id: open-natural-2c
    call: 2C
    when: limited_hand and clubs >= 6
    means: long_clubs
    why: A natural, limited opening. Clubs must start at the two level, as 1♣ would be strong.
  - before: open-1d
    id: open-three-suiter
    call: 2D
    when: limited_hand and diamonds <= 1
    alert: three suits, short in diamonds
    passable: yes
    means: three_suiter
    why: A limited opening that is too short in diamonds for 1♦. It offers the other three suits.
  - replace: open-1d
    when: limited_hand and diamonds >= 2
    why: The catch-all opening, for a limited hand that fits no other bid. The diamonds may be short.
  - replace: game-raise
    why: Raises straight to game, to make it or to shut the opponents out. This hand relies on its long trumps.

  # A limited hand cannot hold the usual strength for a reverse, so it reverses with a maximum.
  - replace: rebid-reverse
    when: length(z) >= 4 and length(x) > length(z) and limited_reverse and no_major_fit
  - replace: over-1nt-reverse
    when: length(y) >= 4 and length(x) >= 5 and limited_reverse
