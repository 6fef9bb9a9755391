name: Unusual over unusual
description: >
  When they show two known suits over our opening, the lower cue bid shows the lower of the other two suits, and the
  higher the higher.
group: Competing
also_called: [unusual vs. unusual, UvU]
comes_before: [cue-bid-raises, limit-cue-bids, negative-doubles, fit-jumps, weak-jumps-in-competition, splinters]

meanings:
  good_cue_raise: A limit raise or better of the suit opened.

terms:
  cue_shows(cue, suit):
    is: >
      theirs(cue) and not theirs(suit) and count(s where theirs(s) and s < cue) == count(s where not theirs(s) and s <
      suit)
    explain: Their lower suit stands for our lower suit, and their higher for our higher.

situations:
  - title: Unusual over unusual
    after: 1x=natural (bid=artificial)
    if: count(s where rho.length(s).min >= 5) == 2 and contract.level == 2
    rules:
      - id: unusual-cue-raise
        call: cheapest y
        if: cue_shows(y, x)
        when: support(x) and raise_points(x) >= limit_raise.min and hcp >= simple_raise.max
        forcing: round
        alert: a limit raise or better
        means: good_cue_raise
        agrees: x
        why: A cue bid, which raises partner's {x} and at least invites game.
      - id: unusual-cue-new-suit
        call: cheapest y
        if: cue_shows(y, z)
        when: length(z) >= 5 and points >= opening
        forcing: game
        alert: "{z}, and enough for game"
        why: A cue bid, which shows {z} in a hand that is too strong to bid them.
      - id: unusual-competitive-raise
        call: 3x
        when: support(x) and raise_points(x) in response + 1 .. limit_raise.min
        means: competing
        agrees: x
        why: Competes in partner's {x}. A better hand would cue-bid.
      - id: unusual-competitive-suit
        call: 3y
        if: not theirs(y)
        when: length(y) >= 6 and hcp >= response and points < opening
        means: competing
        why: Competes in a long suit. It is not forcing, as a better hand would cue-bid.

  - title: Answering the cue-bid raise over their two suits
    if: partner.means(good_cue_raise) and agreed(x) and not contract.theirs
    rules:
      - id: unusual-cue-minimum
        call: cheapest x
        when: together(x) < game
        why: Returns to {x}, with too little for game facing a limit raise.
