# A single jump overcall is a pre-empt, like a weak two.

situations:
  - title: Weak jump overcalls
    after: [(1x), (1x) P (1z|1NT)]
    rules:
      - id: weak-jump-overcall
        call: jump y
        if: not theirs(y)
        when: >
          length(y) >= 6 and hcp in preempt.min .. preempt.max - 2 * (level - 2)
          and decent(y) and second_longest <= 4 and (if level == 2 then length(y) == 6 else length(y) == 7
          or length(y) == 6 and good(y) and not we.vulnerable)
        means: preempt
        why: A weak jump overcall, which takes away their bidding room.
      - id: weak-jump-to-game
        call: 4y
        if: not theirs(y)
        when: length(y) >= 8 and hcp in preempt and decent(y)
        means: preempt
        why: A pre-empt, as high as such a long suit allows.
