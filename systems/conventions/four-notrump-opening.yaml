name: 4NT opening
description: A 4NT opening is a pre-empt with at least six-five in the minors.
group: Openings
needs: [unusual-notrump]

situations:
  - title: The 4NT opening
    after: start
    if: seat < 4
    rules:
      - id: open-4nt
        call: 4NT
        when: >
          five_five(C, D) and clubs + diamonds >= (if we.vulnerable then 12 else 11) and hcp in preempt and decent(C)
          and decent(D)
        forcing: round
        alert: both minors
        means: unusual
        why: A pre-empt, which asks partner to choose a minor.
