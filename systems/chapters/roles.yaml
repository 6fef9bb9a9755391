# What the general rules' bids are for in the common auctions. Roles word a call, and choose nothing.

roles:
  # ------------------------------------------------------ Answering an invitation

  - for: &games [
      major-game, long-major-game, game-in-best-suit, game-in-long-suit, minor-game, minor-game-with-a-suit-open,
      notrump-game-general, notrump-game-hopeful, game-regardless]
    call: game M
    if: partner.means(invitation) and known_fit(M) and me.bid(M) and partner.just_bid(x) and partner.forcing
    why: Accepts the game try, with the top of the raise or help in {x}.
  - for: *games
    call: game x
    if: partner.means(invitation) and partner.just_bid(x)
    why: Accepts the invitation, as the hand is worth more than a minimum.
  - for: *games
    call: game x
    if: partner.means(invitation)
    why: Accepts the invitation, and chooses {x} as trumps.
  - for: *games
    call: game NT
    if: partner.means(invitation) and partner.just_bid(NT)
    why: Accepts the invitation, as the hand is worth more than a minimum.
  - for: *games
    call: game NT
    if: partner.means(invitation)
    why: Accepts the invitation, and chooses notrump.
  - for: [back-to-fit, forced-support]
    call: 3M
    if: partner.means(invitation) and known_fit(M) and me.bid(M) and partner.just_bid(x) and partner.forcing
    why: Declines the game try, and returns to {M} as cheaply as possible.
  - for: [Finding the best part-score]
    call: cheapest x
    if: partner.means(invitation) and level < game_level(x)
    why: Declines the invitation, and prefers a part-score in {x}.
  - for: repeat-major
    call: cheapest M
    if: partner.means(invitation)
    why: Accepts the invitation, and shows extra length in {M} on the way.

  # -------------------------------------------------------------- Choosing a game

  - for: *games
    call: 3NT
    if: partner.bid_first(NT) and me.length(M).min >= 5 and partner.length(M).high >= 3 and not known_fit(M)
    why: Offers a choice of games. With three {M}, partner bids game in them.
  - for: *games
    call: game M
    if: game_forced and partner.bid(M)
    why: We are committed to game, and chooses partner's {M}.
  - for: *games
    call: game x
    if: game_forced
    why: We are committed to game, and {x} look the best trumps.
  - for: *games
    call: game NT
    if: game_forced
    why: We are committed to game, and notrump looks the best one.
  - for: major-game
    call: game M
    if: partner.just_bid(M) and not me.bid(M)
    why: Raises to game, with support for {M} and enough facing what partner has shown.
  - for: major-game
    call: game M
    if: partner.just_bid(M) and me.bid(M)
    why: Goes on to game in our fit, with enough facing partner's raise.

  # -------------------------------------------------------------------- Inviting

  - for: invite-major
    call: 3M
    if: partner.just_bid(M) and me.bid(M)
    why: Invites game in our fit, if partner is at the top of the raise.
  - for: [invite-major, invite-minor]
    call: 3x
    if: partner.just_bid(x) and not me.bid(x)
    why: Raises partner's {x} and invites game.
  - for: [invite-major, invite-minor]
    call: 3x
    if: me.bid(x) and not partner.bid(x)
    why: Repeats the {x}, and invites game if partner has a little extra.

  # ------------------------------------------------------------------- Competing

  - for: [compete-in-fit, compete-with-extras]
    call: game x
    why: Bids game in {x} over their bid, relying on our fit.
  - for: [compete-in-fit, compete-with-extras]
    call: cheapest x
    if: last_chance and partner.bid(x)
    why: Will not sell out, and competes in our fit in {x}. It does not invite game.
  - for: [compete-in-fit, compete-with-extras]
    call: cheapest x
    if: partner.bid(x) and not me.bid(x)
    why: Supports partner's {x}, to compete for the part-score. It does not invite game.
  - for: compete-long-suit
    call: cheapest x
    if: me.bid(x) and not partner.bid(x)
    why: Competes for the contract in {x}. The suit is longer than promised.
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
    if: partner.just_bid(x) and not me.bid(x)
    why: Raises partner's {x}, as the best way to answer a forcing bid.
  - for: [forced-support, forced-best-suit, forced-any-suit]
    call: cheapest x
    if: partner.bid(x) and not me.bid(x)
    why: Has to bid, and gives preference to partner's {x}.
  - for: [forced-long-suit, forced-best-suit, forced-any-suit, forced-new-suit]
    call: cheapest x
    if: me.bid(x) and not partner.bid(x)
    why: Has to bid, and repeats the {x}.
