# Words for describing and valuing a hand.

terms:
  good(suit):
    is: top3(suit) >= 2 or top5(suit) >= 3
    say: good {suit}
  decent(suit):
    is: top5(suit) >= 2 and hcp(suit) >= 3
    say: decent {suit}
  stopper(suit):
    is: >
      ace(suit) or king(suit) and length(suit) >= 2 or queen(suit) and length(suit) >= 3
      or jack(suit) and length(suit) >= 4
    say: a stopper in {suit}
  semi_balanced:
    is: shortest >= 2 and longest <= 6
    say: no singleton or void
    deny: a shapely hand
  no_major_beside(suit):
    is: every(s where s > D and s != suit, length(s) <= 3)
    say: no four-card major on the side
  no_long_major:
    is: hearts <= 4 and spades <= 4
    say: no five-card major
  flat_for_notrump: balanced and no_long_major and every(s where s > D and partner.bid(s), length(s) <= 2)
  two_level_response: points > one_notrump_response.max
  overcall_suit(suit):
    is: good(suit) or decent(suit) and (hcp >= opening_hcp or length(suit) >= 6) or hcp >= opening
    say: a suit good enough for the hand
  two_level_suit(suit):
    is: >
      length(suit) >= 6 and (good(suit) or hcp >= opening - 1)
      or good(suit) and hcp >= opening + (suit < H and balanced) or hcp >= opening + 3
    say: a suit good enough for the two level

  # With a trump suit, short suits and extra trumps take tricks. Aces, and honours in trumps or partner's suit,
  # pull more than their weight; side queens and jacks, and honours in a short suit or in the opponents' suit,
  # pull less.
  shortness(trumps): >
    if length(trumps) < 3 then 0
    else sum(s where s != trumps, if length(s) == 0 then 4 else if length(s) == 1 then 2 + (length(trumps) > 3)
    else length(s) == 2)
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

  trump_tricks(suit):
    is: max(0, length(suit) - 2 + ace(suit) + min(0, top5(suit) - (ten(suit) and length(suit) <= 3) - 2))
    say: likely tricks in {suit}
  stack(suit):
    is: length(suit) >= 5 and top5(suit) >= 2 or length(suit) == 4 and top5(suit) >= 3
    say: length and strength in their {suit}
