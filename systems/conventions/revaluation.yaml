name: Hand revaluation
description: >
  A hand is revalued for its fit, shortness and honours as the auction goes on, in place of counting plain
  points.
group: Hand valuation
also_called: [support points, dummy points]

values:
  invitation_margin: 1
  suit_slam: small_slam - 1
  suit_grand: grand_slam - 1
  perfect_fit: 1
  ruffing_trick: 0               # playing points count short suits already

terms:
  raise_points(suit):
    is: hcp + shortness(suit)
    say: support points
    explain: High cards, plus 1 for a doubleton, 2 for a singleton (3 with a fourth trump) and 4 for a void.

  # With three or more trumps, a doubleton counts 1, a singleton 2 (3 with a fourth trump) and a void 4.
  shortness(trumps): if length(trumps) < 3 then (length(trumps) == 2 and shortest <= 1) else sum(s where s != trumps, ruffs(length(s), length(trumps)))
  ruffs(held, trumps_held): >
    if held == 0 then 4 else if held == 1 then min(trumps_held - 1, 3) else if held == 2 then 1 else 0
  # In quarters of a point: honours that are bare, facing shortness or in the opponents' suit pull less than their
  # weight, and honours in partner's suit pull more.
  idle_honours(suit): >
    if length(suit) == 1 or partner.length(suit).max <= 1 then 3 * (king(suit) + queen(suit)) + jack(suit)
    else if length(suit) == 2 or theirs(suit) then 2 * queen(suit) + jack(suit) else 0
  fitting_honours(suit): if partner.length(suit).min >= 4 then 2 * (king(suit) + queen(suit)) + jack(suit) - 1 else 0
  # Aces, tens and trump honours are worth more than the count says, and other kings, queens and jacks less.
  honour_quality(trumps):
    is: >
      (3 * aces - kings - 2 * queens - jacks + tens + 2 * top5(trumps)
       + sum(s where s != trumps, fitting_honours(s) - idle_honours(s))) / 4
    say: the quality of the honours
    explain: Aces, tens and honours in our suits are worth more than they count, and stray queens and jacks less.
  trump_length(trumps): min(length(trumps), 7) - 5
  # Playing points add shortness, trumps beyond five and the quality of the honours to the high cards.
  playing_points(trumps):
    is: hcp + shortness(trumps) + trump_length(trumps) + fine(honour_quality(trumps), 2)
    say: playing points in {trumps}
    explain: >
      High cards, plus short suits with three or more trumps, plus or minus a point for each trump above or below
      five, and up to 2 either way for the quality of the honours.

  # In notrump, aces, tens and a long suit are worth something extra, unless the hand is quite flat.
  notrump_extras:
    is: max(0, (3 * aces + 2 * tens + 2 * min(length_points, 2) - queens - hcp / 4) / 4 - (shortest == 3))
    say: its aces, tens or length
  notrump_points:
    is: hcp + fine(notrump_extras, 2)
    say: points for notrump
    explain: High cards, plus up to 2 for aces, tens and a long suit.

  # Partner's share, and the margins that go with these finer counts
  partner_in(suit): min(partner.playing_points(suit).likely, partner.playing_points(suit).low + optimism + 1)
  partner_in_notrump: partner_hcp + (partner.jumped and partner.longest.min >= 6 and partner.opened)
  # A vulnerable game in a suit is worth a point's stretch, and game in a minor takes a point more.
  stretch(strain): if strain == NT then (if invited_to_3nt and we.vulnerable then 1 else 0) else (if we.vulnerable then 1 else 0) - (if minor(strain) then 1 else 0)
  # A point is kept in hand unless partner's range is very narrow.
  uncertainty: partner.hcp.high > partner.hcp.low + 1
  reach: if partner.limited then 1 else 2
