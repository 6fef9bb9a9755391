# When they overcall our 1NT with 2C, a double takes the place of the Stayman bid that they have stolen.

situations:
  - title: Doubling 2C as Stayman
    after: 1NT (2C)
    rules:
      - id: stayman-double
        call: X
        when: (hearts == 4 or spades == 4) and hcp + partner.hcp.high >= game
        forcing: round
        alert: Stayman, asking for a four-card major
        why: The double replaces Stayman, and asks whether partner has a four-card major.

  - title: Answering the double as Stayman
    after: 1NT (2C) X (P)
    as_after: 1NT (P) 2C (P)
