# What a pass means in each kind of auction. These roles word the general rules' passes, and choose nothing.
# A teacher says little about a routine pass. Whatever is said of the hand stands under `when`.

terms:
  no_suit_to_bid:
    is: every(s where not theirs(s), length(s) <= 4)
    explain: No five-card suit apart from theirs.
  they_are_high:
    is: contract.theirs and not contract.doubled and (contract.game or contract.level >= 4)
    explain: They are in game or at the four level, undoubled.

roles:
  # ---------------------------------------------------------------- Nobody has bid

  - for: open-pass
    if: seat == 4
    why: Not worth opening in fourth seat, so passes the deal out.
  - for: open-pass
    when: hcp < opening and (longest <= 5 or hcp < preempt.min)
    why: Too weak to open.

  # ------------------------------------------------------------ Only they have bid

  - for: &silent [
      pass-and-stay-out, overcall-pass, against-1nt-pass, against-preempt-pass, against-strong-pass,
      against-artificial-pass]
    if: they_are_high
    when: longest <= 5 and hcp <= opening or hcp < overcall.min and longest <= 6
    why: No reason to double or to bid.
  - for: *silent
    when: hcp < overcall.min
    why: Too weak to come in.
  - for: *silent
    if: they_are_high
    why: Stays out at this level.
  - for: *silent
    if: contract.artificial or they.bid_first(NT)
    when: no_suit_to_bid
    why: No long suit of its own to come in with.
  - for: *silent
    when: no_suit_to_bid and (longest >= 5 and hcp >= near_opening or longest >= 6)
    why: The long suit is theirs, so stays out.
  - for: *silent
    when: no_suit_to_bid and hcp < near_opening - borrowed
    why: No suit to bid, and too weak to double.
  - for: *silent
    if: contract.level >= 2
    when: no_suit_to_bid and hcp < opening - borrowed
    why: No suit to bid, and too weak to double at this level.
  - for: *silent
    if: suit_auction
    when: no_suit_to_bid and (not takeout_shape or some(s where contract.strain(s), length(s) >= 3))
    why: No suit to bid, and the wrong shape to double.
  - for: *silent
    when: no_suit_to_bid
    why: No long suit to come in with.
  - for: *silent
    if: not contract.artificial and contract.level >= 2
    when: hcp < opening and not freak_two_suiter
    why: Too weak to come in at this level.
  - for: *silent
    when: hcp > opening
    why: Has values, but no call in the system suits this hand.
  - for: *silent
    why: Not quite the suit or the strength to come in.

  # -------------------------------------- Both sides have bid, and they have the contract

  - for: &defending [pass, doubler-pass, contested-wait, 1nt-contested-pass, lebensohl-pass, plain-defend]
    if: contract.theirs and contract.redoubled
    why: Does not run from their redouble.
  - for: plain-defend
    if: contract.doubled
    why: Leaves our double in.
  - for: plain-defend
    if: own_calls_in_doubt and me.actions == 1 and not they_are_high
    when: hcp >= extra_values or longest >= 6
    why: Says no more, as the bidding has left the system and partner may expect another hand.
  - for: [pass, doubler-pass, trust-the-double]
    if: contract.theirs and contract.doubled
    why: Leaves partner's double in.
  - for: *defending
    if: they_are_high and last_chance
    why: Lets them play here, undoubled.
  - for: *defending
    if: they_are_high
    why: Has no reason to double or to bid on.
  - for: pass
    if: partner.means(takeout) and not rho.passed and not me.acted
    why: Need not answer the double, now that they have bid.
  - for: *defending
    if: contract.theirs and not me.acted
    when: hcp < response
    why: Too weak to act.
  - for: *defending
    if: contract.theirs and contract.artificial and not contract.passable and not last_chance
    why: Has nothing to say over their artificial bid.
  - for: pass
    if: me.acted and not partner.acted
    why: Does not bid again, facing a partner who has only passed.
  - for: *defending
    if: contract.theirs and last_chance
    why: Lets them play here, rather than compete.
  - for: pass
    if: me.acted
    why: Has nothing to add for now.
  - for: *defending
    if: contract.theirs and not me.acted
    why: Has no suitable call for now.
  - for: doubler-pass
    if: contract.theirs
    why: Has said enough by doubling.
  - for: rebid-free-pass
    why: Has nothing to add for now.

  # ------------------------------------------------------------- After a pre-empt

  - for: preempt-pass
    if: contract.ours
    why: Leaves partner's pre-empt alone.
  - for: preempt-pass
    why: Does not compete, facing a weak hand.
  - for: preempt-said-it-all
    why: Has pre-empted, so leaves the decisions to partner.

  # --------------------------------------------------------- We have the contract

  - for: &doubled [pass-when-doubled, game-is-enough, slam-is-enough, respect-sign-off, plain-part-score]
    if: contract.redoubled
    why: Is content to play redoubled.
  - for: [pass-when-doubled, contested-wait, plain-part-score]
    if: rho.doubled and not rho.means(penalty)
    why: Has nothing to add over their double.
  - for: *doubled
    if: contract.doubled
    why: Stays in the doubled contract.

  - for: pass-in-part-score
    when: our_hcp > game
    why: Finds no good way on, though game is possible.
  - for: [pass-in-part-score, doubler-pass]
    if: contract.ours and invited and not contract.game
    why: Declines the invitation.
  - for: [pass-in-part-score, respect-sign-off]
    if: >
      me.means(invitation) and not contract.game and lho.passed and not partner.means(invitation)
      and not partner.meant(takeout)
    why: Stops below game, as partner did not accept.
  - for: [pass-in-part-score, respect-sign-off]
    if: partner.means(sign_off)
    why: Respects partner's sign-off.
  - for: [pass-in-part-score, doubler-pass]
    if: contract.ours and partner.means(competing) and not contract.game
    why: Partner is only competing, so stops here.
  - for: [pass-in-part-score, doubler-pass]
    if: contract.ours and partner.means(preempt) and not contract.game
    why: Partner's hand is weak, so stops here.
  - for: [pass-in-part-score, doubler-pass]
    if: >
      contract.ours and they.opened and me.means(takeout) and lho.passed and not contract.game and not partner.jumped
      and not contract.strain(NT)
    why: Partner had to answer, and may be very weak.
  - for: [pass-in-part-score, notrump-pass, over-1nt-pass]
    if: not they.game_forcing
    when: our_hcp < near_game and not some(s where we.bid(s), fit(s) and together(s) >= near_game)
    why: Game is unlikely, so stops here.
  - for: [pass-in-part-score, notrump-pass, over-1nt-pass]
    why: Settles for a part-score.

  - for: [slam-is-enough, plain-stay-in-game]
    if: contract.level >= 6 and contested
    why: Has no reason to go higher.
  - for: [slam-is-enough, plain-stay-in-game]
    if: contract.level >= 6
    why: Is content with this slam.
  - for: [game-is-enough, plain-stay-in-game]
    if: contract.doubled
    why: Stands their double, with no better place to play.
  - for: game-is-enough
    if: partner_chose_3nt and me.bid_first(NT) and me.limited and not partner.opened and partner.length(M).min == 5
    when: length(M) == 2
    why: Chooses notrump, with only two of partner's {M}.
  - for: game-is-enough
    if: me.means(slam_try)
    why: Gives up on a slam, as partner has stopped.
  - for: [game-is-enough, doubler-pass, plain-stay-in-game]
    if: game_reached and contested
    why: Has no reason to go higher.
  - for: game-is-enough
    if: not me.limited
    when: our_hcp >= near_slam
    why: Settles for game, though a slam is close.
  - for: game-is-enough
    why: Is content with game.
