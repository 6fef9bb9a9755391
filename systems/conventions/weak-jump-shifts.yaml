name: Weak jump shifts
description: Responder's jump in a new suit shows a long suit and too little for a response.
group: Jump shifts
also_called: [WJS, pre-emptive jump shifts]
needs: [weak-jumps-in-competition]
replaces: [strong-jump-shifts, soloway-jump-shifts]
comes_before: [two-over-one-game-force, forcing-notrump, semi-forcing-notrump]

values:
  weak_jump_shift: 2 .. response                 # high cards

situations:
  - title: The weak jump shift
    after: 1x=ordinary (P)
    if: not me.passed_hand
    rules:
      - id: weak-jump-shift
        call: jump y
        when: length(y) >= 6 and hcp in weak_jump_shift and hcp(y) >= 2 and no_raise_of(x) and no_major_beside(y)
        means: [weak_jump, preempt]
        why: A weak jump shift, which takes bidding room from the opponents and warns partner to stop.
