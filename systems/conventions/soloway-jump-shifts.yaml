name: Soloway jump shifts
description: A strong jump shift shows one strong suit, a balanced hand, or support for opener, and never a second suit.
group: Jump shifts
needs: [strong-jump-shifts]
comes_before: [two-over-one-game-force]

meanings:
  soloway_shortness: Has support for opener's suit, and a singleton or void in this one.

situations:
  - title: The Soloway jump shift
    after: 1x=ordinary (P)
    if: not me.passed_hand
    rules:
      - id: soloway-jump-shift
        call: jump y
        when: >
          length(y) >= 5 and good(y) and points >= jump_shift and no_third_suit(x, y) and (length(x) >= 4 or balanced
          and hcp > jump_shift)
        forcing: game
        why: A strong jump shift, which suggests a slam with support for partner or with a balanced hand.

  - title: Responder's rebid after a Soloway jump shift
    after: 1x=ordinary (P) jump y (P) bid (P)
    if: me.game_forcing and not agreed(y) and not game_reached
    rules:
      - id: soloway-shortness
        call: cheapest z
        if: unbid(z) and level <= 4
        when: length(x) >= 4 and length(z) <= 1
        forcing: round
        alert: support, with a singleton or void
        means: [soloway_shortness, slam_try]
        agrees: x
        why: Shows support for partner's {x} and names a short suit, as the jump denied a second suit.
      - id: soloway-support
        call: cheapest x
        if: level <= 4
        when: length(x) >= 4
        means: slam_try
        agrees: x
        why: Shows that the jump was made with support for partner's {x}, and no singleton.
      - id: soloway-one-suit
        call: cheapest y
        when: length(y) >= 6 and not slam_values(y)
        why: Shows that the jump was made with one strong suit.

changes:
  - replace: strong-jump-shift
    if: level <= 3
