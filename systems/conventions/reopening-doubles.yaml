description: When their overcall is passed back to opener, a double protects a partner who may be waiting for penalties.
group: Competing
comes_before: [balancing-doubles]

terms:
  support_for_majors:
    is: every(s where major(s) and unbid(s), length(s) >= 3)
    say: three cards in each unbid major
    explain: Three cards in each unbid major.

situations:
  - title: Reopening
    after: 1x=ordinary (any y) P (P)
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
    after: 1x=ordinary (3y|4y) P (P)
    if: not contract.artificial
    rules:
      - id: reopening-double-of-preempt
        call: X
        when: length(y) <= 2 and longest <= 6 and hcp >= (if length(y) <= 1 then sound_opening else medium)
        means: takeout
        why: A reopening double, for takeout. Partner may have passed with good {y}, and can leave it in.

  - title: Opener, when the reopening double is answered
    after: 1x=ordinary (any y) P (P) X (P) cheapest z (P)
    if: contract.level <= 2
    rules:
      - id: reopener-jump-raise
        call: 3z
        if: cheapest(z) == 2 and major(z)
        when: length(z) >= 4 and hcp >= maximum
        means: invitation
        why: Needs only a little from partner, who may have nothing.
      - id: reopener-raise
        call: cheapest z
        when: length(z) >= 4 and hcp >= medium + level - 1
        means: invitation
        why: Raises partner's {z}, to show a good fit and more than the double promised.
      - id: reopener-pass
        call: P
        when: hcp < strong_double and length(z) >= 3
        why: Partner had to answer, and may have nothing.
