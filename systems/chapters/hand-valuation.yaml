# Words for describing and valuing a hand.

include:
  - retired

# Steps of strength between the system's own numbers, which they follow.
values:
  fine_counts: 0                           # 1 with `revaluation`, which counts fit, shortness and honours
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
    example: length(x) == 6 and decent(x)
  good(suit):
    is: top3(suit) >= 2 or top5(suit) >= 3
    say: good {suit}
    explain: Two of the top three honours, or three of the top five.
    example: length(M) >= 5 and good(M)
  top_honours(suit):
    is: top3(suit) == 3
    say: the ace, king and queen of {suit}
    explain: The ace, king and queen.
    example: length(m) >= 7 and top_honours(m)
  stopper(suit):
    is: >
      ace(suit) or king(suit) and length(suit) >= 2 or queen(suit) and length(suit) >= 3 or jack(suit) and length(suit)
      >= 4
    say: a stopper in {suit}
    explain: The ace, or the king, queen or jack with enough small cards to guard it.
    example: stopper(x)
  overcall_suit(suit):
    is: >
      top5(suit) >= 2 and hcp(suit) >= 2 or top3(suit) >= 1 and hcp >= overcall.min or hcp >= opening_hcp
      and (length(suit) >= 6 or top5(suit) >= 2) or hcp > opening
    say: a suit worth overcalling in
    explain: The weaker the hand, the more honours an overcall needs in its suit.
  two_level_suit(suit):
    is: length(suit) >= 6 and (good(suit) or hcp >= opening - 1) or good(suit) and hcp > opening or hcp >= extra_values
    say: a suit good enough for the two level
    explain: A good suit or a sixth card, or else a king more than an opening bid.
  preempt_length(height):
    is: height + 4
    explain: >
      The cards that a pre-empt takes: six at the two level, and one more for each level above.

  # Shapes
  semi_balanced:
    is: shortest >= 2 and longest <= 6
    say: no singleton or void
    deny: a shapely hand
    explain: No singleton or void, and no seven-card suit.
    example: semi_balanced and hcp > medium
  no_major_beside(suit):
    is: every(s where major(s) and s != suit, length(s) <= 3)
    say: no four-card major on the side
    explain: No four-card major apart from this suit.
    example: length(x) == 6 and no_major_beside(x)
  no_long_major:
    is: hearts <= 4 and spades <= 4
    say: no five-card major
    explain: No five-card major.
    example: no_long_major and balanced
  five_five(one, other):
    is: length(one) >= 5 and length(other) >= 5
    explain: Five or more cards in each of two suits.
    example: five_five(H, S)
  freak_two_suiter:
    is: longest + second_longest >= 11
    say: eleven cards in two suits
    explain: Eleven or more cards in two suits.
  flat_for_notrump:
    is: balanced and no_long_major and every(s where major(s) and partner.bid(s), length(s) <= 2)
    explain: Balanced, with no five-card major and no three-card support for partner's.
  two_level_response:
    is: points > one_notrump_response.max
    explain: Enough for a new suit at the two level.

  # Counting
  raise_points(suit):
    is: if fine_counts == 1 then hcp + sum(s where s != suit, ruff_points(s, suit)) + ruff_with_two(suit) else points
    say: support points
    explain: >
      High cards, plus 1 for a doubleton, 2 for a singleton (3 with a fourth trump) and 4 for a void. Without
      revaluation, plain points.
    example: raise_points(M) in limit_raise
  playing_points(trumps):
    is: >
      if fine_counts == 1 then hcp + sum(s where s != trumps, ruff_points(s, trumps)) + ruff_with_two(trumps)
      + trump_length(trumps) + fine(prime_cards + trump_honours(trumps) + side_fit(trumps) - wasted_honours(trumps), 2)
      else points
    say: playing points in {trumps}
    explain: >
      Support points, with a point for each trump above or below five, and up to 2 either way for the honours. Without
      revaluation, plain points.
    example: playing_points(M) >= medium
  notrump_points:
    is: if fine_counts == 1 then hcp + fine(max(0, body + source_of_tricks - flat_shape), 2) else points
    say: points for notrump
    explain: High cards, plus up to 2 for aces, tens and a long suit. Without revaluation, plain points.
    example: notrump_points + partner.hcp.low >= game
  ruff_points(suit, trumps):
    is: >
      if length(trumps) < 3 or length(suit) >= 3 then 0 else if length(suit) == 2 then 1 else if length(suit) == 1 then
      min(length(trumps) - 1, 3) else 4
    explain: With three trumps, 1 for a doubleton, 2 for a singleton (3 with a fourth trump) and 4 for a void.
  ruff_with_two(trumps):
    is: if length(trumps) == 2 and shortest <= 1 then 1 else 0
    say: a ruff with only two trumps
    explain: A point for a singleton or void beside two trumps.
  trump_length(trumps):
    is: min(length(trumps), 7) - 5
    explain: A point for the sixth and the seventh trump, and a point off for each that is missing from five.
  prime_cards:
    is: >
      if aces + tens >= queens + jacks + 2 and aces >= 1 then 1 else if queens + jacks >= aces + tens + 2 then -1 else 0
    say: aces and tens against queens and jacks
    explain: A point for two more aces and tens than queens and jacks, and a point off the other way round.
  trump_honours(trumps):
    is: if top5(trumps) >= 3 or top3(trumps) >= 2 then 1 else 0
    say: good trumps
    explain: A point for two of the top three trumps, or three of the top five.
  side_fit(trumps):
    is: if some(s where s != trumps and partner.length(s).min >= 4, top3(s) >= 2) then 1 else 0
    say: honours in partner's suit
    explain: A point for two top honours in partner's side suit.
  wasted_honours(trumps):
    is: count(s where s != trumps and (length(s) == 1 or partner.length(s).max <= 1), king(s) or queen(s))
    say: a wasted honour
    explain: A point off for a king or queen that is bare, or faces partner's singleton.
  body:
    is: if aces + tens >= queens + 3 or aces >= 3 then 1 else 0
    say: aces and tens
    explain: A point in notrump for three aces, or for three more aces and tens than queens.
  source_of_tricks:
    is: if longest >= 6 and aces >= 1 or longest == 5 and aces + tens >= 2 then 1 else 0
    say: a long suit
    explain: A point in notrump for a long suit, with aces or tens to set it up.
  flat_shape:
    is: if shortest == 3 then 1 else 0
    say: a flat hand
    explain: A point off for 4-3-3-3.

  # The other counts that players use
  losers:
    is: sum(s, suit_losers(s))
    say: losers
    explain: The losing-trick count, of the aces, kings and queens missing from the first three cards of each suit.
    example: losers <= 7
  suit_losers(suit):
    is: min(length(suit), 3) - ace(suit) - (king(suit) and length(suit) >= 2) - (queen(suit) and length(suit) >= 3)
    explain: The losers in one suit. A bare king or a doubleton queen is a loser.
  controls:
    is: 2 * aces + kings
    say: controls
    explain: Two for each ace, and one for each king.
    example: controls >= 3
  quick_tricks:
    is: sum(s, quick_halves(s)) / 2
    say: quick tricks
    explain: Ace-king is 2, ace-queen 1½, an ace or king-queen 1, and a guarded king ½. An odd half is dropped.
    example: quick_tricks >= 2
  quick_halves(suit):
    is: >
      if ace(suit) then (if king(suit) then 4 else if queen(suit) then 3 else 2) else if king(suit) and length(suit) >=
      2 then (if queen(suit) then 2 else 1) else 0
    explain: A suit's quick tricks, in halves. For two and a half, write `sum(s, quick_halves(s)) >= 5`.

  top_losers(suit):
    is: >
      if not ace(suit) then min(length(suit), 3) else if not king(suit) then min(length(suit), 3) - 1 else if not
      queen(suit) then min(length(suit), 3) - 2 else 0
    explain: The tricks that the suit loses unless its honours are solid from the ace down.
  sure_losers:
    is: sum(s, top_losers(s))
    say: top losers
    explain: The top tricks that the hand lacks, up to three in a suit.

  trump_tricks(suit):
    is: max(0, long_trumps(suit) + trump_ace(suit) - missing_honours(suit))
    say: likely tricks in {suit}
    explain: In defence, the trumps beyond the second and the ace, less one for each honour short of two.
    example: trump_tricks(x) >= 2
  long_trumps(suit):
    is: length(suit) - 2
    say: trumps beyond the second
    explain: Declarer can usually draw two rounds.
  trump_ace(suit):
    is: if ace(suit) then 1 else 0
    say: the ace of trumps
    explain: It is a trick however short the suit is.
  missing_honours(suit):
    is: max(0, 2 - top5(suit) + (ten(suit) and length(suit) <= 3))
    say: a lack of honours
    explain: It takes two honours to win with long trumps, and a ten counts only in four cards.
  stack(suit):
    is: length(suit) >= 5 and top5(suit) >= 2 or length(suit) == 4 and top5(suit) >= 3
    say: length and strength in their {suit}
    explain: Five cards with two honours, or four with three.
    example: stack(x)
  flat_and_short(suit):
    is: length(suit) <= 3 and longest <= 5
    explain: At most three cards in the suit, and no six-card suit.
  splinter_shape(trumps, suit):
    is: length(trumps) >= 4 and length(suit) <= 1
    explain: Four trumps, and a singleton or void in the suit.
  worth_preempting_on_shape(suit):
    is: top5(suit) >= 1 and shortest <= 1 and not we.vulnerable
    explain: When not vulnerable, a singleton makes up for a suit with only one honour.
  preempt_suit(suit):
    is: decent(suit) or not we.vulnerable or they.vulnerable and shortest <= 1
    explain: A vulnerable pre-empt needs a decent suit, or a singleton if they are vulnerable too.
