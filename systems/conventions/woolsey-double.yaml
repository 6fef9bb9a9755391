name: Woolsey double
description: Beside Multi-Landy, a double of their 1NT shows a four-card major and a longer minor.
group: Competing
needs: [multi-landy]

meanings:
  major_and_minor: Shows a four-card major and a longer minor.
  which_major: Asks for partner's major.

situations:
  - title: The Woolsey double
    after: [(1NT=natural), (1NT=natural) P (P)]
    rules:
      - id: woolsey-double
        call: X
        when: (hearts == 4 or spades == 4) and (clubs >= 5 or diamonds >= 5) and comes_in
        forcing: round
        alert: a four-card major and a longer minor
        means: major_and_minor
        why: The Woolsey double, which offers two suits. It is not for penalties.

  - title: Answering the Woolsey double
    if: partner.means(major_and_minor) and (rho.passed or rho.redoubled)
    complete: yes
    rules:
      - id: woolsey-own-major
        call: 2M
        when: length(M) >= 6
        means: sign_off
        why: Offers a long suit of its own, rather than ask for partner's.
      - id: woolsey-major-ask
        call: 2D
        when: hearts >= 4 and spades >= 4
        forcing: round
        alert: asking for the major
        means: which_major
        why: Has a fit for either major, so asks which one partner holds.
      - id: woolsey-minor
        call: 2C
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Looks for partner's minor. Partner passes with clubs, or corrects to diamonds.

  - title: Showing the major after the Woolsey double
    if: partner.means(which_major) and not contract.theirs
    complete: yes
    rules:
      - id: woolsey-major
        call: 2M
        prefer: longest, then lower
        why: Names the major, as partner asked.

changes:
  - before: against-1nt-pass
    id: woolsey-strong-pass
    call: P
    when: hcp >= extra_values
    why: Passes in the hope of defeating 1NT, as a double would not be for penalties.
  - remove: against-1nt-double
