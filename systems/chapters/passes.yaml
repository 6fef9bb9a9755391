# What a pass means in each kind of auction. These roles word the general rules' passes, and choose nothing.

roles:
  # ------------------------------------------------------- They have the contract

  - for: open-pass
    if: seat == 4
    why: Passes the deal out, as the hand is not worth an opening bid.
  - for: overcall-pass
    if: last_chance and contract.strain(x)
    why: Lets them play in {x}. Even in the pass-out seat it takes a five-card suit, or the shape for a double.
  - for: overcall-pass
    if: contract.strain(x)
    why: Stays out over their {x}. Coming in takes a good five-card suit, or an opening bid with the right shape.

  - for: [pass, doubler-pass]
    if: contract.theirs and contract.redoubled
    why: Has no suit to run to over their redouble.
  - for: [pass, doubler-pass]
    if: contract.theirs and contract.doubled
    why: Leaves partner's double in, with nothing better to bid.
  - for: &defending [pass-and-stay-out, pass, doubler-pass]
    if: contract.theirs and contract.artificial and not contract.passable and not last_chance and contract.level >= 4
    why: Keeps out of the way while they explore at a high level.
  - for: *defending
    if: contract.theirs and contract.artificial and not contract.passable and not last_chance
    why: Lets their artificial bid go by, with no reason to double it or to bid.
  - for: *defending
    if: contract.theirs and contract.level >= 6
    why: Leaves them in their slam, with no reason to double it.
  - for: pass-and-stay-out
    if: contract.game and contract.strain(NT) and last_chance
    why: Ends the auction, and will defend against their game in notrump.
  - for: pass-and-stay-out
    if: contract.game and contract.strain(NT)
    why: Has no reason to double their game in notrump, or to bid over it.
  - for: pass-and-stay-out
    if: contract.game and contract.strain(x) and last_chance
    why: Ends the auction, and will defend against their game in {x}.
  - for: pass-and-stay-out
    if: contract.game and contract.strain(x)
    why: Has no reason to double their game in {x}, or to bid over it.
  - for: [pass, doubler-pass]
    if: contract.theirs and contract.game and last_chance
    why: Lets them play in game. Doubling takes tricks in defence, and bidding on takes a big fit.
  - for: [pass, doubler-pass]
    if: contract.theirs and contract.game
    why: Is not ready to double their game or to bid over it, and leaves any decision to partner.

  # Our side has not spoken.
  - for: pass-and-stay-out
    if: they.game_forcing
    why: Stays out, as they have the strength for game.
  - for: pass-and-stay-out
    if: contract.strain(NT) and last_chance
    why: Lets them play in notrump. Balancing takes a long suit, or the right shape for a double.
  - for: pass-and-stay-out
    if: contract.strain(x) and their_fit and last_chance and contract.level <= 2
    why: >
      Lets them play in their fit. Balancing takes a five-card suit to bid at the two level, or the shape for a double.
  - for: pass-and-stay-out
    if: contract.strain(x) and last_chance
    why: Lets them play in {x}, without the suit or the strength to balance at this level.
  - for: pass-and-stay-out
    if: rho.means(invitation)
    why: Stays out while they look for game. Coming in now takes a long, strong suit or a very good hand.
  - for: pass-and-stay-out
    if: rho.just_bid(NT)
    why: Stays out over their bid in notrump. Coming in here takes a good hand with a long suit or good shape.
  - for: pass-and-stay-out
    if: rho.just_bid(x) and lho.bid_last(x)
    why: Stays out over their raise. Coming in here takes a good suit, or an opening bid with short {x}.
  - for: pass-and-stay-out
    if: rho.forcing and me.turns <= 1 and rho.actions == 1
    why: Stays out between two bidding opponents. Coming in takes a good suit, or an opening bid with the unbid suits.
  - for: pass-and-stay-out
    if: lho.acted and rho.acted
    why: Stays out while they describe their hands. Coming in takes a good hand with a long suit or the unbid suits.

  # Our side has bid.
  - for: pass
    if: partner.means(takeout) and not rho.passed and not me.acted
    why: Their bid frees this hand from answering the double, and it has no bid worth making freely.
  - for: pass
    if: partner.just_bid(x) and partner.actions == 1 and they.opened and not me.acted
    why: Has too little, or too few {x}, to raise partner at this level, and no bid of its own.
  - for: pass
    if: known_fit(x) and we.bid(x) and me.acted and partner.acted
    why: Will not compete further in {x}. That takes an extra trump, or extra strength.
  - for: pass
    if: me.acted and not partner.acted
    why: Has spoken once already, and will not go on alone while partner is silent.
  - for: pass
    if: last_chance
    why: Sells out, with no good way to compete at this level.
  - for: pass
    if: me.acted
    why: Has nothing to add over their bid, and partner still has a turn.

  # --------------------------------------------------------- We have the contract

  - for: [pass-when-doubled, game-is-enough, slam-is-enough]
    if: contract.redoubled
    why: Is content to play redoubled, with no better place to go.
  - for: pass-when-doubled
    if: rho.doubled and not rho.means(penalty)
    why: Has nothing to add over their double, and partner still has a turn.
  - for: [pass-when-doubled, game-is-enough, slam-is-enough]
    if: contract.doubled
    why: Stays in the doubled contract, with no better place to play.

  - for: pass-in-part-score
    when: our_hcp > game
    why: Finds no good way to go on, although we may have enough for game.
  - for: [pass-in-part-score, doubler-pass]
    if: contract.ours and partner.means(invitation) and not contract.game
    why: Declines the invitation, with too little to spare for game.
  - for: [pass-in-part-score, respect-sign-off]
    if: me.means(invitation) and not contract.game and lho.passed
    why: Partner has declined the invitation, so we stop below game.
  - for: pass-in-part-score
    if: partner.means(sign_off)
    why: Partner has chosen the contract, and is not asking for more.
  - for: [pass-in-part-score, doubler-pass]
    if: contract.ours and (partner.means(competing) or partner.means(preempt)) and not contract.game
    why: Partner's bid does not invite game, and this hand has no reason to go higher.
  - for: [pass-in-part-score, doubler-pass]
    if: contract.ours and me.means(takeout) and lho.passed and not contract.game and not partner.jumped
    why: Partner had to answer the double and may be very weak, so this hand has too little to go on.
  - for: pass-in-part-score
    if: partner.just_bid(x) and they.opened and not me.acted
    why: Leaves partner in {x}, without the fit or the strength to say anything.
  - for: pass-in-part-score
    if: contract.strain(NT)
    why: Settles for a part-score in notrump, with too little for game and no suit that looks better.
  - for: pass-in-part-score
    if: contract.strain(x) and my_suit(x) and partners_suit(x)
    why: Settles for a part-score in {x}, with too little to try for game.
  - for: pass-in-part-score
    if: contract.strain(x)
    why: Leaves partner in {x}, with too little to go on and no better place to play.

  - for: game-is-enough
    if: partner_chose_3nt and me.bid_first(NT) and partner.length(M).min == 5
    when: length(M) <= 2
    why: Chooses notrump, with only two of partner's {M}.
  - for: game-is-enough
    if: me.means(invitation)
    why: Partner has bid the game that this hand invited, and that is high enough.
  - for: game-is-enough
    if: me.means(slam_try)
    why: Partner has stopped in game, so gives up on a slam.
  - for: [game-is-enough, doubler-pass]
    if: game_reached and contested
    why: Leaves partner in game, with no reason to go higher.
  - for: game-is-enough
    if: contract.strain(NT)
    why: Is content with game in notrump, and has no reason to try a suit or a slam.
