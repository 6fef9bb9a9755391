name: Sandwich 1NT
description: When they have bid two suits at the one level, 1NT shows the other two, in a hand too weak to double.
group: Competing
also_called: [sandwich notrump]
needs: [unusual-notrump]
comes_before: [unusual-1nt]

situations:
  - title: The sandwich 1NT
    after: (1x=natural) P (1y=natural)
    rules:
      - id: sandwich-1nt
        call: 1NT
        when: >
          every(s where unbid(s), length(s) >= 4) and sum(s where unbid(s), length(s)) >= 9 and hcp in response + (if
          we.vulnerable then 2 else 0) .. opening - 1
        forcing: round
        alert: the two unbid suits
        means: unusual
        why: The sandwich notrump, which asks partner to choose between the two unbid suits.
