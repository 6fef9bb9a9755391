name: Meckwell
description: >
  Over their 1NT, a double shows one minor or both majors, two of a minor that suit and a major, and two of a major that
  suit.
group: Competing
replaces: [cappelletti]

include:
  - chapters/over-their-notrump

meanings:
  minor_or_majors: Shows one long minor or both majors, and asks partner to bid clubs.
  minor_and_major: Shows this minor and a major.

situations:
  - title: Meckwell
    after: [(1NT=natural), (1NT=natural) P (P)]
    rules:
      - id: meckwell-double
        call: X
        when: (five_four(H, S) or some(s where minor(s), one_suiter(s)) and no_major_beside(C)) and comes_in_on_shape
        forcing: round
        alert: one minor, or both majors
        means: minor_or_majors
        why: Meckwell, with one long minor or both majors. Partner bids 2♣ to find out which.
      - id: meckwell-major
        call: 2M
        when: one_suiter(M) and comes_in
        why: Competes in a long suit.
      - id: meckwell-two-suits
        call: 2m
        when: some(s where major(s), five_four(m, s)) and comes_in_on_shape
        prefer: longest
        means: minor_and_major(m)
        why: Meckwell, which offers {m} and a major.
      - id: meckwell-minors
        call: 2NT
        when: five_five(C, D) and comes_in_on_shape
        forcing: round
        alert: both minors
        means: both_minors
        why: Asks partner to choose a minor.

  - title: Answering the Meckwell double
    if: partner.means(minor_or_majors) and (rho.passed or rho.redoubled)
    complete: yes
    rules:
      - id: meckwell-relay
        call: 2C
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Looks for partner's suit. Partner passes with clubs, bids 2♦ with diamonds, and 2♥ with both majors.

  - title: Showing the majors after Meckwell
    if: me.means(minor_or_majors) and contract.ours
    rules:
      - id: meckwell-majors
        call: 2H
        when: five_four(H, S)
        means: both_majors
        why: Shows that the double was made with both majors.

  - title: Facing two suits after Meckwell
    if: partner.means(minor_and_major(m)) and (rho.passed or rho.doubled)
    rules:
      - id: meckwell-find-major
        call: 2H
        when: hearts >= 3 and spades >= 3 and (length(m) <= 2 or hearts + spades >= 8)
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Looks for partner's major. Partner passes with hearts, or corrects to spades.
      - id: meckwell-stay
        call: P
        when: our_hcp < near_game
        why: Stays in {m}, as partner's major may be no better.

changes:
  - before: against-1nt-pass
    id: meckwell-strong-pass
    call: P
    when: hcp >= extra_values
    why: Passes in the hope of defeating 1NT, as a double would not be for penalties.
  - remove: [against-1nt-double, against-1nt-suit, against-1nt-five-card-major]
