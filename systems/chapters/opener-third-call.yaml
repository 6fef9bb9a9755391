# Opener's third call, where it needs more than the general rules.

situations:
  - title: Opener's third call after a new suit
    after: [1x=ordinary (P) 1y (P) 2x (P) 2z (P), 1x=ordinary (P) 1y (P) 1NT (P) 2z (P)]
    if: partner.forcing and partner.just_bid(z)
    rules:
      - id: third-call-raise
        call: 3z
        when: length(z) >= 4 and together(z) <= game
        why: Shows the fit in {z}, with nothing extra.
      - id: third-call-support
        call: cheapest y
        if: major(y)
        when: length(y) >= 3 and hcp <= opening + 1 and not fit(z)
        agrees: y
        why: Shows three-card support for partner's first suit, with nothing extra.
      - id: third-call-notrump
        call: 2NT
        when: covered and not fit(z) and length(y) <= 2 and hcp <= sound_opening and shortest >= 1
        why: Suggests notrump, with no fit for partner and nothing extra.
      - id: third-call-rebid
        call: 3x
        when: length(x) >= 6 and hcp <= opening + 1 and not fit(z) and length(y) <= 2
        why: Repeats the long suit, with no fit for partner and nothing extra.

  - title: Invited to 3NT with two suits
    after: 1x=ordinary (P) cheapest y (P) 2z (P) 2NT (P)
    if: partner.means(invitation)
    rules:
      - id: five-five-sign-off
        call: 3z
        when: length(z) >= 5 and not game_values
        means: sign_off
        why: Declines the invitation, in a hand that suits {z} better than notrump.
      - id: show-three-cards
        call: 3y
        if: major(y)
        when: length(y) == 3 and game_values
        forcing: game
        why: Accepts the invitation, and shows three {y} in case partner has five.

  - title: Opener's third call after a weak rebid
    after: [1x=ordinary (P) 1M (P) 1S (P) 1NT (P), 1x=ordinary (P) 1M (P) cheapest z (P) 2x (P)]
    if: not partner.forcing and not me.forcing
    rules:
      - id: third-call-three-trumps
        call: 2M
        when: length(M) == 3 and hcp >= extra_values and not balanced and not game_values
        means: invitation
        why: Shows three {M} and extra strength, in case partner has five or a maximum.

  - title: Opener's third call after a jump to 2NT
    after: 1x=ordinary (P) 1M (P) 2NT (P) bid (P)
    if: partner.level == 3 and not partner.artificial and not partner.means(sign_off) and not partner.just_bid(NT)
    rules:
      - id: over-2nt-three-trumps
        call: 3M
        when: length(M) == 3 and not fit_in_a_major
        forcing: game
        why: Shows three {M}, in case partner has five.
