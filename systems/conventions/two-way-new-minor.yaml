name: Two-way new minor
description: After opener's 1NT rebid, 2♣ asks for 2♦, to play there or to invite, and 2♦ forces to game.
group: Rebids
also_called: [two-way checkback, TWNMF, XY-NT]
replaces: [new-minor-forcing]
comes_before: [gerber, walsh]

include:
  - chapters/checkback-answers
  - chapters/lead-directing-doubles

meanings:
  diamond_relay: Asks partner to bid 2♦, to play there or to invite game.

terms:
  weak_with_diamonds:
    is: hcp < limit_raise.min and (diamonds >= 6 or diamonds >= 4 and partner.bid(D) and not balanced) and no_long_major
    explain: A weak hand that wants to play in diamonds.
  only_invites:
    is: >
      hcp >= limit_raise.min and hcp <= opening and hcp + partner.hcp.high >= game and together_in_notrump < game + 1
      and not (hcp == opening and longest >= 5)
    explain: Enough to invite game, but not to insist on it.
  game_needs_a_look(own):
    is: hcp >= opening and (major(own) and length(own) == 5 or not balanced and no_long_major or our_hcp > ample_game)
    explain: Enough for game, without knowing yet which game or how high.

situations:
  - title: Two-way new minor
    after: 1x=ordinary (P|X) 1y (P|X) 1NT (P)
    rules:
      - id: two-way-relay
        call: 2C
        when: weak_with_diamonds or only_invites and (length(y) >= 5 or not balanced)
        forcing: round
        alert: a relay to 2♦
        means: diamond_relay
        why: Asks partner to bid 2♦. This hand will pass that, or invite game.
      - id: two-way-game-force
        call: 2D
        if: not me.passed_hand
        when: game_needs_a_look(y) and not only_invites and (y != D or no_major_beside(D))
        forcing: game
        alert: an artificial game force
        means: game_checkback
        why: Forces to game, and asks about partner's majors. It says nothing about diamonds.
      - id: two-way-weak-clubs
        call: 3C
        when: clubs >= 6 and hcp < limit_raise.min
        means: sign_off
        why: Wants to play a part-score in clubs, as 2♣ would be a relay.

  - title: Answering the relay to diamonds
    if: partner.means(diamond_relay) and not contract.theirs
    rules:
      - id: two-way-accept
        call: 2D
        when: hcp <= medium + 1
        alert: the relay
        passable: yes
        why: Bids 2♦ as asked. Partner may pass, or go on to invite game.

  - title: After the relay to diamonds
    if: me.means(diamond_relay) and contract.ours and contract.strain(D) and contract.level == 2
    complete: yes
    rules:
      - id: two-way-diamonds
        call: P
        when: hcp < limit_raise.min
        means: sign_off
        why: Stops in diamonds, the suit that this hand was heading for.
      - id: two-way-invite-in-fit
        call: 2M
        if: partner.bid(M)
        when: fit(M)
        means: invitation
        agrees: M
        why: Invites game in our fit, at the two level.
      - id: two-way-invite-long-major
        call: 3M
        if: me.bid(M)
        when: length(M) >= 6
        means: invitation
        why: Invites game, in a long suit.
      - id: two-way-invite-hearts
        call: 2H
        if: me.bid(S)
        when: spades == 5 and hearts >= 4
        means: invitation
        why: Invites game, and offers partner a choice of majors.
      - id: two-way-invite-major
        call: 2M
        if: me.bid(M)
        when: length(M) == 5
        means: invitation
        why: Invites game, and offers {M} in case partner has three.
      - id: two-way-invite-minor
        call: 3m
        when: length(m) >= 6 or length(m) == 5 and fit(m)
        prefer: longest
        means: invitation
        why: Invites game, with {m} as a source of tricks.
      - id: two-way-invite-notrump
        call: 2NT
        means: invitation
        why: Invites game in notrump, if partner has a little extra.
