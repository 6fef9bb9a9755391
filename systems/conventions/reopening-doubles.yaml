# When their overcall is passed back to opener, a double protects a partner who may be waiting for penalties.

situations:
  - title: Reopening
    after: 1x (any y) P (P)
    if: contract.level <= 2 and not contract.artificial
    rules:
      - id: reopening-double
        call: X
        when: >
          length(y) <= 2 and (second_longest <= 4 and (longest <= 5 or hcp >= medium) or hcp > medium)
          and every(s where s > D and unbid(s), length(s) >= 3 or hcp >= medium)
        means: takeout
        why: Reopens the bidding for takeout. Partner may have passed with length in their {y}, and can leave it in.
