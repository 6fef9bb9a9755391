name: Weak jump shifts in competition
description: When they overcall our opening, responder's jump in a new suit is weak.
group: Jump shifts
comes_before: [fit-jumps, negative-doubles]

values:
  weak_jump: 3..7                # high cards

meanings:
  weak_jump: A weak hand with a long suit, facing an opening bid.

situations:
  - title: The weak jump over an overcall
    after: 1x=ordinary (bid)
    rules:
      - id: weak-jump-over-overcall
        call: jump y
        if: not theirs(y) and level <= 3
        when: length(y) >= preempt_length(level) and hcp in weak_jump and top5(y) >= 1 and no_raise_of(x)
        means: [weak_jump, preempt]
        why: A weak jump, which takes bidding room from the opponents.

  - title: Facing a weak jump
    if: partner.means(weak_jump) and partner.just_bid(y) and me.opened and me.actions == 1
    rules:
      - id: weak-jump-major-game
        call: 4y
        if: major(y)
        when: fit(y) and together(y) >= game or enough_trumps(y, 4)
        why: Raises to game, either to make it or to shut the opponents out.
      - id: weak-jump-notrump
        call: 3NT
        when: our_hcp >= game - 1 and guarded and length(y) >= 2
        why: Goes for nine tricks in notrump. It hopes to make use of partner's long suit.
      - id: weak-jump-raise
        call: 3y
        when: enough_trumps(y, 3)
        means: sign_off
        why: Extends the pre-empt, relying on our long trumps. It does not invite partner to bid on.
      - id: weak-jump-own-suit
        call: cheapest x
        if: me.bid(x) and level <= 3
        when: length(x) >= 7 and length(y) <= 1
        means: sign_off
        why: Prefers a very long suit of its own, with no liking for partner's.
      - id: weak-jump-pass
        call: P
        when: our_hcp < game
        why: Partner is weak, so game is out of reach.
