name: Mixed raises
description: Facing a one-level overcall, a jump cue bid shows four trumps and the values for a good simple raise.
group: Competing
comes_before: [cue-bid-raises, fit-jumps]

values:
  mixed_raise: response + 1 .. simple_raise.max        # high cards

meanings:
  mixed_raise: Four trumps, with more defence than a pre-empt and less than a limit raise.

situations:
  - title: The mixed raise
    after: [(1x=natural) 1y=natural (*), (1x=natural) P (*) 1y=natural (*)]
    if: cheapest(x) == 2
    rules:
      - id: mixed-raise
        call: 3x
        when: (length(y) == 4 or minor(y) and length(y) == 5) and hcp in mixed_raise and shortest <= 2
        forcing: round
        alert: a mixed raise
        means: mixed_raise
        agrees: y
        why: A mixed raise of {y}, too good for a pre-empt and too weak for a cue bid.

  - title: Answering a mixed raise
    if: partner.means(mixed_raise) and agreed(x) and not contract.theirs
    rules:
      - id: mixed-raise-stop
        call: 3x
        when: together(x) < needed(x)
        means: sign_off
        why: Returns to {x}, with too little for game.

natural:
  - id: natural-mixed-raise
    call: jump x
    if: they.bid_first(x) and partner.just_bid(y) and not me.acted and level == 3
    when: length(y) >= 4 and hcp >= response
    forcing: round
    alert: a mixed raise
    means: mixed_raise
    agrees: y
    why: A jump in the opponents' suit, taken as a mixed raise of partner's {y}.
