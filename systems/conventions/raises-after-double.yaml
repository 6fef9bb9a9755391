name: Raises after a double
description: >
  Over their double of a major, 2♣ is a constructive raise with three trumps, 2♦ a limit raise, and two of the major
  weak.
group: Majors
also_called: [BROMAD, Bergen over a double]
comes_before: [jordan-2nt, redouble]

include:
  - chapters/lead-directing-doubles

values:
  two_club_raise: response + 1 .. simple_raise.max
  two_diamond_raise: limit_raise

meanings:
  raise_over_double: A raise with three trumps.

situations:
  - title: Raises after a double
    after: 1M=natural (X)
    if: not me.passed_hand
    rules:
      - id: club-raise-over-double
        call: 2C
        when: length(M) == 3 and raise_points(M) in two_club_raise
        forcing: round
        alert: a raise with three trumps
        means: raise_over_double
        agrees: M
        why: Raises {M} with real values, as the direct raise would be weak. It says nothing about clubs.
      - id: diamond-raise-over-double
        call: 2D
        when: length(M) == 3 and raise_points(M) in two_diamond_raise
        forcing: round
        alert: a raise with three trumps
        means: raise_over_double
        agrees: M
        why: Raises {M} with real values, as the direct raise would be weak. It says nothing about diamonds.
      - id: weak-raise-over-double
        call: 2M
        when: length(M) == 3 and raise_points(M) in light_response .. response
        agrees: M
        why: A weak raise, which takes bidding room from the opponents.

  - title: Answering a raise after their double
    if: partner.means(raise_over_double) and agreed(M) and not contract.theirs
    rules:
      - id: raise-over-double-stop
        call: 2M
        when: together(M) < game - 1
        means: sign_off
        why: Returns to {M}, with too little to look for game.
