name: Unusual 4NT
description: Over their major at the three or four level, or as a leap with eleven cards, 4NT shows a two-suiter.
group: Competing
needs: [unusual-notrump]
comes_before: [preempt-defence]

situations:
  - title: The unusual 4NT
    after: [(any M=natural), (any M=natural) P (any M), (any M=natural) P (any M) P (P), (any M=natural) P (P)]
    if: contract.level in 3..4
    rules:
      - id: unusual-4nt
        call: 4NT
        when: five_five(C, D) and losers <= (if we.vulnerable then 4 else 5) and hcp >= near_opening
        forcing: round
        alert: both minors
        means: unusual
        why: The unusual notrump, which asks partner to choose a minor. It does not ask for aces.

  - title: The leap to 4NT
    after: (1x=natural)
    rules:
      - id: unusual-4nt-leap
        call: 4NT
        if: major(x)
        when: five_five(C, D) and freak_two_suiter and losers <= (if we.vulnerable then 4 else 5)
        forcing: round
        alert: both minors
        means: unusual
        why: The unusual notrump, which asks partner to choose a minor and play game in it.
      - id: unusual-4nt-over-minor
        call: 4NT
        if: minor(x)
        when: five_five(H, m) and freak_two_suiter and losers <= 4
        forcing: round
        alert: the two lowest unbid suits
        means: unusual
        why: The unusual notrump, which asks partner to choose between the two lowest unbid suits.

natural:
  - id: natural-unusual-4nt
    call: 4NT
    if: they.opened and not me.acted and (not partner.acted or partner.doubled) and unbid(C) and unbid(D)
    when: five_five(C, D)
    forcing: round
    alert: both minors
    means: unusual
    why: Taken as the unusual notrump, which asks partner to choose a minor.
  - id: natural-unusual-4nt-after-doubling
    call: 4NT
    if: contract.theirs and contract.game and me.meant(takeout) and not partner.acted and unbid(C) and unbid(D)
    when: clubs >= 4 and diamonds >= 4
    forcing: round
    alert: both minors
    means: unusual
    why: After a takeout double, taken as asking partner to choose a minor.
