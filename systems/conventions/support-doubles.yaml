description: >
  When they come in over a major-suit response, opener's double or redouble shows three-card support, and a raise
  four.

meanings:
  three_card_support: Shows exactly three cards in partner's major.

situations:
  - title: Support doubles and redoubles
    after: [1x=natural (*) 1M=natural (X|any y), 1x=natural (*) 1M=natural (2x)]
    if: partner.length(M).min == 4 and cheapest(M) == 2
    rules:
      - id: support-double
        call: X
        when: length(M) == 3
        forcing: round
        alert: a support double, with three {M}
        means: three_card_support
        why: A support double. A raise would promise a fourth trump, so partner can tell how high to compete.
      - id: support-redouble
        call: XX
        when: length(M) == 3
        forcing: round
        alert: a support redouble, with three {M}
        means: three_card_support
        why: A support redouble. A raise would promise a fourth trump, so partner can tell how high to compete.

  - title: Answering a support double or redouble
    after: 1x (*) 1M (*) X|XX (P)
    if: partner.means(three_card_support)
    rules:
      - id: support-fit-minimum
        call: 2M
        when: length(M) >= 5 and playing_points(M) <= limit_raise.min
        agrees: M
        why: Has a fifth card in {M}, which makes a fit, and a minimum.
      - id: support-fit-invitation
        call: 3M
        when: length(M) >= 5 and together(M) < game
        agrees: M
        means: invitation
        why: Has a fifth card in {M}, which makes a fit, and invites game.
      - id: support-1nt
        call: 1NT
        when: length(M) == 4 and hcp <= one_notrump_response.max and guarded
        why: Has only four {M} and a minimum, with their suit stopped.
      - id: support-preference
        call: cheapest x
        if: level == 2
        when: length(M) == 4 and hcp <= one_notrump_response.max and length(x) >= 4
        why: Has only four {M} and a minimum, so returns to partner's suit.
      - id: support-own-minor
        call: cheapest m
        if: unbid(m) and level <= 3
        when: length(M) == 4 and hcp <= one_notrump_response.max and length(m) >= 6
        means: sign_off
        why: Has only four {M} and a minimum, and would rather play in a long minor.
      - id: support-seven-cards
        call: 2M
        when: length(M) == 4 and hcp <= one_notrump_response.max
        why: Has a minimum and nowhere better to go, so settles for seven trumps.
      - id: support-2nt
        call: 2NT
        when: length(M) == 4 and hcp <= opening and guarded
        means: invitation
        why: Has only four {M}, and invites game in notrump.
