name: Jordan 2NT by advancer
description: >
  When they make a negative double of partner's overcall in a major, 2NT is a limit raise or better with four trumps.
group: Competing
comes_before: [cue-bid-raises, mixed-raises]

meanings:
  advancer_jordan: A limit raise or better, with four trumps.

situations:
  - title: Jordan 2NT by advancer
    after: (1x=natural) 1M=natural (X)
    rules:
      - id: advancer-jordan
        call: 2NT
        when: length(M) >= 4 and raise_points(M) > limit_raise.min and hcp >= limit_raise.min
        forcing: round
        alert: a limit raise or better
        means: advancer_jordan
        agrees: M
        why: Jordan 2NT, which raises {M} over their double and at least invites game.

  - title: Answering advancer's Jordan 2NT
    if: partner.means(advancer_jordan) and agreed(M) and not contract.theirs
    rules:
      - id: advancer-jordan-minimum
        call: 3M
        when: together(M) < game
        why: Returns to {M}, with too little for game facing a limit raise.
