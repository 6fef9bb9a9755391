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

  # What a hand counts when it raises partner, with a trump suit, and in notrump. The `revaluation` chapter
  # replaces these with finer counts.
  raise_points(suit): points
  playing_points(trumps): points
  notrump_points: points

  trump_tricks(suit):
    is: max(0, length(suit) - 2 + ace(suit) + min(0, top5(suit) - (ten(suit) and length(suit) <= 3) - 2))
    say: likely tricks in {suit}
  stack(suit):
    is: length(suit) >= 5 and top5(suit) >= 2 or length(suit) == 4 and top5(suit) >= 3
    say: length and strength in their {suit}
