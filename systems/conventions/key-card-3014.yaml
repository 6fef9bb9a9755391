name: Key-card answers 3014
description: Roman key-card Blackwood with the original answers, in which 5♣ shows none or three and 5♦ one or four.
group: Slams
also_called: [RKCB 0314]
needs: [roman-key-card]

changes:
  - replace: keycard-first-step
    when: keycards(x) in (0, 3)
  - replace: keycard-second-step
    when: keycards(x) in (1, 4)
