# When we have bid three suits, the fourth is artificial: it forces to game and asks opener to describe the hand.

situations:
  - title: Fourth suit forcing
    after: 1x (P) cheapest y (P) cheapest z (P)
    if: not me.passed_hand and not we.artificial and contract.level <= 2
    rules:
      - id: fourth-suit
        call: any w
        if: level == max(cheapest(w), 2)
        when: >
          together_in_notrump >= game and length(y) + (y > D and good(y)) < 7 and not fit(H) and not fit(S)
          and (cheapest(w) > 1 or length(w) < 4)
          and (y > D and length(y) >= 5 or not stopper(w) or together_in_notrump >= small_slam - 3)
        forcing: game
        alert: fourth suit forcing
        why: There is enough for game, but which is unclear. Asks partner to say more, and says nothing about {w}.

  - title: Answering the fourth suit
    after: 1x (P) cheapest y (P) cheapest z (P) any w (P|X)
    if: partner.artificial and game_forced and partner.level <= 3
    rules:
      - id: fourth-suit-support
        call: cheapest y
        if: y > D
        when: length(y) >= 3
        why: Shows three-card support for partner's major.
      - id: fourth-suit-notrump
        call: cheapest NT
        when: stopper(w) and length(z) <= 4
        why: Shows that the fourth suit is stopped.
      - id: fourth-suit-five-five
        call: cheapest z
        if: level <= 3 or z > D
        when: length(z) >= 5
        why: Shows a fifth card in the second suit.
      - id: fourth-suit-rebid
        call: cheapest x
        if: level <= 3
        when: length(x) >= 5
        why: Repeats the first suit, with no support or stopper to show.
      - id: fourth-suit-preference
        call: cheapest y
        if: level <= 3
        when: length(y) >= 2
        why: Returns to partner's suit, with nothing else to show.
