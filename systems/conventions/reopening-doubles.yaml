description: When their overcall is passed back to opener, a double protects a partner who may be waiting for penalties.

terms:
  support_for_majors:
    is: every(s where major(s) and unbid(s), length(s) >= 3)
    say: three cards in each unbid major

situations:
  - title: Reopening
    after: 1x=natural (any y) P (P)
    if: contract.level <= 2 and not contract.artificial
    rules:
      - id: reopening-double
        call: X
        when: >
          length(y) <= 2 and (hcp > medium or second_longest <= 4 and (hcp == medium or longest <= 5
          and support_for_majors))
        means: takeout
        why: A reopening double, for takeout. Partner may have passed with good {y}, and can leave it in.

  - title: Reopening over a pre-emptive overcall
    after: 1x=natural (3y|4y) P (P)
    if: not contract.artificial
    rules:
      - id: reopening-double-of-preempt
        call: X
        when: length(y) <= 2 and longest <= 6 and hcp >= (if length(y) <= 1 then sound_opening else medium)
        means: takeout
        why: A reopening double, for takeout. Partner may have passed with good {y}, and can leave it in.
