# When 2NT over 1NT is a transfer, a balanced invitation goes through Stayman. Each such convention includes this.

meanings:
  four_spade_invitation: Invites game with four spades, after opener has shown hearts.

situations:
  - title: Inviting through Stayman
    after: 1NT=natural (P)
    rules:
      - id: stayman-to-invite
        call: 2C
        when: >
          no_long_major and notrump_points + partner.hcp.high >= game + invitation_margin and hcp + partner.hcp.high >=
          game and notrump_points + partner.hcp.low < game
        joins: stayman
        why: Stayman, which asks for a four-card major and says nothing about clubs. This hand will invite game next.

  - title: Inviting with four spades
    after: 1NT=natural (P) 2C (P|X) 2H (P)
    if: not theirs(S)
    rules:
      - id: stayman-four-spades
        call: 2S
        when: spades >= 4 and hearts <= 3 and notrump_points + partner.hcp.low < game
        forcing: round
        means: [invitation, four_spade_invitation]
        why: Invites game and offers spades, as 2NT would not promise them.

  - title: Invited with four spades
    if: partner.means(four_spade_invitation) and rho.passed
    complete: yes
    rules:
      - id: four-spades-game
        call: 4S
        when: fit(S) and worth_game_in(S)
        why: Accepts the invitation, in our fit.
      - id: four-spades-stop
        call: 3S
        when: fit(S)
        means: sign_off
        why: Declines the invitation, but shows the fit.
      - id: four-spades-notrump-game
        call: 3NT
        when: game_values
        why: Accepts the invitation, with no fit for spades.
      - id: four-spades-notrump
        call: 2NT
        means: sign_off
        why: Declines the invitation, with no fit for spades.

changes:
  - remove: [stayman-other-major, notrump-invitation]
