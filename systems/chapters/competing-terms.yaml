# Words for competing, which chapters/competing uses.

values:
  sacrifice_limit: 18            # with more high cards together, we hope to defeat their game

terms:
  compete(height):
    is: game - 1 - 4 * (4 - height) + (if we.vulnerable then 1 else 0)
    explain: >
      What the two hands need to compete: an ace less for each level below game, and a point more when vulnerable.
  compete_on_trumps(height):
    is: compete(height) - 2
    explain: The points to compete at this level with a trump for every trick.
  compete_on_points(height):
    is: compete(height) + 2
    explain: The points to compete at this level with too few trumps.
  compete_by_doubling(height):
    is: 14 + 3 * height - (if last_chance then 1 else 0) + (if height >= 3 then 1 else 0)
    explain: Making partner bid takes a king more for each level, and a point besides from the three level.
  spare_trumps:
    is: sum(s where we.bid(s), max(length(s) + partner.length(s).low - 8, 0))
    explain: Our trumps beyond the eighth, each of which is a trick that declarer will ruff.
  defensive_points:
    is: our_hcp + fine(aces - 1 - spare_trumps, 2)
    say: points in defence
    explain: The high cards of both hands, plus a little for aces, and less a little for a big fit of our own.
  defence_against(suit):
    is: defensive_points + 2 * trump_tricks(suit)
    explain: Our points in defence, with a queen for each trick in their trumps.
  tricks_to_defeat(height):
    is: 8 - height
    explain: The tricks that defeat a contract at this level.
  defence_needed(height):
    is: 30 - 2 * height + (if height == 2 then 2 else 0)
    explain: The defence that a double takes, which is a queen less for each level. The two level takes a queen more.
  power_to_double(height):
    is: >
      if height <= 4 and not contract.game and not contract.strain(NT) then ample_game + 1 - height else if height == 4
      or height <= 2 then clear_majority else sacrifice_limit
    explain: >
      With no trump tricks, it takes game values to double a suit part-score, and less for 3NT or as they go higher.
  doubling_for_penalty:
    is: >
      (some(s where known_fit(s)) or notrump_offered) and not low_in_their_fit or we.meant(penalty) or we.meant(preempt)
    explain: Once we know where we belong, doubles are for penalties, unless they are low in a fit.
  double_would_be_penalty:
    is: contract.level >= 4 or contract.strain(NT) or doubling_for_penalty
    explain: They are at the four level or in notrump, or our doubles are for penalties by now.
  may_double_for_penalty(suit):
    is: natural_contract(suit) and (contract.level >= 4 or contract.level >= 2 and doubling_for_penalty)
    explain: A double of their contract in this suit would be for penalties.
  low_in_their_fit:
    is: contract.level <= 2 and some(s where contract.strain(s), lho.length(s).min + rho.length(s).min >= 7)
    explain: They have found a fit, and are no higher than the two level.
  notrump_offered:
    is: we.bid(NT) and (we.balanced or we.bids(NT) > 1 or some(s where theirs(s), we.stopper(s)))
    explain: A 1NT response to a major may have any shape, so it settles nothing.
  doubling_for_takeout:
    is: >
      contract.level <= 3 and not doubling_for_penalty and not some(s where known_fit(s))
      and not (partner.opened and partner.turns == 1 and not me.acted)
    explain: Otherwise a double of a part-score is for takeout. Responder's first double has rules of its own.
  may_double_again:
    is: not me.doubled or me.actions <= 1 or partner.hcp.low >= response
    explain: This hand has not said it all with two doubles already.
  no_minor_to_bid:
    is: every(s where minor(s) and not theirs(s), cards(s) < 7 and length(s) < 5)
    explain: The hand has no five-card minor, and no fit in one.
  favourable_vulnerability:
    is: they.vulnerable and not we.vulnerable
    explain: They are vulnerable, and we are not.
  within_competing_range(suit, height):
    is: height <= 3 or height == 4 and major(suit)
    explain: The bid is no higher than the three level, or four of a major.
  outbidding_2nt:
    is: contract.strain(NT) and contract.level == 2 and not contract.artificial and me.acted
    explain: Their natural 2NT shows our suit stopped and no fit, so bidding over it takes a trump more.
  defensive_hand:
    is: hcp >= response and aces + kings >= 1 and (longest <= 5 or aces >= 2)
    explain: Some values with an ace or a king, and not all of them in a long suit that declarer will ruff.
  trumps_enough_to_double:
    is: contract.level >= 4 or not singleton_in_their_suit
    explain: Below the four level, high cards alone do not double with a singleton or void in their trumps.
  trusted_fit(suit):
    is: fit(suit) and (length(suit) >= 6 or sure_cards(suit) >= 7 or partner.means(takeout))
    explain: >
      A fit that partner has shown, or that this hand has alone, and not one that is guessed from partner's passes.
  singleton_in_their_suit:
    is: some(s where contract.strain(s), length(s) <= 1)
    explain: At most one card in the suit of their contract.
  short_in_their_suit:
    is: some(s where contract.strain(s), length(s) <= 2)
    explain: At most two cards in the suit of their contract.
  void_in_their_suit:
    is: some(s where contract.strain(s), length(s) == 0)
    explain: No card in the suit of their contract.
  their_trumps:
    is: sum(s where contract.strain(s), lho.length(s).likely + rho.length(s).likely)
    explain: The trumps that the opponents are likely to hold.
  our_trumps(suit):
    is: length(suit) + partner.length(suit).likely
    explain: The trumps that we are likely to hold.
  tricks_short(suit, height):
    is: height + contract.level + 12 - our_trumps(suit) - their_trumps
    explain: By the law of total tricks, how many tricks the two contracts are short between them.
  offence(suit):
    is: slam_points(suit) + partner.playing_points(suit).likely
    say: points in offence
    explain: >
      The playing strength of the two hands, with shortness at its full value, facing an average hand for partner's
      calls.
  price_of_bidding_on:
    is: 2 * we.vulnerable - they.vulnerable
    explain: Bidding on takes a queen more when we are vulnerable, and a point less when they are.
  warned_off:
    is: contract.theirs and natural_contract(NT) and contract.level >= 2 and shortest >= 2
    say: no singleton
    explain: Their notrump shows our suit stopped and no fit, so a hand with no singleton does not bid over it.
  shape_in_reserve(suit):
    is: slam_points(suit) > me.playing_points(suit).likely + 2
    explain: The hand plays a trick better than partner can expect.
  honours_in_their_suit:
    is: sum(s where contract.strain(s), hcp(s))
    explain: Honours in their suit take tricks only in defence.
  bid_on_points:
    is: >
      balance_of_power - 1 + 3 * we.vulnerable - they.vulnerable - (if tricks_short(S, 4) <= 1 then 3 else 0)
      - 2 * void_in_their_suit
    explain: 4♠ over their game takes a king more when vulnerable, and less with a trump to spare or a void.
  eleven_tricks_in_view(suit):
    is: >
      together(suit) >= minor_game
      and (honours_in_their_suit <= 1 or singleton_in_their_suit and together(suit) > minor_game)
    explain: The points for eleven tricks, with next to nothing in their suit or with a point to spare and a singleton.
  may_bid_five_over_game(suit):
    is: their_game_at_four and cheapest(suit) == 5 and not we.strayed
    explain: They are in four of a major, our suit takes the five level, and our calls are understood.
  spade_game_points:
    is: if cards(S) >= 9 and not we.vulnerable then balance_of_power - 1 else clear_majority
    explain: What 4♠ over their game takes, which is a queen less with nine trumps when not vulnerable.
  better_than_shown:
    is: hcp > me.hcp.low + 1
    explain: At least a queen more than the hand's calls have promised.
  worth_another_call(their_suit):
    is: >
      last_chance or (hcp > me.hcp.low + (if me.opened then 3 else 1) or length(their_suit) <= 1)
      and hcp >= overcall.min + 2 * (contract.level - 1)
    explain: >
      The hand is in the pass-out seat; or it has the values for the level, with something extra or shortness.
  their_suit_game:
    is: contract.theirs and contract.game and not contract.strain(NT) and not contract.artificial
    explain: They have bid game in a suit.
  four_is_a_gamble(suit):
    is: if minor(suit) then may_push_to_four(suit) else contract.game
    explain: Four of a minor over a part-score, or four of a major over a game.
  may_push_to_four(suit):
    is: not contract.game and me.bids(suit) <= 1
    explain: They are in a part-score, and this hand has not already bid the suit twice.
  may_sacrifice:
    is: favourable_vulnerability and not me.jumped
    explain: The vulnerability is favourable, and this hand has not pre-empted already.
  nobody_has_strayed:
    is: not we.strayed and not they.strayed
    explain: Every call has been inside its system, so the trumps can be counted.
  built_for_offence:
    is: honours_in_their_suit <= 2 and shortest <= 2
    explain: Little in their suit, and a short suit.
  shapely_and_strong(suit):
    is: >
      good(suit) and (length(suit) >= 6 or second_longest >= 5) and points >= (if void_in_their_suit then sound_opening
      else medium)
    explain: A good six-card suit or a two-suiter, with extra strength or a void in their suit.
  sound_second_suit(suit, height):
    is: decent(suit) and points >= opening + height - 1
    explain: A decent suit and an opening bid, with a point more for each level.
  safe_alone(suit):
    is: decent(suit) and (partner.acted or not me.bid(suit) or length(suit) >= 7 or hcp >= sound_opening)
    explain: Facing a silent partner, bidding a suit again at the three level takes a seventh card or extra strength.
  good_and_unshown(suit):
    is: unshown(suit) and good(suit)
    explain: A good suit, with more cards than the hand has promised.
  biddable(suit):
    is: length(suit) >= 4 and decent(suit)
    explain: A decent suit of four cards or more.
  short_with_support(suit):
    is: length(suit) <= 2 and takeout_shape
    explain: Short in their suit, with support for the unbid ones.
  eight_cards_for_game(suit):
    is: length(suit) >= 8 and good(suit) and sure_losers <= (if major(suit) then 6 else 4)
    explain: A good eight-card suit, with few enough losers for its game.
  seven_cards_for_game(suit):
    is: major(suit) and length(suit) == 7 and good(suit) and losers <= 5 and hcp >= extra_values
    explain: A good seven-card major, in a strong hand with five losers at most.
  game_almost_alone(suit):
    is: hcp >= sound_opening and losers <= 4 and (major(suit) or freak_two_suiter and contract.level >= 2)
    explain: More than a minimum, and at most four losers. Five of a minor also takes eleven cards in two suits.
  within_range_of_a_fit(suit, height):
    is: height <= 3 or height == 4 and (major(suit) or may_push_to_four(suit))
    explain: A fit competes to the four level, though not in a minor over their game or for a third time.
  enough_to_compete(suit, height):
    is: hcp >= (if me.acted or length(suit) >= 5 then height else light_response)
    explain: A first bid needs a few high cards, unless it has five trumps.
  huge_fit(suit):
    is: fit(suit) and (cards(suit) >= 11 and shortest <= 2 or cards(suit) >= 9 and void_in_their_suit)
    explain: Eleven trumps between the hands and a short suit, or nine and a void in their suit.
  their_game_at_four:
    is: their_suit_game and contract.level == 4
    explain: They have bid a game in a suit, at the four level.
  may_bid_five(suit):
    is: contract.level in 3..4 and (minor(suit) or cheapest(suit) == 5) and we.bid(suit) and not theirs(suit)
    explain: They are at the three or four level, and five of our suit is a game or is the cheapest bid in it.
  they_are_high_in_a_fit:
    is: (contract.level == 3 or contract.game) and their_fit
    explain: They have a fit, and are at the three level or in game.
  free_to_bid_on:
    is: partner.acted and not we.strayed and not me.meant(preempt)
    explain: Partner has bid, our calls are understood, and this hand has not already told all with a pre-empt.
  partner_bid_strong_notrump:
    is: partner.bid_first(NT) and partner.hcp.min >= extra_values
    explain: Partner has shown a strong, balanced hand.
  they_outbid_our_notrump:
    is: partner.opened and me.bid(NT) and last_chance
    explain: This hand answered partner's opening in notrump, and their bid has been passed round to it.
  partner_may_defend:
    is: partner.acted and not we.meant(preempt)
    explain: Partner has bid, and neither of us has pre-empted.
  long_major_to_bid:
    is: some(s where major(s) and me.bid(s) and cheapest(s) <= 4, length(s) >= 6)
    explain: Six cards in a major that this hand has bid, and could still bid game in.
  repeating_over_2nt(suit):
    is: outbidding_2nt and me.bid(suit)
    explain: This hand would bid its suit again over their natural 2NT.
  bid_just_once:
    is: me.actions == 1 and not me.doubled
    explain: This hand has made one bid, and no double.
  length_to_compete(height):
    is: if height == 1 then 4 else if contract.strain(NT) or height == 3 and we.vulnerable then 6 else 5
    explain: >
      A new suit needs four cards at the one level. Higher it needs five, or six over their notrump and when vulnerable
      at the three level.
  more_than_a_double_showed:
    is: not me.meant(takeout) or better_than_shown
    explain: A hand that has doubled for takeout needs extra strength to bid a suit of its own.
