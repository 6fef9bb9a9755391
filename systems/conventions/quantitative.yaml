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
  - before: small-slam-notrump
    id: quantitative
    call: 4NT
    if: partner.just_bid(NT) and partner.limited
    when: slam_straddled and not fit(H) and not fit(S) and semi_balanced
    means: slam_invitation
    why: Invites 6NT if partner has a maximum. It does not ask for aces.

situations:
  - title: Answering an invitation to slam
    if: partner.means(slam_invitation) and rho.passed
    rules:
      - id: slam-accept
        call: 6NT
        when: notrump_points >= me.hcp.likely + 1 or hcp >= me.hcp.high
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
