name: Unusual 1NT by a passed hand
description: A passed hand's 1NT overcall cannot be strong, so it shows the two lowest unbid suits.
group: Competing
needs: [unusual-notrump]

terms:
  lowest_unbid(suit):
    is: unbid(suit) and count(s where unbid(s) and s < suit) <= 1
    explain: One of the two lowest suits that nobody has bid.

situations:
  - title: The unusual 1NT
    after: [(1x=natural), (1x=natural) P (1y=natural)]
    if: me.passed_hand
    rules:
      - id: unusual-1nt
        call: 1NT
        when: >
          every(s where lowest_unbid(s), length(s) >= 4) and sum(s where lowest_unbid(s), length(s)) >= (if lho.acted
          then 9 else 10) and hcp > response
        forcing: round
        alert: the two lowest unbid suits
        means: unusual
        why: The unusual notrump, which asks partner to choose between the two lowest unbid suits.
