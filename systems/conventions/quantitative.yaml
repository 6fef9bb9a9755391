name: Quantitative raises
description: Raising partner's notrump past game invites a slam, and does not ask for aces.
group: Slams
also_called: [4NT invitation]

meanings:
  slam_invitation: Invites partner to bid a slam with a maximum.

terms:
  slam_straddled:
    is: notrump_points + partner.hcp.high >= notrump_slam and notrump_points + partner.hcp.low < notrump_slam
    explain: A small slam is on if partner has a maximum, and not otherwise.
  worth_inviting:
    is: slam_straddled and (partner.limited or notrump_points + partner.hcp.likely >= notrump_slam - 1)
    explain: Facing a wide range, it takes more than the hope of a maximum.
  free_to_invite:
    is: not game_reached or (not me.limited or hcp > me.hcp.high + 1) and (hcp > medium or not may_be_minimum)
    explain: Once partner has chosen a game, only a hand with more than it has shown may go on.
  may_be_minimum:
    is: we.game_forcing and not partner.bid_first(NT)
    explain: In a game force, partner's 3NT promises nothing extra.
  no_suit_to_offer:
    is: semi_balanced or longest == 4 or game_reached and shortest >= 1
    explain: The hand has no long suit to bid on the way.
  major_is_trumps:
    is: agreed(H) or agreed(S)
    explain: We have agreed a major, so that 4NT is needed to ask for aces.
  good_maximum:
    is: aces >= 3 or hcp >= me.hcp.high or hcp >= me.hcp.likely and (notrump_points > me.hcp.likely or longest >= 5)
    say: a good hand for the range shown
    explain: Three aces; or the top of its range, or the middle with a long suit or good cards.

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
    if: contract.ours and partner.just_bid(NT) and not (contested and game_reached) and not major_is_trumps
    when: worth_inviting and free_to_invite and not fit_in_a_major and no_suit_to_offer
    means: slam_invitation
    why: Invites 6NT if partner has a maximum. It does not ask for aces.

situations:
  - title: Inviting a slam after Stayman
    after: [1NT (P) 2C (P|X) 2x (P), 2NT (P) 3C (P|X) 3x (P)]
    if: after_stayman
    rules:
      - id: quantitative-after-stayman
        call: 4NT
        when: slam_straddled and longest == 4 and not fit_in_a_major
        means: slam_invitation
        why: No fit has come to light, so invites 6NT if partner has a maximum. It does not ask for aces.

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
        why: Accepts the invitation to the grand slam, with a maximum.
      - id: grand-slam-decline
        call: 6NT
        if: partner.level == 5
        why: Settles for the small slam, without a maximum.
      - id: slam-accept-in-major
        call: 6M
        if: partner.length(M).min >= 5
        when: >
          fit(M) and (hcp > me.hcp.likely or hcp == me.hcp.likely and shortest <= 2 or controls >= 5 and top3(M) >= 1)
        why: Accepts the invitation to slam, in our fit.
      - id: slam-accept
        call: 6NT
        when: good_maximum
        why: Accepts the invitation to slam, with a good hand for the bidding so far.
      - id: slam-accept-on-points
        call: 6NT
        when: together_in_notrump >= small_slam - fine_counts or hcp + partner.hcp.low >= small_slam
        why: Accepts the invitation, as the two hands should hold enough for a small slam.
      - id: slam-decline
        call: P
        why: Declines the invitation to slam, without a maximum.

natural:
  - id: natural-quantitative
    call: 4NT
    if: partner.just_bid(NT) and not major_is_trumps
    when: hcp + partner.hcp.high >= small_slam - 1
    means: slam_invitation
    why: Taken as an invitation to 6NT.
  - id: natural-quantitative-five
    call: 5NT
    if: partner.bid(NT) and not me.means(ace_ask) and contract.level < 4
    forcing: round
    means: slam_invitation
    why: Taken as an invitation to 7NT, which insists on at least 6NT.
