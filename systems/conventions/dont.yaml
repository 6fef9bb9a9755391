name: DONT
description: Over their 1NT, a double shows one long suit, and two of a suit shows that suit and a higher one.
group: Competing
also_called: [Disturbing Opponents' Notrump]
replaces: [cappelletti, meckwell]

include:
  - chapters/over-their-notrump

meanings:
  unnamed_suit: Shows one long suit, and asks partner to bid clubs.
  suit_and_higher: Shows this suit and a higher one.

situations:
  - title: DONT
    after: [(1NT=natural), (1NT=natural) P (P)]
    rules:
      - id: dont-majors
        call: 2H
        when: five_four(H, S) and comes_in_on_shape
        means: both_majors
        why: DONT, which offers both majors.
      - id: dont-spades
        call: 2S
        when: one_suiter(S) and comes_in_on_shape and hcp < opening
        why: Competes in a long suit. A better hand would double first.
      - id: dont-double
        call: X
        when: some(s, one_suiter(s)) and comes_in_on_shape and second_longest <= 3
        forcing: round
        alert: one long suit
        means: unnamed_suit
        why: DONT, with one long suit. Partner bids 2♣ to find out which.
      - id: dont-two-suits
        call: 2m
        when: some(s where s > m, five_four(m, s)) and comes_in_on_shape
        means: suit_and_higher(m)
        why: DONT, which offers {m} and a higher suit.

  - title: Answering the DONT double
    if: partner.means(unnamed_suit) and (rho.passed or rho.redoubled)
    complete: yes
    rules:
      - id: dont-own-suit
        call: 2x
        if: x != C
        when: length(x) >= 6 and good(x)
        means: sign_off
        why: Offers a good suit of its own, rather than ask for partner's.
      - id: dont-relay
        call: 2C
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Looks for partner's suit. Partner passes with clubs, or else names it.

  - title: Facing two suits after DONT
    if: partner.means(suit_and_higher(m)) and (rho.passed or rho.doubled)
    rules:
      - id: dont-other-suit
        call: step 1
        when: length(m) <= 2 or hearts >= 4 and spades >= 4 and m == D
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Looks for partner's other suit. Partner passes if it is this one, or else names it.
      - id: dont-stay
        call: P
        when: our_hcp < near_game
        why: Stays in {m}, where there is a fair fit.

changes:
  - before: against-1nt-pass
    id: dont-strong-pass
    call: P
    when: hcp >= extra_values
    why: Passes in the hope of defeating 1NT, as a double would not be for penalties.
  - remove: [against-1nt-double, against-1nt-suit, against-1nt-five-card-major]
