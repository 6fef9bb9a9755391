name: XYZ
description: After any three bids at the one level, 2♣ asks for 2♦, to play there or to invite, and 2♦ forces to game.
group: Rebids
needs: [two-way-new-minor]
comes_before: [fourth-suit-forcing, fourth-suit-one-round, splinters]

situations:
  - title: XYZ
    after: 1x=ordinary (P|X) 1y (P|X) 1z (P)
    rules:
      - id: xyz-relay
        call: 2C
        when: weak_with_diamonds and not fit(z) or only_invites
        joins: two-way-relay
        why: XYZ, which asks partner to bid 2♦. This hand will pass that, or invite game.
      - id: xyz-game-force
        call: 2D
        if: not me.passed_hand
        when: hcp >= opening and (not fit(z) or slam_interest(z))
        joins: two-way-game-force
        why: XYZ, which forces to game and asks partner to describe the hand. It says nothing about diamonds.
      - id: xyz-weak-clubs
        call: 3C
        when: clubs >= (if x == C then 5 else 6) and hcp < limit_raise.min and not fit(z) and not balanced
        why: Offers a part-score in clubs, as 2♣ would be a relay.
