# What the table hears when several rules could have made a natural call, and their reasons have nothing in common.
# Each sentence must hold whichever rule it was.

roles:
  - call: P
    if: contract.theirs and contract.doubled
    why: Leaves the double in.
  - call: P
    if: contract.ours
    why: Is content to play here.
  - call: P
    if: last_chance
    why: Lets them play here.
  - call: P
    why: Has no suitable call for now.

  - call: X
    means: takeout
    if: not we.acted and last_chance and contract.strain(x)
    why: A balancing double, for takeout. It has short {x} and support for the other suits, or else extra strength.
  - call: X
    means: takeout
    if: not we.acted and contract.strain(x) and not (lho.acted and rho.acted)
    why: >
      A takeout double, which asks for partner's best suit. It has short {x} and support for the others, or else extra
      strength.
  - call: X
    if: not we.acted and me.turns >= 2 and lho.actions >= 2 and rho.actions >= 2 and not last_chance
    why: A late double in their auction, which people often make to ask for a lead.
  - call: X
    means: takeout
    if: not we.acted
    why: A takeout double, which asks partner to bid one of the other suits.
  - call: X
    means: takeout
    why: A takeout double, which asks partner to choose how we compete.
  - call: X
    if: me.passed_hand and not we.acted and contract.level == 1 and contract.strain(NT)
    why: A double by a passed hand, which can only be competing for the part-score.
  - call: X
    means: penalty
    if: contract.level >= 6 and not we.acted
    why: A double of a slam, either for penalties or to ask for an unusual lead.
  - call: X
    means: penalty
    why: A penalty double, expecting to defeat the contract.

  # Invitations and sign-offs
  - call: cheapest x
    means: invitation
    if: partner_raised_to_two(M) and unbid(x)
    why: A game try. With {M} agreed, asks partner to bid game with a maximum or with help in {x}.
  - call: 2NT
    if: answering_a_reverse or forced and cheapest(NT) == 2
    why: Has to bid, and suggests notrump.
  - call: 2NT
    means: invitation
    why: Invites game in notrump, if partner has a little extra.
  - call: any x
    means: invitation
    if: partners_suit(x) and not me.bid(x)
    why: Supports partner's {x}, and invites game.
  - call: any x
    means: invitation
    if: me.bid(x) and my_suit(x)
    why: Bids {x} again, and invites game.
  - call: any x
    means: invitation
    why: Shows {x}, and invites game.

  # Slams and games
  - call: 7NT
    why: Bids the grand slam, expecting all the tricks.
  - call: 7x
    why: Bids the grand slam in {x}, expecting all the tricks.
  - call: 6NT
    why: Bids the small slam in notrump, expecting twelve tricks.
  - call: 6x
    why: Bids the small slam in {x}, expecting twelve tricks.
  - call: game NT
    if: invited
    why: Accepts the invitation, and bids game in notrump.
  - call: game NT
    why: Offers game in notrump.
  - call: game x
    if: invited
    why: Accepts the invitation, with {x} as trumps.
  - call: game x
    if: contract.theirs and contract.game
    why: Bids on over their game, either to make it or as a sacrifice.
  - call: game x
    if: partner_chose_3nt
    why: Prefers game in {x} to game in notrump.
  - call: game x
    if: partners_suit(x) and contested and not (rho.passed and lho.passed) and not partner.bid_first(NT)
    why: Raises to game in {x}, either to make it or to keep the opponents out.
  - call: game x
    if: partners_suit(x) and not my_suit(x)
    why: Raises partner's {x} to game.
  - call: game x
    why: Chooses game in {x}.

  # Notrump below game
  - call: cheapest NT
    if: partner.means(takeout) and not me.acted
    why: Answers the double in notrump, with some values.
  - call: cheapest NT
    if: me.opened and me.actions == 1 and partner.acted and level == 1
    why: Limits the hand, which is usually balanced.
  - call: any NT
    if: level <= 2
    why: Suggests playing in notrump.

  # Suits below game
  - call: cheapest x
    if: partner.just_bid(NT) and rho.doubled and not me.acted
    why: Runs from the double to a suit.
  - call: any x
    if: not we.acted and not contested
    why: A natural opening.
  - call: any x
    if: not we.acted and last_chance
    why: Balances in a long suit, rather than let them play here.
  - call: any x
    if: not we.acted
    why: An overcall, which competes for the contract in a long suit.
  - call: cheapest x
    if: partner.means(takeout) and not my_suit(x)
    why: Answers partner's double, and chooses {x}.
  - call: any x
    if: my_suit(x) and partners_suit(x) and contract.theirs and not game_forced
    why: Competes for the contract in our fit in {x}.
  - call: cheapest x
    if: known_fit(x) and invited
    why: Declines the invitation, and returns to our fit in {x}.
  - call: any x
    if: my_suit(x) and partners_suit(x)
    why: Bids our {x} again.
  - call: any x
    if: partners_suit(x) and contract.theirs and not game_forced
    why: Supports partner's {x}, to show the fit and compete for the contract.
  - call: any x
    if: partner.just_bid(x)
    why: Raises partner's {x}, to show support.
  - call: any x
    if: partners_suit(x)
    why: Chooses partner's {x}, as the best trumps so far.
  - call: any x
    if: my_suit(x) and contract.theirs and not game_forced and not partner_asks_for_suit
    why: Competes for the contract in {x} again.
  - call: any x
    if: my_suit(x) and me.bid(x)
    why: Repeats the {x}, to show length there.
  - call: any x
    if: my_suit(x)
    why: Names the {x} that this hand has already shown.
  - call: cheapest x
    if: me.opened and me.actions == 1 and my_suit(y) and x > y and level == 2 and partner.acted and rho.passed
    why: A reverse. It takes extra strength, as partner must go to the three level to return to {y}.
  - call: any x
    if: known_fit(M) and level >= 3
    why: With {M} agreed, another suit helps partner to judge how high to go.
  - call: any M
    if: me.bid_first(NT) and not me.opened and we.opened and me.length(M).high <= 3
    why: Bids a suit in which it has denied length, to show strength there.
  - call: any x
    if: count(s where me.bid(s)) >= 2
    why: Bids a third suit, to show length or strength there.
  - call: any x
    if: my_suit(y) and not (me.doubled and me.actions == 1)
    why: Bids another suit, to give partner a choice.
  - call: any x
    why: Bids a suit of its own, and looks for a fit in {x}.
