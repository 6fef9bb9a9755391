# Words for choosing and inviting a game, which chapters/game uses.

values:
  ruffing_gain: 4                # what shape must add to the high cards, to prefer five of a minor to 3NT
  invited_range: 3               # the most above partner's minimum that an invitation may hope for

meanings:
  stopper_ask: Asks partner to bid notrump with a stopper in the suit named.
  stopper_shown: Shows a stopper in the suit named, and asks partner for notrump with the others stopped.

terms:
  invited_to_3nt:
    is: partner.means(invitation) and partner.just_bid(NT) and contract.ours
    explain: Partner has invited game with 2NT.
  room_to_invite(strain):
    is: cheapest(strain) < game_level(strain) and contract.ours and not partner.means(invitation)
    explain: We can still invite game in this strain.
  partner_will_decide:
    is: >
      strength_told and partner.hcp.min <= 1 and partner.hcp.max >= game - response and not we.game_forcing and not
      (partner.forcing and not contract.theirs)
    explain: >
      A hand that has told its strength leaves game to a partner who may have anything, and will go on with enough.
  doubt(strain):
    is: >
      if partner_will_decide then 4 else if partner.means(competing) then 1 else if room_to_invite(strain) then
      uncertainty else if contract.theirs and cheapest(strain) <= 2 then 2 else 0
    explain: What game needs in hand, if partner was only competing or there is room to invite.
  pack_is_crowded:
    is: contested and our_hcp + claimed_by_them >= 40
    explain: Everybody's calls leave no points over, so partner is likely to be at a minimum.
  uncertainty:
    is: if fine_counts == 1 then partner.hcp.high > partner.hcp.low + 1 else partner.points.likely > partner.points.low
    explain: Partner's range is wide, so that a point is kept in hand.
  worth_game_in(suit):
    is: >
      together(suit) >= needed(suit) + doubt(suit)
      and (doubt(suit) > 0 or together(suit) > needed(suit) or not pack_is_crowded)
    explain: The two hands have enough for game with this suit as trumps.
    example: fit(M) and worth_game_in(M)
  nearly_needed(strain):
    is: needed(strain) - 2
    explain: A queen less than game takes.
  game_values:
    is: >
      game_forced or together_in_notrump >= needed(NT) + doubt(NT) and (our_hcp > game or not pack_is_crowded)
      or partner.opened and partner.hcp.low >= opening - 1 and hcp > opening
      or partner.opened and partner.hcp.low >= opening_hcp and hcp >= sound_opening
    explain: The two hands have enough for game, or we are forced to it.
    example: game_values and balanced
  reach:
    is: >
      if fine_counts == 1 then (if partner.limited then 1 else 2) else min(partner.points.high, partner.points.low
      + invited_range) - partner_points
    explain: How much more than we count on partner may hold, for an invitation to be worth making.
  caution:
    is: 0
    explain: >
      What a hand wants in reserve before it invites. In two-over-one, responder wants a point when not vulnerable.
  worth_inviting_in(suit):
    is: together(suit) >= game - reach + caution
    explain: Game in this suit is on if partner has a maximum.
    example: fit(M) and worth_inviting_in(M)
  worth_inviting_in_notrump:
    is: together_in_notrump >= game - reach + caution and our_hcp >= game - reach - length_allowance
    explain: Game in notrump is on if partner has a maximum.
    example: worth_inviting_in_notrump and guarded
  length_allowance:
    is: 1 - fine_counts
    explain: Plain points count length, so one point of an invitation may come from that. Revaluation wants high cards.
  openers_jump_in_notrump:
    is: me.opened and me.actions == 1 and cheapest(NT) == 1 and (not contested or partner_asks_for_suit)
    explain: 2NT would be opener's jump rebid, which has a range of its own.
  first_free_response(height):
    is: height == 1 and partner.opened and not me.acted and rho.acted
    explain: Responder's first bid at the one level over interference, which has rules of its own.
  invitation_made:
    is: me.meant(invitation) or partner.means(invitation)
    explain: One of us has invited game already.
  may_invite:
    is: >
      not game_forced and not partner.passed and not invitation_made and not partner.means(sign_off)
      and not partner.means(competing)
    explain: An invitation would make sense here.
  may_invite_in(suit):
    is: (contract.ours or cheapest(suit) < 3) and (we.bid(suit) or partner_cards(suit) >= 4)
    explain: An invitation must not sound like competing, and must be in a suit that one of us has shown.
  sound_jump_in(suit):
    is: cheapest(suit) == 3 or partner.length(suit).low >= 3 or hcp >= me.hcp.low + 3
    explain: A jump in a suit that partner has not supported takes a king more than the hand has shown.

  new_suit_forces:
    is: >
      partner_is_bidding_on and (not contested or partner.hcp.low >= opening_hcp)
      and (me.acted or not partner.artificial or we.opened)
    explain: A new suit forces a partner who is still in the auction by choice.
  new_suit_length(height):
    is: if contested and not me.acted and height >= 2 then 5 else 4
    explain: >
      The cards that a new suit takes: five for a first bid at the two level in competition, and otherwise four.
  may_introduce(suit):
    is: new_suit_forces and unbid(suit) and me.length(suit).low < 4 and not major_agreed
    explain: A bid of this suit would be new, and forcing.
  escaping:
    is: contract.ours and (contract.redoubled or doubled_for_penalty)
    explain: They have doubled us for penalties, so a new suit is a run and no try for game.
  may_show_major(suit):
    is: >
      may_introduce(suit) and not me.meant(takeout) and not after_stayman
      and (partner.length(suit).high >= 4 or me.length(suit).high >= 5)
    explain: The major would be new, and one of us may well have enough cards in it for a fit.
  natural_2nt_by_partner:
    is: partner.just_bid(NT) and partner.level == 2 and not partner.means(invitation)
    explain: Partner has just bid a natural 2NT that is no invitation.
  partner_chose_3nt:
    is: partner.just_bid(NT) and partner.level == 3
    explain: Partner has just bid 3NT to play.
  partner_may_have_five(suit):
    is: partner.bid(suit) and partner.length(suit).min == 4 and partner.length(suit).high >= 5
    explain: Partner has shown four cards in the suit, and may well have five.
  partner_raised_to_two(suit):
    is: known_fit(suit) and partner.just_bid(suit) and partner.level == 2 and contract.ours
    explain: Partner has just raised our suit to the two level.
  they_bid_over_raise(suit):
    is: me.opened and known_fit(suit) and partner.just_bid(suit) and partner.level == 2 and contract.theirs
    explain: Partner has raised our opening to the two level, and they have bid over it.
  only_room_for(suit, trumps):
    is: cheapest(suit) == 3 and count(s where unbid(s) and s < trumps and cheapest(s) == 3) == 1
    explain: No other suit can be bid below three of our trumps.
  notrump_is_past:
    is: cheapest(NT) > 3
    explain: It is too late to bid 3NT.

  extra_length_may_fit(suit):
    is: >
      unshown(suit) and (length(suit) >= 6 or length(suit) == 5 and partner.length(suit).high >= 3 and not
      me.bid_first(NT))
    explain: A sixth card is always worth showing, and a fifth if partner may have three.
  trumps_will_do(suit):
    is: fit(suit) or cards(suit) == 7 and length(suit) >= 2 and (major(suit) or notrump_is_past)
    explain: Seven trumps will do for a major, and for a minor when it is too late for 3NT.

  # Between 3NT and a minor
  ready_for_notrump:
    is: semi_balanced and covered
    explain: No singleton, and the unbid suits are covered.
  minor_in_view(suit):
    is: not major_agreed and (we.bid(suit) or partner.length(suit).low >= 4 or cheapest(suit) > 3)
    explain: This minor has been bid or shown, or it is too late for anything lower.
  high_cards_for_five(suit):
    is: >
      our_hcp > near_game or cards(suit) >= 9
      and (our_hcp >= clear_majority or together(suit) >= minor_game + 2 and our_hcp >= balance_of_power - 1)
    explain: >
      We hold the high cards that five of a minor takes: fewer with great shape, and more with only eight trumps.
  something_in_hand:
    is: game_forced or not me.limited or not me.acted or hcp > me.hcp.low + 1 or shortest == 0
    explain: A hand that has told its strength needs the top of it, or a void, to go on to eleven tricks.
  wide_open(suit):
    is: not we.bid(suit) and length(suit) <= 1 and not stopper(suit) and not partner.stopper(suit)
    explain: The hand is short in a suit that we have neither bid nor stopped.
  unfit_for_notrump:
    is: not partner.bid(NT) and some(s, wide_open(s))
    say: a singleton or void in a suit that we have not bid
    explain: Some suit is wide open, and partner has not bid notrump.
  two_suits_unstopped:
    is: not we.bid(NT) and count(s where unbid(s), not stopper(s) and not partner.stopper(s) and length(s) <= 3) >= 2
    explain: Two unbid suits have neither a stopper nor length, and nobody has bid notrump.
  notrump_looks_better(suit):
    is: balanced_with_stopper and cheapest(NT) <= 2 or partner.just_bid(NT) and cards(suit) <= 8
    explain: Notrump looks better than a raise of this minor.
  minor_agreed_for_notrump(suit):
    is: >
      (known_fit(suit) or me.bid(suit) and partner.bid(suit)) and not major_agreed and not contested and not we.bid(NT)
    explain: Once a minor is agreed and no major can be, a new suit below 3NT shows a stopper.
  may_show_stopper(suit):
    is: unbid(suit) and not we.stopper(suit) and cheapest(suit) <= 3 and (minor(suit) or partner.length(suit).high < 4)
    explain: A bid of this suit below 3NT would show a stopper.
  may_correct_to(suit):
    is: not known_fit(suit) and not (major_agreed and unbid(suit))
    explain: Partner chose notrump without knowing of a fit in this major.
  too_shapely_for_notrump(suit):
    is: >
      some(s where not partner.bid(s) and not theirs(s), length(s) == 0) and together(suit) >= minor_game
      or longest + second_longest >= 10 and cards(suit) >= 9 and hcp < near_opening
    explain: A void and the values for five of the minor; or a weak two-suiter with a nine-card fit.
  may_ruff_in(suit):
    is: fine_counts == 1 and partner.bid(suit) and me.shortest.max >= 2 and not we.meant(stopper_shown)
    explain: Partner has bid this minor, and neither knows of a short suit here nor has shown or heard of stoppers.
  in_3nt_doubled:
    is: contract.strain(NT) and contract.level == 3 and contract.doubled
    explain: The contract is 3NT doubled.
  partner_insists_on(suit):
    is: partner.just_bid(suit) and partner.level == 3 and partner.bids(suit) >= 2 and not partner.bid(NT)
    explain: Partner has bid the suit again at the three level, and never notrump.
  bare_honour_will_do(suit):
    is: length(suit) == 1 and top3(suit) == 1 and partner.length(suit).low >= 6
    explain: A singleton honour, facing six cards.
  plays_without_support(suit):
    is: >
      length(suit) >= 7 or top5(suit) >= 4 or cards(suit) >= 7
      or not (semi_balanced and covered) and not partner.bid(NT)
    explain: The suit is long or strong enough to be trumps whatever partner holds, or notrump is out of the question.
  opened_elsewhere:
    is: me.opened and me.actions == 1 and not me.artificial and cheapest(H) <= 2 and not me.bid(NT)
    explain: Opener would have begun with a long major, so a leap in a new one is no suit.
  good_long(suit):
    is: length(suit) >= 6 and good(suit)
    explain: A good suit of six cards or more.
  running_major:
    is: some(s where major(s), length(s) >= 7 and top_honours(s))
    say: a solid seven-card major
    explain: A major of seven cards or more with the ace, king and queen, which needs no support.
  no_void_and_guarded:
    is: shortest >= 1 and guarded
    explain: No void, and their suits are stopped.
  notrump_is_out:
    is: notrump_is_past or shortest <= 1 or not guarded
    explain: It is too late for 3NT, or the hand has a singleton, or their suit is not stopped.
  may_ask_for_stopper:
    is: not major_agreed and not we.meant(stopper_ask) and not partner.passed
    explain: 3NT is still in view, and nobody has asked for a stopper yet.
  only_needs_a_stopper:
    is: >
      may_ask_for_stopper and our_hcp >= game and semi_balanced
      and some(s where theirs(s) and cheapest(s) <= 3, not stopper(s) and not partner.stopper(s))
    explain: The hand would suit 3NT if partner could stop their suit, and there is room to ask.
  free_to_place:
    is: contract.ours and not game_forced and not partner.passed
    explain: Partner has just bid, and nothing forces us on.
  notrump_is_open:
    is: not major_agreed and not notrump_is_past
    explain: No major is agreed, and 3NT can still be bid.
  may_support_late(suit):
    is: partner_may_have_five(suit) and not me.bid(suit) and me.turns >= 2
    explain: This hand did not raise at once, so support now shows three cards.
  too_long_for_notrump(suit):
    is: length(suit) >= 7 or length(suit) == 6 and (shortest == 0 or shortest == 1 and needs_to_be_trumps(suit))
    explain: Seven cards; or six with a void, or with a singleton if the suit needs to be trumps.
  needs_to_be_trumps(suit):
    is: good(suit) or unshown(suit) and hcp <= constructive_values
    explain: A good suit; or one that is longer than partner knows, in a hand with too few entries to run it.
  safer_than_3nt(suit):
    is: (fit(suit) or length(suit) >= 6) and (shortest <= 1 or cards(suit) >= 9)
    explain: A fit or a long suit, with a short suit to ruff or nine trumps.
  partner_tried_for_game_in(suit):
    is: partner.means(invitation) and partner.forcing and known_fit(suit)
    explain: Partner's last bid was a game try, with this suit agreed.
  doubleton_will_do(suit):
    is: length(suit) == 2 and (top3(suit) >= 1 or not stoppers_in_unbid_suits)
    explain: Two cards, with an honour or with notrump in doubt.
  may_leap_in(suit):
    is: me.bid(suit) or not new_suit_forces and not opened_elsewhere
    explain: The suit has been bid already, or there is no slower way to show it.
  still_exploring:
    is: not invitation_made and not escaping
    explain: Nobody has invited game, and we are not running from a double.
  second_suit_to_show(suit, height):
    is: length(suit) >= new_suit_length(height) and longest >= 5
    explain: Enough cards for a new suit at this level, in a hand with a five-card suit.
  showed_five_facing_notrump(suit):
    is: partner.bid_first(NT) and not me.opened and me.length(suit).min >= 5
    explain: This hand has answered partner's notrump by showing five cards in the suit.
  too_late_to_show_hearts:
    is: partner.bid_first(NT) and cheapest(H) == 4 and unbid(H)
    explain: Partner began with notrump, and hearts can now be bid only at the four level.
  second_suit_needed(first, second):
    is: five_five(first, second) and not fit(first)
    explain: Two five-card suits, with no fit found in the first.
  good_one_suiter(suit):
    is: good_long(suit) and second_longest <= 4
    explain: A good suit of six cards or more, and no other of five.
  notrump_is_unsafe:
    is: unfit_for_notrump or two_suits_unstopped
    explain: One suit is wide open, or two are unstopped.
  untried_suit(suit):
    is: unbid(suit) and opened_elsewhere and partner_cards(suit) < 4
    explain: This hand opened another suit, and neither of us has shown this one.
  rebiddable(suit):
    is: length(suit) >= 6 and me.bid(suit)
    explain: Six cards or more in a suit that this hand has bid.
  raised_in_competition(suit):
    is: contested and me.bid(suit) and partner.bid(suit)
    explain: We have both bid the suit and they have bid too, so another bid of it would only compete.
  no_open_void:
    is: covered or shortest >= 1
    explain: No void, unless partner has the suit held.
  opener_answered_double_with(suit):
    is: partner.opened and partner.just_bid(suit) and partner.level == 2 and me.means(takeout)
    explain: Opener has bid two of the suit, in answer to this hand's takeout double.
  partner_is_bidding_on:
    is: not partner.passed and not partner.means(takeout) and not partner.means(sign_off)
    explain: Partner's last call was no pass, takeout double or sign-off.
