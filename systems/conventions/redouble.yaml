name: Strength-showing redouble
description: >
  After a takeout double and our redouble the hand is ours, so opener waits and our later doubles are for
  penalties.
group: Competing
comes_before: [sos-redouble]

situations:
  - title: Opener, after the redouble
    after: 1x=ordinary (X) XX (*)
    rules:
      - id: redouble-penalty
        call: X
        if: contract.strain(y)
        when: length(y) >= 4 and top5(y) >= 2
        means: penalty
        why: A penalty double, as the hand is ours and they have run into this hand's {y}.
      - id: redouble-weak-rebid
        call: cheapest x
        if: level <= 2 and contract.theirs
        when: length(x) >= 6 and hcp <= opening
        why: Bids in front of partner, to warn of a shapely hand with little defence.
      - id: redouble-wait
        call: P
        if: contract.level <= 2
        why: Leaves the next move to partner, whose redouble says that the hand is ours.

  - title: The redoubler's next call
    after: [1x=ordinary (X) XX (any y) P (P), 1x=ordinary (X) XX (P) P (any y)]
    rules:
      - id: redoubler-penalty
        call: X
        when: length(y) >= 4 and (trump_tricks(y) >= 2 or top3(y) >= 1 and level >= 2)
        means: penalty
        why: A penalty double, as the hand is ours and they have run into this hand's {y}.
      - id: redoubler-support
        call: cheapest x
        if: level <= 3
        when: length(x) >= (if major(x) and level <= 2 then 3 else 4) and together(x) < needed(x) and hcp <= opening
        why: Shows support for {x}. After the redouble, we do not sell out.
      - id: redoubler-notrump
        call: cheapest NT
        if: level <= 2
        when: guarded and semi_balanced and hcp <= opening
        why: Suggests notrump. After the redouble, we do not sell out.
