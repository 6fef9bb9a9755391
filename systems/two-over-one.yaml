format: 1
name: Two over one
description: The modern club system, in which a two-over-one response forces to game, with key cards and splinters.
extends: sayc

carding:
  from_length: {suit: third and fifth, notrump: fourth best}
  from_four_small: {suit: as from length, notrump: second}

conventions:
  roman-key-card: on
  splinters: on
  two-over-one-game-force: on
  forcing-notrump: on
  inverted-minors: on
  new-minor-forcing: on
  reverse-drury: on
  bergen-raises: off
  off-shape-notrump: on
  smolen: on
  texas: on
  garbage-stayman: on
  lebensohl: on
  support-doubles: on
  responsive-doubles: on
  limit-cue-bids: on
  ogust: off
  multi-2d: off

values:
  two_notrump_response: 11..12
  three_notrump_response: 13..15
  highest_jump_shift: 2          # a two-over-one forces to game already, and leaves more room
  good_weak_two: 8
  notrump_slam: small_slam - 1

# The style is a little lighter than the Yellow Card's, above all in the majors.
terms:
  meets_rule_of_twenty:
    is: >
      hcp + longest + second_longest
      >= (if no_long_major or longest == 6 and second_longest <= 3 then rule_of_twenty else rule_of_twenty - 1)
    explain: >
      High cards and the two longest suits add up to enough to open. A long major may be a point short, unless the hand
      has the shape for a weak two.
  caution:
    is: not we.vulnerable and partner.limited and not me.opened
    explain: >
      What a hand wants in reserve before it invites. In two-over-one, responder wants a point when not vulnerable.

changes:
  - after: open-2c
    id: open-2c-with-aces
    call: 2C
    when: hcp == strong_two - 1 and aces >= 3 and not balanced and not no_long_major
    forcing: round
    alert: a very strong hand, any shape
    why: The strongest opening, with game in sight. It says nothing about clubs.
  - remove: [rebid-jump-reverse, over-1nt-jump-reverse]
  # After 2C, only the second negative can stop below game.
  - replace: 2c-second-suit
    forcing: game
  - replace: 2c-no-fit
    forcing: game
  - replace: 2c-repeat-major
    forcing: game

  - before: correct-to-major
    id: flat-hand-stays-in-notrump
    call: P
    if: partner_chose_3nt and me.bid_first(NT) and partner.length(M).min == 5 and rho.passed
    when: shortest == 3 and length(M) == 3
    why: Stays in notrump, as a flat hand can ruff nothing.

  - before: rebid-five-cards
    id: rebid-notrump-with-singleton
    call: 1NT
    if: rebid_due and minor(x)
    when: hcp in notrump_rebid and length(x) == 5 and not good(x) and guarded and no_major_fit
    why: Limits the hand, although its shape is not ideal for notrump. The {x} are too poor to repeat.

  # A major is shown before diamonds, and 2NT over a minor only invites.
  - replace: passed-four-card-suit
    prefer: most length(y) + major(y), then lower
  - remove: respond-up-the-line
  - replace: respond-2nt
    forcing:
    means: invitation
    why: Invites game in notrump, with no four-card major to bid.
