# The Michaels cue bid: their minor shows both majors; their major shows the other major and a minor.

meanings:
  michaels: Shows a two-suited hand.
  minor_ask: Asks for partner's minor.

terms:
  michaels_strength: points >= overcall.min + 1 + 2 * we.vulnerable

situations:
  - title: Michaels
    after: [(1x), (1x) P (P)]
    rules:
      - id: michaels-majors
        call: 2x
        if: x < H
        when: hearts >= 5 and spades >= 5 and michaels_strength
        forcing: round
        alert: Michaels, both majors
        means: michaels
        why: Michaels, which shows both majors at once. It says nothing about {x}.
      - id: michaels-major-minor
        call: 2x
        if: x > D
        when: length(M) >= 5 and (clubs >= 5 or diamonds >= 5) and michaels_strength
        forcing: round
        alert: Michaels, {M} and a minor
        means: michaels
        why: Michaels, which shows {M} and a minor at once. It says nothing about {x}.

  - title: Answering Michaels
    if: partner.means(michaels) and not me.acted
    rules:
      - id: michaels-game
        call: 4M
        if: partner.length(M).min >= 5
        when: fit(M) and together(M) in game .. small_slam or length(M) >= 5
        prefer: longest
        why: Bids game in our fit, to make it or to shut the opponents out.
      - id: michaels-jump
        call: 3M
        if: partner.length(M).min >= 5 and cheapest(M) == 2
        when: length(M) >= 4 and together(M) >= game - 3
        prefer: longest
        means: invitation
        why: Shows a good fit for {M}, and invites game.
      - id: michaels-support
        call: cheapest M
        if: partner.length(M).min >= 5 and level <= 3 and not contract.theirs
        when: length(M) >= 3 and together(M) < game
        prefer: longest, then lower
        why: Chooses one of partner's suits. It may be very weak.
      - id: michaels-ask
        call: 2NT
        if: partner.length(H).min < 5 or partner.length(S).min < 5
        when: not fit(H) and not fit(S) and clubs + diamonds >= 6 and together_in_notrump < game
        forcing: round
        alert: asking for the minor
        means: minor_ask
        why: Has no fit for the major, so asks which minor partner holds.
      - id: michaels-preference
        call: cheapest M
        if: partner.length(M).min >= 5 and not contract.theirs
        when: together_in_notrump < game
        prefer: longest, then lower
        why: Chooses one of partner's suits, without a real fit.

  - title: Showing the minor
    if: partner.means(minor_ask) and (rho.passed or rho.doubled)
    rules:
      - id: michaels-minor
        call: cheapest m
        prefer: longest
        why: Shows the minor.
