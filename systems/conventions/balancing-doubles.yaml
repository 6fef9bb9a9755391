# When the opponents find a fit and stop low, partner is marked with values, so a light double is safe.

situations:
  - title: Balancing after they stop in a fit
    if: >
      last_chance and contract.theirs and contract.level == 2 and their_fit and not contract.doubled
      and not some(s where known_fit(s))
    rules:
      - id: balancing-double
        call: X
        if: contract.strain(x) and lho.length(x).min >= 3 and rho.length(x).min >= 3
        when: length(x) <= 2 and takeout_shape and longest <= 4 + me.acted and hcp >= overcall.min - (length(x) <= 1)
        means: takeout
        why: They have a fit and have stopped low, so we probably have a fit and half of the points too.
