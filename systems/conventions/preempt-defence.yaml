# Two-suited hands over their pre-empt: a cue bid of a minor shows both majors, and 4NT over a major both minors.

situations:
  - title: Two-suiters over a pre-empt
    after: [(2x|3x|4x), (2x|3x|4x) P (P)]
    if: not contract.artificial
    rules:
      - id: preempt-cue-bid
        call: cheapest x
        if: x < H and level <= 4
        when: hearts >= 5 and spades >= 5 and points >= entry(level)
        forcing: round
        alert: both majors
        why: A cue bid, which shows both majors and asks partner to choose.
      - id: preempt-both-minors
        call: 4NT
        if: x > D and contract.level >= 3
        when: clubs >= 5 and diamonds >= 5 and points >= entry(5)
        forcing: round
        alert: both minors
        why: Shows both minors, and asks partner to choose.

  - title: Choosing one of partner's two suits
    after: [(2x|3x|4x) bid (P|X), (2x|3x|4x) P (P) bid (P|X)]
    if: partner.artificial and count(s where partner.length(s).min >= 5) == 2
    rules:
      - id: two-suiter-choice
        call: cheapest y
        if: partner.length(y).min >= 5
        when: together(y) < (if level < game_level(y) then game else small_slam)
        prefer: longest, then lower
        why: Chooses one of partner's suits.
