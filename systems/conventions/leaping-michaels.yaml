name: Leaping Michaels
description: Over their weak two, a jump to four of a minor shows that suit and an unbid major, and forces to game.
group: Competing
comes_before: [preempt-defence]

include:
  - chapters/pass-or-correct

meanings:
  leaping: Shows two five-card suits, and enough for game.
  leaping_ask: Asks for partner's major.

terms:
  leaping_strength:
    is: losers <= 5 and hcp >= sound_opening
    explain: Enough for game with only a little from partner.

situations:
  - title: Leaping Michaels
    after: [(2x=natural), (2x=natural) P (P)]
    if: x != C
    rules:
      - id: leaping-michaels
        call: 4m
        if: major(x)
        when: five_five(m, M) and leaping_strength
        forcing: game
        alert: Leaping Michaels, {m} and {M}
        means: leaping
        why: Leaping Michaels, which offers {m} and {M}.
      - id: leaping-majors
        call: 4D
        if: x == D
        when: five_five(H, S) and leaping_strength
        forcing: game
        alert: Leaping Michaels, both majors
        means: leaping
        why: Leaping Michaels, which asks partner to choose a major.
      - id: leaping-clubs
        call: 4C
        if: x == D
        when: clubs >= 5 and not no_long_major and leaping_strength
        forcing: game
        alert: Leaping Michaels, clubs and a major
        means: leaping
        why: Leaping Michaels, which offers clubs and an unnamed major.

  - title: Answering Leaping Michaels
    if: partner.means(leaping) and not contract.theirs
    complete: yes
    rules:
      - id: leaping-slam
        call: 6x
        if: partner.length(x).min >= 5
        when: fit(x) and length(x) >= 4 and slam_values(x) and aces >= 1
        prefer: longest
        why: Bids the small slam in {x}, counting on a fit and on the strength that partner has shown.
      - id: leaping-find-major
        call: 4D
        if: partner.hearts.min < 5 and partner.spades.min < 5
        when: hearts >= 3 or spades >= 3
        forcing: round
        alert: asking for the major
        means: leaping_ask
        why: Asks which major partner holds.
      - id: leaping-major
        call: 4M
        if: partner.length(M).min >= 5
        when: length(M) >= 3 or best_of_partners_suits(M)
        prefer: longest, then lower
        why: Chooses partner's {M}. It may be very weak.
      - id: leaping-minor
        call: 5m
        if: partner.length(m).min >= 5
        why: Chooses partner's {m}. It may be very weak.

  - title: Naming the major after Leaping Michaels
    if: partner.means(leaping_ask) and not contract.theirs
    complete: yes
    rules:
      - id: leaping-name-major
        call: 4M
        prefer: longest
        why: Names the major, as partner asked.
