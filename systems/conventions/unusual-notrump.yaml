description: A jump to 2NT over their opening shows the two lowest unbid suits.
group: Competing
also_called: [unusual 2NT]

meanings:
  unusual: Shows the two lowest unbid suits.

terms:
  unusual_strength:
    is: points >= (if we.vulnerable then opening else near_opening)
    explain: Enough for the unusual notrump at this vulnerability.

situations:
  - title: The unusual notrump
    after: (1x=natural)
    rules:
      - id: unusual-four-notrump
        call: 4NT
        if: major(x)
        when: five_five(C, D) and freak_two_suiter and points > two_notrump.min
        forcing: round
        alert: both minors
        means: unusual
        why: The unusual notrump, which asks partner to choose a minor and play game in it.
      - id: unusual-notrump
        call: 2NT
        when: >
          (x == C and five_five(D, H) or x == D and five_five(C, H) or major(x) and five_five(C, D))
          and unusual_strength
        forcing: round
        alert: the two lowest unbid suits
        means: unusual
        why: The unusual notrump, which asks partner to choose between the two lowest unbid suits.

  - title: The unusual notrump when they have bid two suits
    after: (1x=natural) P (1y)
    rules:
      - id: unusual-sandwich
        call: 2NT
        when: every(s where unbid(s), length(s) >= 5) and unusual_strength
        forcing: round
        alert: the two unbid suits
        means: unusual
        why: The unusual notrump, which asks partner to choose between the two unbid suits.

  - title: Both minors, when they stop in a major
    after: (1M=natural) P (2M) P (P)
    rules:
      - id: unusual-balance
        call: 2NT
        when: clubs >= 4 and diamonds >= 4 and clubs + diamonds >= 9 and length(OM) <= 2 and hcp >= overcall.min
        forcing: round
        alert: both minors
        means: unusual
        why: The unusual notrump, which asks for a minor so that they do not play cheaply in their fit.

  - title: Answering the unusual notrump
    if: partner.means(unusual) and not contract.theirs
    rules:
      - id: unusual-major-game
        call: game M
        if: partner.length(M).min >= 4
        when: fit(M) and together(M) >= needed(M) or length(M) >= 5
        prefer: longest
        why: Bids game in our fit, to make it or to shut the opponents out.
      - id: unusual-game
        call: game x
        if: partner.length(x).min >= 4 and minor(x)
        when: fit(x) and together(x) >= needed(x)
        prefer: longest
        why: Bids game in our fit in {x}.
      - id: unusual-jump
        call: 4m
        if: partner.length(m).min >= 5 and cheapest(m) == 3
        when: enough_trumps(m, level) and our_hcp < near_game
        prefer: longest
        why: Jumps in partner's {m} to take away their room, relying on our long trumps.
      - id: unusual-choice
        call: cheapest x
        if: partner.length(x).min >= 4
        when: together_in_notrump < ample_game
        prefer: longest, then cheapest
        why: Chooses one of partner's suits. It may be very weak.

natural:
  - id: natural-unusual-over-notrump
    call: 2NT
    if: rho.opened and rho.just_bid(NT) and not we.acted
    when: five_five(C, D)
    forcing: round
    alert: both minors
    means: unusual
    why: Taken as the unusual notrump, which asks partner to choose a minor.
  - id: natural-unusual-between-bidders
    call: any NT
    if: notrump_is_unusual(level) and level >= 2 and count(s where unbid(s)) == 2 and not they.artificial
    when: every(s where unbid(s), length(s) >= 5)
    forcing: round
    alert: the two unbid suits
    means: unusual
    why: Taken as the unusual notrump, which asks partner to choose between the two unbid suits.
