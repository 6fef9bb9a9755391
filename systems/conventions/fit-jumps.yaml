name: Fit jumps
description: >
  In competition or by a passed hand, a jump in a new suit shows five good cards there and a limit raise of partner's.
group: Jump shifts
also_called: [fit-showing jumps, FSJ]
comes_before:
  - jordan-2nt
  - cue-bid-raises
  - limit-cue-bids
  - negative-doubles
  - redouble
  - reverse-drury
  - plain-drury
  - two-way-drury

values:
  fit_jumps_over_overcalls: 1    # 0 keeps them to a double, a passed hand and advancer

meanings:
  fit_jump: A raise with four trumps, and a good side suit.

terms:
  fit_jump_hand(trumps, suit):
    is: >
      length(trumps) >= 4 and length(suit) >= 5 and decent(suit) and raise_points(trumps) >= limit_raise.min and hcp in
      constructive_values .. opening + 1 and (major(trumps) or no_major_beside(suit))
    explain: Four trumps and a decent five-card suit, with the values for a limit raise and no other major to look for.
  room_for_fit_jump(trumps, suit, height):
    is: not theirs(suit) and (height <= 3 or height == 4 and suit < trumps)
    explain: The jump does not take us past four of partner's suit.

situations:
  - title: Responder's fit jump
    after: 1x=natural (*)
    if: rho.doubled or me.passed_hand or rho.acted and fit_jumps_over_overcalls == 1
    rules:
      - id: fit-jump
        call: jump y
        if: room_for_fit_jump(x, y, level)
        when: fit_jump_hand(x, y)
        forcing: round
        alert: a fit jump
        means: fit_jump
        agrees: x
        why: A fit jump, which raises {x} and shows where the side tricks are.

  - title: Advancer's fit jump
    after: [(bid) cheapest x=natural (*), (bid) P (*) cheapest x=natural (*)]
    rules:
      - id: advancer-fit-jump
        call: jump y
        if: room_for_fit_jump(x, y, level)
        when: fit_jump_hand(x, y)
        forcing: round
        alert: a fit jump
        means: fit_jump
        agrees: x
        why: A fit jump, which raises {x} and shows where the side tricks are.

  - title: Answering a fit jump
    if: partner.means(fit_jump) and agreed(x) and not contract.theirs
    rules:
      - id: fit-jump-major-game
        call: 4M
        if: minor(x) and partner.length(M).min >= 5
        when: length(M) >= 3 and together(M) in game - 1 .. near_slam
        why: Bids game in partner's major, as we fit in two suits.
      - id: fit-jump-major
        call: 3M
        if: minor(x) and partner.length(M).min >= 5
        when: length(M) >= 3 and together(M) < game
        agrees: M
        why: Prefers partner's major, with too little to bid game.
      - id: fit-jump-notrump
        call: 3NT
        if: minor(x)
        when: our_hcp in game - 1 .. ample_game + 1 and guarded and covered
        why: Bids game in notrump, with two long suits to run.
      - id: fit-jump-stop
        call: cheapest x
        when: together(x) < needed(x)
        means: sign_off
        why: Returns to {x}, as cheaply as possible.
