name: Limit-or-better cue bids
description: When they overcall our opening, a cue bid is a limit raise or better, and the jump raise is weak.
group: Competing
also_called: [pre-emptive jump raises in competition]
needs: [cue-bid-raises]

meanings:
  limit_cue: A limit raise or better of the suit opened.

situations:
  - title: The limit-or-better cue bid
    after: 1x=natural (cheapest y=natural)
    if: contract.level <= 2
    rules:
      - id: limit-cue-bid
        call: cheapest y
        if: major(x) and (level == 2 or y < x)
        when: support(x) and raise_points(x) >= limit_raise.min and hcp >= simple_raise.max
        forcing: round
        alert: a limit raise or better
        means: limit_cue
        agrees: x
        why: A cue bid, which raises partner's {x} and at least invites game.
      - id: limit-cue-bid-for-minor
        call: cheapest y
        if: minor(x) and level == 2
        when: length(x) >= 5 and no_major_beside(x) and hcp > limit_raise.min and not balanced_with_stopper
        forcing: round
        alert: a limit raise or better
        means: limit_cue
        agrees: x
        why: A cue bid, which raises partner's {x} and at least invites game.
      - id: preemptive-jump-raise
        call: 3x
        if: cheapest(x) == 2
        when: >
          length(x) >= (if major(x) then 4 else 5) and hcp in light_response - 1 .. response and shortest <= 2
          and no_major_beside(x)
        means: preempt
        agrees: x
        why: A pre-emptive raise, as a good hand would have cue-bid.

  - title: Answering the limit-or-better cue bid
    if: partner.means(limit_cue) and agreed(x) and not contract.theirs
    rules:
      - id: limit-cue-notrump
        call: 2NT
        if: minor(x)
        when: guarded and together_in_notrump < game
        why: Suggests notrump, with a minimum and their suit stopped.
      - id: limit-cue-minimum
        call: 3x
        when: together(x) < game
        why: Returns to {x}, with too little for game facing a limit raise.

changes:
  - replace: contested-limit-raise
    if: major(x) and cheapest(x) == 2 and not some(s where natural_contract(s) and theirs(s))
