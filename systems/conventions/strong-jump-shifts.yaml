description: A jump in a new suit by responder shows a strong hand with a good suit, and suggests a slam.
group: Jump shifts

values:
  jump_shift: 17
  highest_jump_shift: 3          # its level

terms:
  no_third_suit(partners, own):
    is: every(s where s != partners and s != own, length(s) <= 3)
    explain: No four-card suit but partner's and its own.

situations:
  - title: The strong jump shift
    after: 1x=ordinary (P)
    if: not me.passed_hand
    rules:
      - id: strong-jump-shift
        call: jump y
        if: level <= highest_jump_shift
        when: >
          length(y) >= 5 and good(y) and points >= jump_shift and (length(y) >= 6 or points > jump_shift + 1)
          and hcp >= extra_values and no_third_suit(x, y)
        forcing: game
        why: A strong jump shift, which suggests a slam from the start.

  - title: Opener's rebid after a jump shift
    after: 1x=ordinary (P) jump y (P)
    if: game_forced
    rules:
      - id: jump-shift-raise
        call: cheapest y
        when: length(y) >= (if minor(y) and cheapest(y) == 4 then 4 else 3)
        agrees: y
        why: Supports partner's {y}, and leaves room for slam.
      - id: jump-shift-rebid
        call: cheapest x
        when: length(x) >= 6
        why: Repeats a long suit, and leaves room for slam.
      - id: jump-shift-second-suit
        call: cheapest z
        if: level <= 3
        when: length(z) >= 4 and not balanced
        prefer: longest
        why: Offers a second suit, and leaves room for slam.
      - id: jump-shift-waiting
        call: 3x
        if: major(x) and cheapest(NT) == 3
        when: length(x) == 5 and not stoppers_in_unbid_suits
        why: Repeats the {x} for want of a better bid, as an unbid suit is not stopped.
      - id: jump-shift-notrump
        call: cheapest NT
        why: Bids notrump, with no raise of partner's {y} and no six-card suit to repeat.
