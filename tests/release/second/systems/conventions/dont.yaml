name: Our DONT
description: Over their 1NT, a double shows one long suit, and 2♥ both majors.
meanings:
  one_suiter: Shows one long suit.
terms:
  dont: hcp in 8..14
situations:
  - title: DONT
    after: (1NT)
    rules:
      - id: dont-majors
        call: 2H
        when: dont and hearts >= 5 and spades >= 4
        why: Shows both majors.
      - id: dont-double
        call: X
        when: dont and longest >= 6
        forcing: round
        alert: one long suit
        means: one_suiter
        why: Asks partner to bid 2♣.
  - title: Advancing DONT
    if: partner.means(one_suiter) and rho.passed
    rules:
      - id: dont-relay
        call: 2C
        alert: pass or correct
        passable: yes
        why: Lets partner name the suit.
