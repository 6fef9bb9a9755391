name: Unusual 4NT
description: When they bid or raise a major to the three or four level, 4NT shows both minors.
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

natural:
  - id: natural-unusual-4nt
    call: 4NT
    if: they.opened and not we.acted and unbid(C) and unbid(D)
    when: five_five(C, D)
    forcing: round
    alert: both minors
    means: unusual
    why: Taken as the unusual notrump, which asks partner to choose a minor.
