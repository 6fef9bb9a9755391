# What the general rules' bids are for in the common auctions. Roles word a call, and choose nothing.

terms:
  # A suit belongs to the player who has shown it, which after a transfer is not the one who bid it.
  my_suit(suit): me.length(suit).min >= 4 or me.bid(suit) and (me.length(suit).min == 3 or me.bid_first(suit))
  partners_suit(suit): >
    partner.length(suit).min >= 4 or partner.bid(suit) and (partner.length(suit).min == 3 or partner.bid_first(suit))
  answering_a_reverse: partner.opened and partner.forcing and partner.hcp.low >= extra_values and rho.passed
  # A cheap answer to a forcing rebid had to be made, so it need not be an invitation.
  invited: partner.means(invitation) and not game_forced and (partner.jumped or not me.forcing or me.actions == 1)

roles:
  # ------------------------------------------------------ Answering an invitation

  - for: &games [
      major-game, long-major-game, game-in-best-suit, game-in-long-suit, minor-game, minor-game-with-a-suit-open,
      notrump-game-general, notrump-game-hopeful, game-regardless]
    call: game M
    if: invited and known_fit(M) and my_suit(M) and partner.just_bid(x) and partner.forcing
    why: Accepts the game try, with the top of the raise or help in {x}.
  - for: *games
    call: game x
    if: invited and partner.just_bid(x)
    why: Accepts the invitation, and goes on to game.
  - for: *games
    call: game x
    if: invited
    why: Accepts the invitation, and chooses {x} as trumps.
  - for: *games
    call: game NT
    if: invited and partner.just_bid(NT)
    why: Accepts the invitation, and goes on to game.
  - for: *games
    call: game NT
    if: invited
    why: Accepts the invitation, and chooses notrump.
  - for: [Finding the best part-score, forced-support]
    call: 3M
    if: invited and known_fit(M) and my_suit(M) and partner.just_bid(x) and partner.forcing
    why: Declines the game try, and returns to {M} as cheaply as possible.
  - for: [Finding the best part-score]
    call: cheapest x
    if: invited and level < game_level(x) and (we.bid(x) or my_suit(x) or partners_suit(x))
    why: Declines the invitation, and prefers a part-score in {x}.
  - for: [repeat-major, show-major]
    call: cheapest M
    if: invited
    why: Accepts the invitation, and offers {M} on the way.

  # -------------------------------------------------------------- Choosing a game

  - for: [minor-game, minor-game-with-a-suit-open]
    call: game x
    if: contract.theirs and contract.game
    why: Bids game in {x}, rather than defend against theirs.
  - for: *games
    call: 3NT
    if: partner.bid_first(NT) and me.length(M).min >= 5 and partner.length(M).high >= 3 and not known_fit(M)
    why: Offers a choice of games. Partner knows of the five {M}, and corrects to them with three.
  - for: *games
    call: game M
    if: game_forced and partners_suit(M) and not my_suit(M)
    why: Bids the game that we are committed to, with partner's {M} as trumps.
  - for: *games
    call: game x
    if: game_forced
    why: Bids the game that we are committed to, with {x} as the best trumps.
  - for: *games
    call: game NT
    if: game_forced
    why: Bids the game that we are committed to, and prefers notrump.
  - for: notrump-game-general
    if: me.bid(M) and partner.bid(M)
    why: Prefers game in notrump to game in {M}.
  - for: major-game
    call: cheapest M
    if: level == 4 and forced and known_fit(M) and my_suit(M) and not partner.just_bid(M)
    why: Returns to our fit in {M}, and settles for game.
  - for: [major-game, game-in-best-suit]
    call: game M
    if: partner.just_bid(M) and not my_suit(M)
    why: Raises partner's {M} to game, counting on the strength that partner has shown.
  - for: major-game
    call: game M
    if: partner.just_bid(M) and my_suit(M) and partner.length(M).min >= 3
    why: Goes on to game in our fit, with enough facing partner's raise.

  # -------------------------------------------------------------------- Inviting

  - for: invite-notrump
    if: answering_a_reverse
    why: Has to bid, and suggests notrump.
  - for: invite-major
    call: 3M
    if: partner.just_bid(M) and my_suit(M) and partner.length(M).min >= 3
    why: Invites game in our fit, if partner is at the top of the raise.
  - for: [invite-major, invite-minor]
    call: 3x
    if: partner.just_bid(x) and not my_suit(x)
    why: Raises partner's {x} and invites game.
  - for: [invite-major, invite-minor]
    call: 3x
    if: my_suit(x) and not partners_suit(x)
    why: Repeats the {x}, and invites game if partner has a little extra.

  # ------------------------------------------------------------------- Competing

  - for: [compete-in-fit, compete-with-extras]
    call: game x
    why: Bids game in {x} over their bid, relying on our fit.
  - for: [compete-in-fit, compete-with-extras, compete-new-suit]
    call: cheapest x
    if: partner.means(takeout) and not me.acted
    why: Answers the double freely, to compete in {x}.
  - for: [compete-in-fit, compete-with-extras]
    call: cheapest x
    if: last_chance and partners_suit(x)
    why: Will not sell out, and competes in our fit in {x}. It does not invite game.
  - for: [compete-in-fit, compete-with-extras]
    call: cheapest x
    if: partners_suit(x) and not my_suit(x)
    why: Supports partner's {x}, to compete for the part-score. It does not invite game.
  - for: [compete-long-suit, compete-in-fit, compete-with-extras]
    call: cheapest x
    if: me.bid(x) and my_suit(x) and not partner.bid(x) and not partners_suit(x)
    why: Competes for the contract in {x}, bidding them again without support.
  - for: [compete-in-fit, compete-with-extras]
    call: cheapest x
    if: not partners_suit(x)
    when: length(x) >= 5
    why: Competes for the contract in {x}. The suit is long enough to need little support.
  - for: [late-suit, late-five-card-suit]
    call: cheapest x
    if: last_chance
    why: Balances in a long suit, rather than let them play here.
  - for: [overcall-major, overcall-two-level-major, overcall-1d, overcall-two-level]
    call: cheapest x
    if: last_chance
    why: >
      Balances in a long suit. It may be a king lighter than a direct overcall, as partner is marked with some values.
  - for: takeout-double
    if: last_chance
    why: A balancing double, for takeout. It may be a king lighter than a direct one.
  - for: [compete-double, late-double]
    if: last_chance
    why: A takeout double, rather than sell out. It asks partner to choose a suit.
  - for: [advance-major, advance-minor, takeout-major, takeout-best-suit]
    call: cheapest x
    if: partner_asks_for_suit and not me.acted
    why: Answers the double in {x}. It had to bid, so it may be very weak.
  - for: [advance-major, advance-minor]
    call: cheapest x
    if: not partner_asks_for_suit
    why: Answers the double freely, to compete in {x}.

  # ---------------------------------------------------------- When partner forces

  - for: [forced-support, forced-best-suit, forced-any-suit]
    call: cheapest x
    if: partner.just_bid(x) and not my_suit(x)
    why: Raises partner's {x}, as the best way to answer a forcing bid.
  - for: [forced-support, forced-best-suit, forced-any-suit]
    call: cheapest x
    if: partners_suit(x) and not my_suit(x)
    why: Has to bid, and gives preference to partner's {x}.
  - for: [forced-long-suit, forced-best-suit, forced-any-suit, forced-new-suit]
    call: cheapest x
    if: my_suit(x) and not partners_suit(x)
    why: Has to bid, and repeats the {x}.

  # ----------------------------------------------------------- Outside the system

  - for: [natural-raise, natural-rebid, natural-long-suit]
    call: any x
    if: level >= 6
    why: Taken as a slam bid, to play in {x}.
  - for: natural-raise
    call: any x
    if: me.bid_first(x)
    why: Taken as a wish to play in our {x}.
  - for: natural-notrump
    call: 2NT
    if: major_agreed
    why: Taken as a try for game.
  - for: natural-pass
    if: partner.forcing and rho.passed
    why: Passes a call that the system plays as forcing.
