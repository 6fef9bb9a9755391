# What follows the 3♦ answer to Puppet Stayman, over 1NT or 2NT.

meanings:
  puppet: Asks for a five-card major.
  puppet_major: Shows four cards in this major.
  puppet_both: Shows four cards in each major.

situations:
  - title: After the 3D answer to Puppet Stayman
    after: 1NT|2NT (P) 3C (P|X) 3D (P|X)
    if: me.means(puppet)
    rules:
      - id: puppet-both-for-slam
        call: 4C
        when: hearts == 4 and spades == 4 and our_hcp >= slam_hope
        forcing: round
        alert: both majors, and an interest in slam
        means: [puppet_both, slam_try]
        why: Asks partner to choose a major, with a slam in mind.
      - id: puppet-both
        call: 4D
        when: hearts == 4 and spades == 4
        forcing: round
        alert: both majors
        means: puppet_both
        why: Asks partner to choose a major.
      - id: puppet-other-major
        call: 3M
        when: length(OM) == 4
        forcing: game
        alert: four {OM}
        means: puppet_major(OM)
        why: Names the major that it does not hold, so that partner declares if there is a fit in {OM}.
      - id: puppet-no-major
        call: 3NT
        when: notrump_points + partner.hcp.high < notrump_slam
        why: Returns to notrump, having looked only for a five-card major.

  - title: Choosing a major after Puppet Stayman
    if: (partner.means(puppet_major) or partner.means(puppet_both)) and not contract.theirs
    complete: yes
    rules:
      - id: puppet-fit
        call: 4M
        if: partner.length(M).min >= 4
        when: length(M) >= 4
        prefer: lower
        agrees: M
        why: Chooses {M}, where we have eight cards.
      - id: puppet-no-fit
        call: cheapest NT
        why: Returns to notrump, with no fit for partner's major.

  - title: After a five-card answer to Puppet Stayman
    after: 1NT|2NT (P) 3C (P|X) 3M (P)
    if: me.means(puppet)
    rules:
      - id: puppet-raise
        call: 4M
        when: length(M) >= 3 and not nearly_slam(M)
        why: Puppet Stayman has found a fit in {M}, so bids game in it.
      - id: puppet-slam-try
        call: cheapest OM
        when: length(M) >= 3
        forcing: round
        alert: a try for slam in {M}
        means: slam_try
        agrees: M
        why: Sets {M} as trumps and suggests a slam. It says nothing about {OM}.
      - id: puppet-misfit
        call: 3NT
        when: notrump_points + partner.hcp.high < notrump_slam
        why: No fit has come to light, so returns to notrump.
