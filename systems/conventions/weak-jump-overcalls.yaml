description: A single jump overcall is a pre-empt, like a weak two.
group: Competing
also_called: [WJO]

terms:
  jump_overcall_suit(suit, height):
    is: >
      length(suit) == preempt_length(height) and (decent(suit) or not we.vulnerable and top5(suit) >= 2) or length(suit)
      == 6 and good(suit) and not we.vulnerable
    explain: The usual length for the level, though six good cards will do at the three level when not vulnerable.
  no_game_to_miss(suit):
    is: minor(suit) and length(suit) == 7 and partner.passed_hand
    explain: A seven-card minor facing a passed hand, which may pre-empt with a maximum.

situations:
  - title: Weak jump overcalls
    after: [(1x), (1x) P (1z|1NT)]
    rules:
      - id: weak-jump-overcall
        call: jump y
        if: not theirs(y)
        when: >
          jump_overcall_suit(y, level) and second_longest <= 4 and hcp in preempt and (level == 2 or hcp < preempt.max -
          1 or no_game_to_miss(y))
        means: preempt
        why: A weak jump overcall, which takes away their bidding room.
      - id: weak-jump-on-shape
        call: 2M
        if: not theirs(M) and cheapest(M) == 1
        when: >
          length(M) == 6 and second_longest <= 4 and worth_preempting_on_shape(M)
          and hcp in preempt.min .. overcall.min - 1
        means: preempt
        why: A weak jump overcall, which takes away their bidding room.
      - id: weak-jump-to-game
        call: 4y
        if: not theirs(y)
        when: length(y) >= 8 and hcp in preempt and decent(y)
        means: preempt
        why: A pre-empt, as high as such a long suit allows.
      - id: weak-jump-with-seven
        call: 3y
        if: not theirs(y) and lho.acted and cheapest(y) < 3
        when: length(y) == 7 and hcp in preempt.min .. preempt.max - 1 and decent(y)
        means: preempt
        why: A pre-empt, which takes away their bidding room.

roles:
  - call: jump x
    means: preempt
    if: they.opened and not we.acted and not they_opened_notrump
    why: A weak jump overcall, which takes away their bidding room.
