name: Doubles of Stayman
description: >
  Stayman stays on when they double our 1NT, and when they overcall 2C a double takes the place of the stolen
  bid.
group: Notrump
also_called: [stolen bid]

values:
  stayman_over_double: 1         # 0 makes 2♣ natural over their double

situations:
  - title: Doubling 2C as Stayman
    after: 1NT=natural (2C)
    rules:
      - id: stayman-double
        call: X
        when: (hearts == 4 or spades == 4) and hcp + partner.hcp.high >= game
        forcing: round
        alert: Stayman, asking for a four-card major
        why: They have taken Stayman's 2♣, so the double asks for a four-card major instead.

  - title: Stayman over their double
    after: 1NT=natural (X)
    rules:
      - id: stayman-over-double
        call: 2C
        if: stayman_over_double == 1
        when: (hearts == 4 or spades == 4) and no_long_major and hcp + partner.hcp.high >= game
        forcing: round
        alert: Stayman, asking for a four-card major
        why: Stayman, which asks for a four-card major as if there had been no double.

  - title: Answering Stayman in competition
    after: [1NT=natural (2C) X (P), 1NT=natural (X) 2C (P)]
    as_after: 1NT (P) 2C (P)
