# The quantitative 4NT: raising partner's notrump past game invites a slam, and does not ask for aces.

meanings:
  slam_invitation: Invites partner to bid a slam with a maximum.

terms:
  slam_straddled: notrump_points + partner.hcp.high >= small_slam and notrump_points + partner.hcp.low < small_slam

changes:
  - before: notrump-game
    id: quantitative-raise
    call: 4NT
    when: slam_straddled
    means: slam_invitation
    why: Invites 6NT if partner has a maximum. It does not ask for aces.
  - before: notrump-slam
    id: quantitative-five
    call: 5NT
    when: hcp + partner.hcp.high >= grand_slam
    forcing: round
    means: slam_invitation
    why: Invites 7NT if partner has a maximum, and insists on at least 6NT.
  - before: small-slam-notrump
    id: quantitative
    call: 4NT
    if: >
      partner.limited and contract.ours and not (game_reached and me.limited)
      and (partner.just_bid(NT) or partner.bid_first(NT) and me.artificial and me.actions == 1 and not major_agreed)
    when: slam_straddled and not fit(H) and not fit(S) and (semi_balanced or longest == 4)
    means: slam_invitation
    why: Invites 6NT if partner has a maximum. It does not ask for aces.

situations:
  - title: Inviting a slam after a transfer
    if: me.artificial and partner.bid_first(NT) and not partner.jumped and rho.passed
    rules:
      - id: quantitative-with-major
        call: 4NT
        if: me.length(M).min >= 5 and partner.just_bid(M)
        when: slam_straddled and length(M) == 5 and semi_balanced
        means: slam_invitation
        why: Invites a slam in {M} or notrump if partner has a maximum. It does not ask for aces.

  - title: Answering an invitation to slam
    if: partner.means(slam_invitation) and rho.passed
    rules:
      - id: grand-slam-accept
        call: 7NT
        if: partner.level == 5
        when: hcp >= me.hcp.high
        why: Accepts the invitation, with a maximum.
      - id: grand-slam-decline
        call: 6NT
        if: partner.level == 5
        why: Settles for the small slam, without a maximum.
      - id: slam-accept-in-major
        call: 6M
        if: partner.length(M).min >= 5
        when: fit(M) and hcp + (shortest <= 2) > me.hcp.likely
        why: Accepts the invitation, in our fit.
      - id: slam-accept
        call: 6NT
        when: hcp >= me.hcp.high or hcp >= me.hcp.likely and (notrump_points > me.hcp.likely or longest >= 5)
        why: Accepts the invitation, with a maximum.
      - id: slam-decline
        call: P
        why: Declines the invitation, without a maximum.

natural:
  - id: natural-quantitative
    call: 4NT
    if: partner.just_bid(NT)
    when: hcp + partner.hcp.high >= small_slam - 1
    means: slam_invitation
    why: Taken as an invitation to 6NT.
  - id: natural-quantitative-five
    call: 5NT
    if: partner.bid(NT) and not me.means(ace_ask) and contract.level < 4
    forcing: round
    means: slam_invitation
    why: Taken as an invitation to 7NT, which insists on at least 6NT.
