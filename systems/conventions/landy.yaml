name: Landy
description: Over their 1NT, 2♣ shows both majors. Other suits are natural, and a double is for penalties.
group: Competing
replaces: [cappelletti, dont, meckwell]

include:
  - chapters/over-their-notrump

situations:
  - title: Landy
    after: [(1NT=natural), (1NT=natural) P (P)]
    rules:
      - id: landy
        call: 2C
        when: five_four(H, S) and comes_in
        forcing: round
        alert: Landy, both majors
        means: both_majors
        why: Landy, which asks partner to choose a major. It says nothing about clubs.
      - id: landy-minors
        call: 2NT
        when: five_five(C, D) and comes_in
        forcing: round
        alert: both minors
        means: both_minors
        why: Asks partner to choose a minor.
      - id: landy-clubs
        call: 3C
        when: clubs >= 6 and good(C) and comes_in and not stronger_than_their_notrump
        why: Competes in a long suit, as 2♣ would show the majors.
