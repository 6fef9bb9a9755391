# Words for weighing a hand as declarer against the same hand in defence, when they have bid high.
# The weights are fitted to what bidding on and doubling gain, on deals that fit the auction.

values:
  trick_value: 3                 # in points
  offence_margin: 21             # by how much offence must outweigh defence, to bid over their game
  defence_at_any_level: 41       # what a penalty double takes, before a trick is taken off for each level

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
  four_level_margin:
    is: offence_margin + 1 + vulnerability_cost + aces - their_trumps
    explain: What bidding over their game takes. It is less the more trumps they hold, and more with aces to cash.
  bad_break(suit):
    is: trick_value * trump_tricks(suit) + 2 * length(suit) - shortest - fine(spare_trumps, 3)
    say: a bad break for declarer
    explain: Length and tricks in their trumps and a short side suit count for the defence, and our own fit against it.
  defence_to_double:
    is: defence_at_any_level - trick_value * contract.level - (if contract.game then 2 else 0)
    explain: With the break counted, a double takes a king less for each level, and a queen less if it is game already.
