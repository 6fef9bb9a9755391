name: Checkback Stayman
description: After a major-suit response and a 1NT rebid, 2♣ asks about opener's majors, and at least invites game.
group: Rebids
replaces: [new-minor-forcing, two-way-new-minor, xyz]
comes_before: [gerber]

include:
  - chapters/checkback-answers
  - chapters/lead-directing-doubles

meanings:
  checkback: Asks for three-card support or the other major.

situations:
  - title: Checkback
    after: 1x=ordinary (P|X) 1M (P|X) 1NT (P)
    rules:
      - id: checkback
        call: 2C
        when: >
          (length(M) == 5 or length(M) == 4 and length(OM) == 4 and unbid(OM)) and (hcp + partner.hcp.high >= game
          or worth_inviting_in_notrump)
        forcing: round
        alert: checkback
        means: checkback
        why: Checkback, which asks about partner's majors. It says nothing about clubs.

  - title: Answering checkback
    after: 1x=ordinary (P|X) 1M (P|X) 1NT (P) 2C (P|X)
    if: partner.means(checkback)
    complete: yes
    rules:
      - id: checkback-jump-support
        call: 3M
        when: length(M) >= 3 and notrump_points >= me.hcp.high
        forcing: game
        why: Jumps to show the support that partner asked for, with a maximum.
      - id: checkback-support
        call: 2M
        when: length(M) >= 3
        why: Gives partner the support that was asked for, without a maximum.
      - id: checkback-other-major
        call: 2OM
        if: unbid(OM)
        when: length(OM) >= 4
        forcing: round
        why: Offers the other major, with no support for partner's {M}.
      - id: checkback-maximum
        call: 2NT
        when: notrump_points >= me.hcp.high
        forcing: game
        why: Shows a maximum, with no major to offer.
      - id: checkback-denial
        call: 2D
        forcing: round
        alert: a minimum, with no major to show
        why: The negative answer to checkback. It says nothing about diamonds.

  - title: After the answer to checkback
    after: 1x=ordinary (P|X) 1M (P|X) 1NT (P) 2C (P|X) bid (P)
    if: me.means(checkback) and not game_forced
    rules:
      - id: checkback-stop
        call: P
        if: partner.just_bid(M)
        when: length(M) >= 5 and together(M) < game
        why: Stops in our fit, as partner did not jump to show a maximum.
      - id: checkback-raise
        call: 3OM
        if: partner.just_bid(OM)
        when: length(OM) >= 4 and together(OM) < game
        means: invitation
        agrees: OM
        why: Has found a fit in {OM}, and invites game.
      - id: checkback-invite
        call: 2NT
        when: together_in_notrump < game and not fit_in_a_major
        means: invitation
        why: No fit has come to light, so invites game in notrump.
