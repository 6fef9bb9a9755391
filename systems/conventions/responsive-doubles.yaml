description: >
  When they raise over partner's takeout double or overcall, a double is for takeout and offers a choice of suits.
group: Competing

meanings:
  responsive: Asks partner to choose between two suits.

terms:
  unbid_two_suiter:
    is: every(s where unbid(s), length(s) >= 4) and some(s where unbid(s), length(s) >= 5)
    say: at least five-four in the unbid suits
    explain: At least five-four in the unbid suits.
  responsive_values:
    is: hcp >= (if cheapest(S) <= 2 then response + 1 else constructive_values)
    explain: It takes more when partner cannot answer at the two level.

situations:
  - title: The responsive double, after partner's double
    after: [(1x=natural) X (2x|3x), (2x=natural) X (3x)]
    if: partner.means(takeout) and not rho.artificial
    rules:
      - id: responsive-double-majors
        call: X
        if: minor(x)
        when: hearts == 4 and spades == 4 and responsive_values
        alert: a responsive double, with both majors
        means: [takeout, responsive]
        why: A responsive double, for takeout, which lets partner choose the major.
      - id: responsive-double-minors
        call: X
        if: major(x)
        when: clubs >= 4 and diamonds >= 4 and no_major_beside(x) and responsive_values
        alert: a responsive double, with both minors
        means: [takeout, responsive]
        why: A responsive double, for takeout, which lets partner choose the minor.

  - title: The responsive double, after partner's overcall
    after: (1x=natural) cheapest y=natural (2x|3x)
    if: not rho.artificial
    rules:
      - id: responsive-double-unbid
        call: X
        when: unbid_two_suiter and length(y) <= 2 and hcp >= simple_raise.max
        alert: a responsive double, with the unbid suits
        means: [takeout, responsive]
        why: A responsive double, for takeout, which offers the two unbid suits in place of partner's {y}.

  - title: Answering a responsive double
    if: partner.means(responsive) and (rho.passed or rho.redoubled)
    rules:
      - id: responsive-game
        call: 4M
        if: partner.length(M).min >= 4
        when: length(M) >= 4 and together(M) > game and not slam_values(M)
        prefer: longest
        why: Answers the double by bidding game in {M}.
      - id: responsive-major
        call: cheapest M
        if: partner.length(M).min >= 4
        when: length(M) >= 4 and together(M) <= game
        prefer: longest, then cheapest
        why: Chooses {M}, without enough for game.
      - id: responsive-rebid
        call: cheapest x
        if: me.bid(x)
        when: length(x) >= 6 and together_in_notrump <= game
        why: Prefers this hand's long suit to either of partner's.
      - id: responsive-choice
        call: cheapest x
        if: partner.length(x).min >= 4
        when: length(x) >= 3 and together_in_notrump <= game
        prefer: longest, then cheapest
        why: Chooses one of partner's suits, as cheaply as possible.
