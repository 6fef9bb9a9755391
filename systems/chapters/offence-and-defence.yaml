# Words for weighing a hand as declarer against the same hand in defence, when they have bid high.
# The weights are fitted to what bidding on and doubling gain, on deals that fit the auction.

values:
  trick_value: 3                 # in points
  offence_margin: 21             # by how much offence must outweigh defence, to bid over their game
  defence_at_four: 29            # what a penalty double of the four level takes
  defence_to_leave_in: 26        # what turning a takeout double into a penalty double takes ...
  defence_with_the_points: 24    # ... and when we hold most of the points
  offence_to_remove_a_double: 22 # what taking partner's penalty double out takes
  offence_to_save: 17            # the playing strength that 4♠ over their game takes, facing a pre-empt
  offence_at_three: 23           # the points as declarer that competing to the three level takes ...
  offence_at_four: 32            # ... and to the four level
  offence_for_game: 67           # what going on from a part-score to game in a major takes ...
  offence_for_minor_game: 80     # ... and in a minor

terms:
  worth_as_declarer(suit):
    is: >
      slam_points(suit) + partner.playing_points(suit).likely + our_trumps(suit) + 2 * (aces - shortest)
      - fine(slow_honours_in_their_suits / 2, 4)
    say: points as declarer
    explain: Our points in offence, with more for trumps, aces and a short suit, and less for honours in their suit.
  worth_in_defence:
    is: >
      hcp / 2 + (2 * partner_hcp + claimed_by_them) / 4
      + fine((aces - spare_trumps + sum(s where contract.strain(s), trick_value * trump_tricks(s))) / 2, 4)
    say: what it gives up in defence
    explain: What bidding on gives up in defence, and what their high cards will take from our contract.
  vulnerability_cost:
    is: (if we.vulnerable then 1 else 0) - (if they.vulnerable then 1 else 0)
    explain: A point when only we are vulnerable, and a point off when only they are.
  five_level_margin:
    is: offence_margin + vulnerability_cost + (if me.acted then 4 else 0)
    explain: What the five level takes. It is an ace more once this hand has bid, as partner can then judge too.
  five_over_five_margin:
    is: offence_margin + 6 + 2 * vulnerability_cost
    explain: The five level belongs to the opponents, so bidding five over their five takes two kings more than usual.
  void_bonus:
    is: if shortest == 0 then 2 else 0
    say: a void
    explain: At the five level a void is worth a queen more again, as one more of our winners survives.
  offence_to_compete(height):
    is: if height >= 4 then offence_at_four else offence_at_three
    explain: The points as declarer that competing to the three or the four level takes.
  four_level_margin:
    is: offence_margin + 1 + vulnerability_cost + aces - their_trumps
    explain: What bidding over their game takes. It is less the more trumps they hold, and more with aces to cash.
  bad_break(suit):
    is: 2 * length(suit) + top5(suit) + trump_tricks(suit) + aces - queens - shortest
    say: a bad break for declarer
    explain: Length and honours in their trumps count for the defence, as do aces, and a short suit to ruff.
  defence_to_double:
    is: >
      defence_at_four - they.vulnerable
      + (if contract.level >= 4 then 5 * (4 - contract.level) else trick_value * (4 - contract.level))
    explain: A double takes a king more for each level below four, and five points fewer for each level above.
  worth_leaving_in(suit):
    is: >
      hcp / 2 + partner_hcp / 2 + 4 * length(suit) + 2 * top5(suit) - shortest + trick_value * contract.level
      + 2 * they.vulnerable - their_trumps
      - fine(if some(s where not theirs(s), length(s) + partner_cards(s) >= 8) then trick_value else 0, 3)
    say: their trumps to defend with
    explain: Against a takeout double, trumps count for far more than points, and a fit of our own costs a trick.
  defending_looks_best(suit):
    is: >
      (length(suit) >= 4 or three_and_no_long_suit(suit) and contract.level >= 3)
      and worth_leaving_in(suit) >= defence_to_leave_in
    explain: It takes four of their trumps, or three at a high level.
  defending_with_the_points(suit):
    is: >
      (length(suit) >= 4 or three_and_no_long_suit(suit)) and our_hcp >= clear_majority
      and worth_leaving_in(suit) >= defence_with_the_points
    explain: When we hold most of the points, three trumps and a little less defence will do.
  three_and_no_long_suit(suit):
    is: length(suit) == 3 and longest <= 5
    explain: Three of their trumps, and no six-card suit of its own.
  case_for_removing(suit):
    is: length(suit) - me.length(suit).likely + their_trumps - aces - trick_value * contract.level
    explain: Unshown trumps and their fit speak for removing partner's double, and aces and a high level against.
  offence_to_go_on(suit):
    is: if major(suit) then offence_for_game else offence_for_minor_game
    explain: What going on to game takes once partner has stopped, with the usual count taken twice.
