# Words for describing and valuing a hand.

# Steps of strength between the system's own numbers, which they follow.
values:
  # One hand
  light_response: response - 2             # enough to scrape up a bid, with a fit or a long suit
  constructive_values: response + 2        # better than a bare response
  near_opening: opening - 2                # a queen short of an opening bid
  sound_opening: opening + 2               # a queen more than an opening bid
  extra_values: opening + 3                # a king more than an opening bid
  # The two hands together
  balance_of_power: game - 4               # more than the opponents hold
  clear_majority: game - 3                 # so much more that the hand is ours
  near_game: game - 2                      # game is within a queen
  ample_game: game + 2                     # game even with no fit
  slam_hope: small_slam - 3                # slam is within a king
  near_slam: small_slam - 2                # slam is within a queen

terms:
  # Suits
  decent(suit):
    is: top5(suit) >= 2 and hcp(suit) >= 3
    say: decent {suit}
    explain: Two of the top five honours, with at least a queen and a jack.
  good(suit):
    is: top3(suit) >= 2 or top5(suit) >= 3
    say: good {suit}
    explain: Two of the top three honours, or three of the top five.
  top_honours(suit):
    is: top3(suit) == 3
    say: the ace, king and queen of {suit}
  stopper(suit):
    is: >
      ace(suit) or king(suit) and length(suit) >= 2 or queen(suit) and length(suit) >= 3
      or jack(suit) and length(suit) >= 4
    say: a stopper in {suit}
    explain: The ace, or the king, queen or jack with enough small cards to guard it.
  overcall_suit(suit):
    is: >
      top5(suit) >= 2 and hcp(suit) >= 2 or top3(suit) >= 1 and hcp >= overcall.min
      or hcp >= opening_hcp and (length(suit) >= 6 or top5(suit) >= 2) or hcp > opening
    say: a suit good enough for the hand
    explain: The weaker the hand, the more honours an overcall needs in its suit.
  two_level_suit(suit):
    is: length(suit) >= 6 and (good(suit) or hcp >= opening - 1) or good(suit) and hcp >= opening or hcp >= extra_values
    say: a suit good enough for the two level
    explain: A good suit or a sixth card, or else a king more than an opening bid.
  # A pre-empt takes six cards at the two level, and one more for each level above.
  preempt_length(height): height + 4

  # Shapes
  semi_balanced:
    is: shortest >= 2 and longest <= 6
    say: no singleton or void
    deny: a shapely hand
  no_major_beside(suit):
    is: every(s where major(s) and s != suit, length(s) <= 3)
    say: no four-card major on the side
  no_long_major:
    is: hearts <= 4 and spades <= 4
    say: no five-card major
  five_five(one, other): length(one) >= 5 and length(other) >= 5
  freak_two_suiter:
    is: longest + second_longest >= 11
    say: eleven cards in two suits
  flat_for_notrump: balanced and no_long_major and every(s where major(s) and partner.bid(s), length(s) <= 2)
  two_level_response: points > one_notrump_response.max

  # What a hand counts when it raises partner, with a trump suit, and in notrump. The `revaluation` chapter
  # replaces these with finer counts.
  raise_points(suit): points
  playing_points(trumps): points
  notrump_points: points

  # A hand that needs no help loses only the top tricks that it lacks, up to three in a suit.
  top_losers(suit): >
    if not ace(suit) then min(length(suit), 3) else if not king(suit) then min(length(suit), 3) - 1
    else if not queen(suit) then min(length(suit), 3) - 2 else 0
  sure_losers:
    is: sum(s, top_losers(s))
    say: losers
    explain: The top tricks that the hand lacks, up to three in a suit.

  # In defence, each trump beyond the second is a trick, and so is the ace; but it takes two honours to win them all.
  trump_tricks(suit):
    is: max(0, length(suit) - 2 + ace(suit) + min(0, top5(suit) - (ten(suit) and length(suit) <= 3) - 2))
    say: likely tricks in {suit}
    explain: Trumps beyond the second, and the ace, less what a lack of honours takes away.
  stack(suit):
    is: length(suit) >= 5 and top5(suit) >= 2 or length(suit) == 4 and top5(suit) >= 3
    say: length and strength in their {suit}
    explain: Five cards with two honours, or four with three.
