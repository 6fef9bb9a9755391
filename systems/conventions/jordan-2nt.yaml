name: Jordan 2NT
description: Over their takeout double, 2NT is a limit raise or better, which frees the jump raise to be a pre-empt.
group: Competing
also_called: [Truscott 2NT, Dormer]
comes_before: [redouble]

terms:
  shape_for_a_weak_raise:
    is: shortest <= 1 or shortest == 2 and hcp < response and not we.vulnerable
    explain: A singleton; or, when not vulnerable, a doubleton in a hand too weak for a simple raise.

situations:
  - title: Jordan 2NT
    after: 1M=natural (X)
    rules:
      - id: jordan-2nt
        call: 2NT
        when: support(M) and raise_points(M) >= limit_raise.min and (hcp >= simple_raise.max or length(M) == 3)
        forcing: round
        alert: Jordan 2NT, a limit raise or better
        agrees: M
        why: Jordan 2NT, which raises {M} over their double and at least invites game.
      - id: jordan-preemptive-raise
        call: 3M
        when: length(M) == 4 and hcp in light_response .. constructive_values and shape_for_a_weak_raise
        agrees: M
        why: A pre-emptive raise, as a good hand would have bid 2NT.

  - title: Jordan 2NT over a minor
    after: 1m=natural (X)
    rules:
      - id: jordan-2nt-in-a-minor
        call: 2NT
        when: length(m) >= 5 and cards(m) >= 8 and hcp >= limit_raise.min and no_major_beside(m)
        forcing: round
        alert: Jordan 2NT, a limit raise or better
        agrees: m
        why: Jordan 2NT, which raises {m} over their double and at least invites game.
      - id: jordan-preemptive-minor-raise
        call: 3m
        when: >
          length(m) >= 5 and cards(m) >= 8 and hcp in light_response .. simple_raise.max and no_major_beside(m)
          and (not balanced or not we.vulnerable)
        agrees: m
        why: A pre-emptive raise, as a good hand would have bid 2NT.

changes:
  - replace: contested-minor-limit-raise
    if: minor(x) and not rho.doubled
