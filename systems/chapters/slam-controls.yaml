# Words for judging a slam by its controls as well as its points, which only a system with revaluation does.
# The weights are fitted to how often a slam makes, on deals that fit the auction.

values:
  open_suit_cost: 2              # taken off for a side suit with two quick losers
  usual_controls: 2              # what aces and a void add to most hands that think of a slam
  slam_with_controls: small_slam + 5     # the count at which a small slam is better than even
  grand_with_controls: 2 * grand_slam + 6    # the count at which a grand slam is worth the risk without asking ...
  grand_with_the_aces: 2 * grand_slam + 15   # ... and another count, for when no ace is missing

terms:
  open_suits(trumps):
    is: count(s where s != trumps and not partner_holds(s), not controlled(s))
    explain: The side suits in which they may take the first two tricks.
  slow_honours_in_their_suits:
    is: sum(s where theirs(s), if ace(s) then hcp(s) - 4 else hcp(s))
    explain: The kings, queens and jacks in the opponents' suits, in points. They seldom help our suit contract.
  control_value(trumps):
    is: aces + count(s where s != trumps, ace(s)) + (if shortest == 0 then 1 else 0) - usual_controls
    say: aces and controls
    explain: A point for the ace of trumps or a void, and two for a side ace, less what such a hand usually has.
  ninth_trump(trumps):
    is: if length(trumps) + partner_cards(trumps) >= 9 then 1 else 0
    say: a ninth trump
    explain: A point for nine trumps between the hands.
  slam_worth(trumps):
    is: >
      slam_points(trumps) + partner_for_slam(trumps) + partner.hcp.low / 3 + fine(control_value(trumps)
      + ninth_trump(trumps) - open_suit_cost * open_suits(trumps) - slow_honours_in_their_suits / 2, 7)
    say: points and controls
    explain: >
      The slam points of the two hands, with this hand's controls. High cards that partner is sure to hold count a third
      more, an open suit costs a queen, and slow honours in the opponents' suits count half.
  slam_mark:
    is: slam_with_controls + told_already + (if contested then 1 else 0)
    explain: What a small slam takes with controls counted, which is a point more in competition.
  told_already:
    is: if partner_is_captain then 3 else if me.limited then 1 else 0
    explain: A hand that has told its strength needs a point more, and a king more to overrule partner's choice of game.
  first_round_strength:
    is: hcp + partner.hcp.low + 2 * (aces - shortest)
    explain: For a grand slam without asking, high cards count a second time, and aces and a short suit more again.
  running_strength:
    is: if fine_counts == 1 then hcp + partner.hcp.likely + 2 * (longest + partner.longest.likely) else 0
    explain: With every ace held, thirteen tricks come from high cards and from the long suits of the two hands.
  thirteen_tricks(trumps):
    is: slam_points(trumps) + partner.playing_points(trumps).likely + running_strength >= grand_with_the_aces
    explain: If no ace is missing, the two hands have the playing strength and the long suits for a grand slam.
  slam_is_near(trumps):
    is: fit(trumps) and slam_points(trumps) + partner_for_slam(trumps) >= slam_hope
    explain: There is a fit, and the points of the two hands are within a king of a small slam.
  slam_is_thinkable(suit):
    is: playable(suit) and me.hcp.max + partner.hcp.likely >= game and (we.bid(suit) or partner_cards(suit) >= 2)
    explain: The suit could be trumps, and the calls leave room for game values at least.
  partner_bid_five:
    is: contract.ours and partner.level == 5 and not me.bid_first(NT)
    explain: Partner's bid at the five level stands, and this hand did not begin by telling all in notrump.
  partner_bid_six:
    is: contract.ours and partner.level == 6
    explain: Partner's small slam stands.
  grand_is_thinkable:
    is: fine_counts == 1 and partner.hcp.low >= response and me.hcp.max + partner.hcp.likely >= slam_hope
    explain: Partner has shown values, and this hand may yet hold enough for a grand slam.
  tricks_for_notrump_grand:
    is: together_in_notrump >= suit_grand and hcp + partner.hcp.low >= small_slam and aces >= 2
    explain: With aces and a long suit counted, there is enough for thirteen tricks.
