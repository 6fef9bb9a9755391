description: >
  When they come in over a major-suit response, opener's double or redouble shows three-card support, and a raise
  four.
group: Competing

meanings:
  three_card_support: Shows exactly three cards in partner's major.

situations:
  - title: Support doubles and redoubles
    after: [1x=ordinary (*) 1M=natural (X|any y), 1x=ordinary (*) 1M=natural (2x)]
    if: partner.length(M).min == 4 and cheapest(M) == 2
    rules:
      - id: support-double
        call: X
        when: length(M) == 3
        forcing: round
        alert: a support double, with three {M}
        means: three_card_support
        why: A support double, which raises {M} with only three trumps. It is not for penalties.
      - id: support-redouble
        call: XX
        when: length(M) == 3
        forcing: round
        alert: a support redouble, with three {M}
        means: three_card_support
        why: A support redouble, which raises {M} with only three trumps.

  - title: Answering a support double or redouble
    after: 1x (*) 1M (*) X|XX (P)
    if: partner.means(three_card_support)
    rules:
      - id: support-fit-minimum
        call: 2M
        when: length(M) >= 5 and playing_points(M) <= limit_raise.min
        agrees: M
        why: Settles for a part-score in {M}. The fifth card makes an eight-card fit.
      - id: support-fit-invitation
        call: 3M
        when: length(M) >= 5 and together(M) < game
        agrees: M
        means: invitation
        why: Invites game in {M}, where partner's three cards make a fit.
      - id: support-1nt
        call: 1NT
        when: length(M) == 4 and hcp <= one_notrump_response.max and guarded
        why: Suggests notrump, with a minimum and no eight-card fit in {M}.
      - id: support-preference
        call: cheapest x
        if: level == 2
        when: length(M) == 4 and hcp <= one_notrump_response.max and length(x) >= 4
        why: Returns to partner's {x}, with a minimum and no eight-card fit in {M}.
      - id: support-own-minor
        call: cheapest m
        if: unbid(m) and level <= 3
        when: length(M) == 4 and hcp <= one_notrump_response.max and length(m) >= 6
        means: sign_off
        why: Would rather play a part-score in a long minor than in seven {M}.
      - id: support-seven-cards
        call: 2M
        when: length(M) == 4 and hcp <= one_notrump_response.max
        why: Settles for a part-score in {M}. With nowhere better to go, seven trumps must do.
      - id: support-2nt
        call: 2NT
        when: length(M) == 4 and hcp <= opening and guarded
        means: invitation
        why: Invites game in notrump, with no eight-card fit in {M}.

roles:
  - call: 2M
    if: partner.means(three_card_support) and me.bid(M) and rho.passed
    why: Settles for a part-score in {M}, where partner has shown three cards.
