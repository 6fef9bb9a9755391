name: Cue-bid raises
description: >
  Bidding the opponents' suit shows a good raise of partner's, which frees a jump raise of an overcall to be
  weak.

terms:
  good_raise(suit): raise_points(suit) > limit_raise.min and hcp >= limit_raise.min

situations:
  - title: Cue-bid raise of an overcall
    after: [(1x=natural) cheapest y (*), (1x=natural) P (*) cheapest y (*)]
    if: partner.just_bid(y) and theirs(x)
    rules:
      - id: cue-bid-raise
        call: cheapest x
        if: level == 2 or level == 3 and x < y
        when: length(y) >= 3 and good_raise(y) and (major(y) or not stopper(x))
        forcing: round
        alert: a good raise of {y}
        agrees: y
        why: A cue bid, which raises partner's {y} and asks how good the overcall is.
      - id: preemptive-raise
        call: 3y
        if: cheapest(y) == 2
        when: length(y) == 4 and hcp in light_response - 1 .. constructive_values and shortest <= 2
        agrees: y
        why: A pre-emptive raise, which takes bidding room from the opponents.

  - title: Answering the cue-bid raise
    after: [(1x=natural) cheapest y (*) cheapest x (P|X), (1x=natural) P (*) cheapest y (*) cheapest x (P|X)]
    if: partner.artificial and agreed(y)
    rules:
      - id: cue-bid-minimum
        call: cheapest y
        when: points < (if me.level == 1 then opening else sound_opening) and together(y) < game
        why: Returns to {y} as cheaply as possible, with too little to try for game.

  - title: Cue-bid raise of an opening
    after: 1M=natural (bid)
    rules:
      - id: cue-bid-game-raise
        call: cheapest x
        if: theirs(x) and level <= 3
        when: support(M) and raise_points(M) > limit_raise.max and hcp >= opening
        prefer: cheapest
        forcing: game
        alert: a strong raise of {M}
        agrees: M
        why: A cue bid, which raises partner's {M} with enough for game in high cards.

roles:
  - call: 3x
    if: they.opened and partner.just_bid(x) and partner.level == 1 and cheapest(x) == 2 and not me.acted
    why: A jump raise of the overcall, which is most often pre-emptive but may be a try for game.
