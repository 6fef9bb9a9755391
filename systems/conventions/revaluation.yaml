# Revaluing a hand as the auction goes on, in place of counting plain points throughout.

values:
  invitation_margin: 1

terms:
  raise_points(suit):
    is: hcp + shortness(suit)
    say: points with short suits

  # With a trump suit, short suits and extra trumps take tricks. Aces, and honours in trumps or partner's suit,
  # pull more than their weight; side queens and jacks, and honours in a short suit or in the opponents' suit,
  # pull less.
  shortness(trumps): if length(trumps) < 3 then 0 else sum(s where s != trumps, ruffs(length(s), length(trumps)))
  ruffs(held, trumps_held): if held == 0 then 4 else if held == 1 then 2 + (trumps_held > 3) else held == 2
  idle_honours(suit): >
    if length(suit) == 1 or partner.length(suit).max <= 1 then 3 * (king(suit) + queen(suit)) + jack(suit)
    else if length(suit) == 2 or theirs(suit) then 2 * queen(suit) + jack(suit) else 0
  honour_quality(trumps): >
    (3 * aces - kings - 2 * queens - jacks + tens + 2 * top5(trumps)
     + sum(s where s != trumps, fitting_honours(s) - idle_honours(s))) / 4
  fitting_honours(suit): if partner.length(suit).min >= 4 then 2 * (king(suit) + queen(suit)) + jack(suit) - 1 else 0
  playing_points(trumps):
    is: hcp + shortness(trumps) + min(length(trumps), 7) - 5 + fine(honour_quality(trumps), 2)
    say: playing points in {trumps}

  # In notrump, aces, tens and a long suit are worth something extra, unless the hand is quite flat.
  notrump_points:
    is: >
      hcp + fine(max(0, (3 * aces + 2 * tens + 2 * min(length_points, 2) - queens - hcp / 4) / 4 - (shortest == 3)), 2)
    say: points for notrump

  # Partner's share, and the margins that go with these finer counts
  partner_in(suit): min(partner.playing_points(suit).likely, partner.playing_points(suit).low + optimism + 1)
  partner_in_notrump: partner_hcp
  stretch(strain): if strain == NT then 0 else we.vulnerable - (strain < H)
  slam_values(suit): together(suit) >= small_slam
  uncertainty: partner.hcp.high > partner.hcp.low + 1
  reach: if partner.limited then 1 else 2
