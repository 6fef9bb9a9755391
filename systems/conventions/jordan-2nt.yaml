# Over their takeout double, 2NT is a limit raise or better, which frees the jump raise to be a pre-empt.

situations:
  - title: Jordan 2NT
    after: 1M (X)
    rules:
      - id: jordan-2nt
        call: 2NT
        when: support(M) and raise_points(M) >= limit_raise.min and (hcp >= simple_raise.max or length(M) == 3)
        forcing: round
        alert: Jordan 2NT, a limit raise or better
        agrees: M
        why: Raises {M} with at least enough to invite game.
      - id: jordan-preemptive-raise
        call: 3M
        when: length(M) == 4 and hcp in response - 2 .. simple_raise.max - 1 and shortest <= 2
        agrees: M
        why: A pre-emptive raise, as a good hand would have bid 2NT.
