name: Cue-bid raises
description: >
  Bidding the opponents' suit shows a good raise of partner's, which frees a jump raise of an overcall to be
  weak.
group: Competing
also_called: [unassuming cue bids, UCB]

terms:
  good_raise_points(suit):
    is: if length(suit) >= 4 then limit_raise.min - 1 else limit_raise.min
    explain: A fourth trump makes up for a point.
  good_raise(suit):
    is: >
      length(suit) >= 3 and hcp >= good_raise_points(suit)
      and raise_points(suit) >= limit_raise.max - (length(suit) - 3)
    explain: Three trumps and the top of a limit raise, or a point less for each further trump.
  worth_a_level(suit):
    is: length(suit) >= 4 or hcp >= opening
    explain: A cue bid that takes us past two of our suit needs a fourth trump or an opening bid.
  minor_cue_bid(their_suit):
    is: hcp > limit_raise.min and not (stopper(their_suit) and balanced)
    explain: Game is further off with a minor, so the cue bid takes more, and a hand that cannot bid notrump.
  shape_to_preempt:
    is: shortest <= (if we.vulnerable then 1 else 2)
    explain: A doubleton, or a singleton when vulnerable.

situations:
  - title: Cue-bid raise of an overcall
    after: [(1x=natural|2x=natural) cheapest y (*), (1x=natural|2x=natural) P (*) cheapest y (*)]
    if: partner.just_bid(y) and theirs(x)
    rules:
      - id: cue-bid-raise
        call: cheapest x
        if: lower_bid(level, x, 3, y)
        when: good_raise(y) and (major(y) or minor_cue_bid(x)) and (cheapest(y) == 3 or level == 2 or worth_a_level(y))
        forcing: round
        alert: a good raise of {y}
        agrees: y
        why: A cue bid, which raises partner's {y} and asks how good the overcall is.
      - id: preemptive-raise
        call: 3y
        if: cheapest(y) == 2
        when: >
          length(y) >= 4 and hcp in light_response - 1 .. constructive_values and shape_to_preempt
          and (length(y) == 4 or we.vulnerable and hcp < response)
        agrees: y
        why: A pre-emptive raise, which takes bidding room from the opponents.

  - title: Answering the cue-bid raise
    after:
      - (1x=natural|2x=natural) cheapest y (*) cheapest x (P|X)
      - (1x=natural|2x=natural) P (*) cheapest y (*) cheapest x (P|X)
    if: partner.artificial and agreed(y)
    rules:
      - id: cue-bid-minimum
        call: cheapest y
        when: points < (if me.level == 1 then opening else sound_opening) and together(y) <= game
        why: Returns to {y} as cheaply as possible, with too little to try for game.
      - id: cue-bid-sound
        call: 3y
        if: major(y) and cheapest(y) == 2
        when: together(y) <= ample_game and hcp < sound_opening and (balanced or together(y) < ample_game)
        means: invitation
        why: Shows a sound overcall, and leaves the choice of game to partner.

  - title: When they bid over the cue-bid raise
    after:
      - (1x=natural|2x=natural) cheapest y (*) cheapest x (bid)
      - (1x=natural|2x=natural) P (*) cheapest y (*) cheapest x (bid)
    if: partner.artificial and agreed(y)
    rules:
      - id: cue-bid-free-pass
        call: P
        when: hcp < opening and length(y) == 5 and shortest >= 2
        why: Has a minimum overcall, and need not answer now.

  - title: Cue-bid raise of an opening
    after: 1M=natural (bid)
    rules:
      - id: cue-bid-game-raise
        call: cheapest x
        if: theirs(x) and lower_bid(level, x, 4, M)
        when: support(M) and raise_points(M) > limit_raise.max and hcp >= (if level == 4 then opening + 1 else opening)
        prefer: cheapest
        forcing: game
        alert: a strong raise of {M}
        agrees: M
        why: A cue bid, which raises partner's {M} with enough for game in high cards.

changes:
  # The jump raise invites only when they have no suit to cue-bid.
  - replace: overcall-jump-raise
    if: cheapest(x) == 2 and not some(s where they.bid(s))
