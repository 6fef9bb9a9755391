name: Invitational jump shifts
description: Responder's jump to three of a lower suit shows six good cards and invites game.
group: Jump shifts
also_called: [IJS]
comes_before:
  - strong-jump-shifts
  - soloway-jump-shifts
  - weak-jump-shifts
  - two-over-one-game-force
  - forcing-notrump
  - semi-forcing-notrump

values:
  inviting_jump: simple_raise.max .. opening - 1       # high cards

meanings:
  inviting_jump: Invites game with a long suit.

situations:
  - title: The invitational jump shift
    after: 1x=natural (P)
    if: not me.passed_hand
    rules:
      - id: invitational-jump-shift
        call: 3y
        if: y < x
        when: length(y) >= 6 and decent(y) and hcp in inviting_jump and no_raise_of(x) and no_major_beside(y)
        means: [inviting_jump, invitation]
        why: A natural jump that invites game.

  - title: Facing an invitational jump shift
    if: partner.means(inviting_jump) and partner.just_bid(y) and rho.passed
    rules:
      - id: inviting-jump-major-game
        call: 4y
        if: major(y)
        when: length(y) >= 2 and together(y) in game .. near_slam
        why: Accepts the invitation, in partner's long suit.
      - id: inviting-jump-own-game
        call: 4M
        if: me.bid(M)
        when: length(M) >= 7 and good(M) and our_hcp in near_game .. near_slam
        why: Accepts the invitation, in a suit that needs no support.
      - id: inviting-jump-notrump
        call: 3NT
        when: our_hcp in game - 1 .. slam_hope and length(y) >= 2 and (length(y) == 2 or together(y) < near_slam)
        why: Accepts the invitation, hoping to run partner's {y}.
      - id: inviting-jump-pass
        call: P
        when: our_hcp < game and longest <= 6
        why: Declines the invitation, and leaves partner in the long suit.
