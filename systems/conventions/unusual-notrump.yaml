# A jump to 2NT over their opening shows the two lowest unbid suits.

meanings:
  unusual: Shows the two lowest unbid suits.

situations:
  - title: The unusual notrump
    after: (1x)
    rules:
      - id: unusual-notrump
        call: 2NT
        when: >
          every(s where s != x and count(t where t != x and t < s) < 2, length(s) >= 5)
          and points >= overcall.min + 2 + 2 * we.vulnerable
        forcing: round
        alert: the two lowest unbid suits
        means: unusual
        why: The unusual notrump, which shows two suits at once and asks partner to choose.

  - title: Answering the unusual notrump
    if: partner.means(unusual) and not contract.theirs
    rules:
      - id: unusual-game
        call: game x
        if: partner.length(x).min >= 5
        when: fit(x) and together(x) >= needed(x)
        prefer: most length(x) + 2 * (x > D)
        why: The two hands have a fit in {x} and enough for game.
      - id: unusual-choice
        call: cheapest x
        if: partner.length(x).min >= 5
        when: together_in_notrump < game + 2
        prefer: longest, then cheapest
        why: Chooses one of partner's suits. It may be very weak.
