# Words for bidding a slam, which chapters/slam uses.

values:
  suit_slam: small_slam          # what a slam needs with a trump fit
  notrump_slam: small_slam       # and without one
  suit_grand: grand_slam         # and a grand slam, once no ace is missing
  ruffing_trick: 2               # added for a short suit with four trumps
  perfect_fit: 2                 # added when no honour faces partner's short suit ...
  wasted_values: 2               # ... and taken off when a king's worth does
  hoped_for_extras: 2            # how far above partner's average a try for slam may count
  slam_try_margin: 1             # how far short of a slam a hand may be and still try for it past 3NT

meanings:
  slam_try: Suggests a slam in the agreed suit.
  keycard_ask: Asks how many key cards partner holds.

terms:
  # Trumps
  trumps(suit):
    is: >
      agreed(suit) or not some(s where agreed(s)) and (known_fit(suit) or not some(s where known_fit(s))
      and partner.just_bid(suit))
    explain: The suit that 4NT would agree, as both partners can tell.
  raised(suit):
    is: known_fit(suit) or me.bid(suit) and partner.bid(suit)
    explain: Both of us have bid the suit, or know of the fit.
  may_set_minor(suit):
    is: contract.ours and we.bid(suit) and not major_agreed and partner.hcp.low >= response
    explain: We have bid this minor and agreed no major, and partner has some values.
  may_pass_3nt_for(suit):
    is: cheapest(suit) == 4 or partner.just_bid(suit) and not contested
    explain: A jump past 3NT is only a raise of partner's suit, and only when the auction is our own.
  new_after_notrump(suit):
    is: partner.bid(NT) and we.bids(suit) == 1 and me.length(suit).min < 4
    explain: Partner bid notrump, and has now named this suit for the first time.
  slam_fit(suit):
    is: fit(suit) or agreed(suit) and cards(suit) >= 7
    explain: There is a fit, or seven cards in a suit that is agreed.

  # Controls
  control(suit):
    is: ace(suit) or length(suit) == 0
    say: the ace or a void in {suit}
    explain: A first-round control, the ace or a void. For first or second round, see controlled.
  controlled(suit):
    is: ace(suit) or king(suit) or length(suit) <= 1
    say: a first- or second-round control in {suit}
    deny: no control in {suit}
    explain: The ace, the king, a singleton or a void.
    example: controlled(C)
  partner_lacks_control(suit):
    is: partner.controlled(suit).max == 0
    explain: Partner has denied a control in the suit.
  partner_holds(suit):
    is: >
      partner.controlled(suit) or partner.controlled(suit).max > 0 and (partner.bid(suit) or partner.hcp.low >=
      extra_values)
    explain: Partner has shown a control in the suit, or is very likely to have one.
  side_suits_held(trumps):
    is: every(s where s != trumps and not partner_holds(s), controlled(s))
    say: no side suit with two quick losers
    deny: a side suit with two quick losers
    explain: No side suit has two quick losers, as far as this hand can tell.
    example: side_suits_held(M)
  skipped_suits_held:
    is: every(s where partner_lacks_control(s), controlled(s))
    say: a control where partner has none
    deny: no control in a suit that partner has skipped
    explain: The hand controls every suit in which partner has denied a control.

  # Strength
  partner_short(suit):
    is: partner.length(suit).max <= 1
    explain: Partner has shown a singleton or void in the suit.
  wasted_hcp:
    is: sum(s where partner.length(s).max <= 1, if ace(s) then hcp(s) - 4 else hcp(s))
    explain: The kings, queens and jacks that face partner's singleton or void, in points.
  working_honours:
    is: >
      if not some(s where partner_short(s)) then 0 else if wasted_hcp == 0 then perfect_fit else if wasted_hcp >= 3 then
      -wasted_values else 0
    say: how the honours fit partner's short suit
    explain: Added when no honour faces partner's short suit, and taken off when a king's worth does.
  trump_value(trumps):
    is: if length(trumps) + partner.length(trumps).low <= 8 then -1 else if shortest == 0 then 1 else 0
    say: the number of trumps between us
    explain: For a slam, a point off with only eight trumps, and a point more for a void with nine.
  ruffing_value(trumps):
    is: if shortest <= 1 and length(trumps) >= 4 then ruffing_trick else 0
    say: a short suit to ruff
    explain: Added for a singleton or void with four trumps.
  shape_value:
    is: if shortest == 0 then 2 else if shortest == 3 then -1 else 0
    say: the shape
    explain: For a slam, two points for a void, and a point off for a flat hand.
  high_card_value:
    is: if hcp + partner.hcp.likely >= slam_hope - 1 then 1 else if hcp + partner.hcp.likely <= game then -1 else 0
    say: the high cards between us
    explain: For a slam, a point more with plenty of high cards between us, and a point less with few.
  slam_points(trumps):
    is: >
      playing_points(trumps) + ruffing_value(trumps) + shape_value + fine(working_honours + trump_value(trumps)
      + high_card_value, 3)
    say: slam points in {trumps}
    explain: >
      The hand's count with {trumps} as trumps, plus a little for a void and for honours that face partner's length, and
      less for a flat hand, wasted honours or only eight trumps.
  partner_signed_off:
    is: >
      not partner.meant(slam_try) and (partner.means(sign_off) or game_reached and (me.means(slam_try)
      or we.game_forcing and partner.jumped))
    explain: Partner has gone to game without showing any interest in slam.
  partner_may_have_nothing:
    is: partner.hcp.min <= 1 and partner.hcp.low <= light_response
    explain: Partner's calls have promised no strength.
  partner_for_slam(suit):
    is: >
      if partner_may_have_nothing then min(partner.playing_points(suit).low - 1, 1) else if partner_signed_off then
      partner.playing_points(suit).low else if partner.means(slam_try) then partner.playing_points(suit).likely else if
      partner.meant(slam_try) then partner.playing_points(suit).low + optimism
      else min(partner.playing_points(suit).likely, partner.playing_points(suit).low + optimism + fine_counts)
    explain: >
      Partner counts for a bare minimum after signing off or a forced bid, and for an average hand after suggesting a
      slam.
  partner_at_best(suit):
    is: min(partner.playing_points(suit).high, partner.playing_points(suit).likely + hoped_for_extras)
    explain: A try for slam may hope for a good hand opposite, but not for a perfect one.
  slam_needs(suit):
    is: >
      if minor(suit) and cheapest(NT) > 3 and not partner.just_bid(NT) then suit_slam - 1 else suit_slam + (if
      they.acted then 1 else 0)
    explain: >
      The points that a small slam takes: one less in a minor once 3NT is gone, and one more in competition.
  slam_values(suit):
    is: slam_points(suit) + partner_for_slam(suit) >= slam_needs(suit)
    explain: The two hands have enough for a small slam in this suit.
    example: fit(x) and slam_values(x)
  nearly_slam(suit):
    is: slam_points(suit) + partner_for_slam(suit) >= suit_slam - slam_try_margin
    explain: The two hands are within a point of a small slam in this suit.
  slam_interest(suit):
    is: slam_points(suit) + partner_at_best(suit) >= suit_slam
    explain: A small slam in this suit is on if partner has a good hand.
    example: fit(M) and slam_interest(M)
  minor_slam_in_view(suit):
    is: >
      fit(suit) and not fit_in_a_major and (our_hcp > ample_game or not balanced and not game_reached)
      and slam_points(suit) + partner_for_slam(suit) >= minor_slam_points(suit)
    explain: There is a fit in this minor, and shape or strength enough to give up 3NT for a slam.
  minor_slam_points(suit):
    is: >
      if not game_reached and (shortest <= 1 or notrump_is_past) then suit_slam - slam_try_margin else slam_needs(suit)
    explain: >
      What going past 3NT takes: a point less than a slam with shape, or once 3NT is gone.
  sure_slam(suit):
    is: slam_points(suit) + partner_for_slam(suit) >= small_slam + slam_needs(suit) - suit_slam
    explain: The two hands have enough for a small slam with a point to spare.
  aces_likely:
    is: aces >= 2 or our_hcp >= slam_hope
    explain: We are unlikely to be missing two aces.
  grand_values(suit):
    is: slam_points(suit) + partner_in(suit) >= suit_grand
    explain: The two hands have enough for a grand slam in this suit.
    example: grand_values(x)
  nearly_grand(suit):
    is: slam_points(suit) + partner_in(suit) >= suit_grand - slam_try_margin
    explain: The two hands are within a point of a grand slam in this suit.
  grand_on_length:
    is: our_hcp >= grand_slam - 2 and together_in_notrump >= grand_slam and longest >= 5
    explain: Nearly the high cards for a grand slam, and a long suit for the thirteenth trick.
  nearly_all_the_points:
    is: hcp + partner.hcp.likely >= grand_slam - 2
    explain: With every ace and nearly all the high cards, hardly an honour can be missing.
  grand_interest(suit):
    is: slam_points(suit) + partner.playing_points(suit).high >= suit_grand - slam_try_margin
    explain: A grand slam in this suit is on if partner has a maximum.

  # Asking
  slam_asked:
    is: we.meant(ace_ask) or we.meant(keycard_ask)
    explain: One of us has asked for aces or key cards.
    example: not slam_asked
  after_stayman:
    is: partner.bid_first(NT) and me.artificial and first_answer_to_notrump and me.hearts.min < 5 and me.spades.min < 5
    explain: This hand has just used Stayman.
  first_answer_to_notrump:
    is: me.actions == 1 or me.actions == 2 and me.level == 3 and partner.hcp.min >= two_notrump.min and not contested
    explain: This hand has made one call facing notrump, apart from waiting over a strong 2♣.
  pulled_to_minor:
    is: me.just_bid(NT) and me.level == 3 and some(s where minor(s) and partner.just_bid(s)) and partner.level == 4
    explain: When partner pulls our 3NT to four of a minor, 4NT is needed as a place to stop.
  may_ask(suit):
    is: trumps(suit) and (not partner.just_bid(NT) or major(suit) and agreed(suit)) and not pulled_to_minor
    explain: 4NT would ask for aces with this suit as trumps.
    example: may_ask(x)
  ready_to_ask(suit):
    is: >
      (fit(suit) or agreed(suit) and cards(suit) >= 7) and shortest >= 1 and our_hcp >= near_game and skipped_suits_held
      and slam_points(suit) + partner_for_slam(suit) >= asking_points(suit) and (side_suits_held(suit) or not
      raised(suit) and slam_points(suit) + partner_for_slam(suit) >= small_slam)
    explain: >
      The number of aces will settle a slam: there are trumps and strength enough, no void, and no suit with two quick
      losers.
    example: ready_to_ask(x) and aces >= 1
  asking_points(suit):
    is: if minor(suit) and not notrump_is_past then small_slam else slam_needs(suit)
    explain: What an ask for aces takes, which is more in a minor while 3NT is still open.
  our_aces:
    is: aces + partner.aces.min
    explain: This hand's aces and those that partner has shown.
  step(suit):
    is: count(s where s < suit)
    explain: How far the suit ranks above clubs.
  answers(number, steps):
    is: number == steps or steps == 0 and number == 4
    explain: So many aces or kings are shown by this step. The first step shows none or all four.

  nothing_to_show:
    is: >
      semi_balanced or cheapest(NT) > 3 or not forced and not new_suit_forces or partner.limited and second_longest <= 4
      and shortest >= 1
    explain: A slam in notrump is bid at once only by a hand that has no shape left to show.
  shapely_in_a_suit_game:
    is: game_reached and not contract.strain(NT) and not semi_balanced
    explain: Partner has chosen game in a suit, and this hand has too much shape to overrule that with notrump.
  slam_is_open:
    is: >
      partner.acted and contract.level <= 5 and me.hcp.max + partner.hcp.likely >= game and not (game_reached
      and partner.passed) and not nothing_new and not partner_is_captain and not last_word_spoken and not thread_is_lost
    explain: Nothing so far has ruled a slam out.
  strength_told:
    is: me.acted and me.hcp.max <= me.hcp.low + 4
    explain: This hand's calls have put its strength within an ace.
  partner_is_captain:
    is: game_reached and strength_told and not we.meant(slam_try) and not partner.forcing
    explain: This hand has told its strength, and partner has chosen game without speaking of a slam.

  slam_to_spare(suit):
    is: >
      slam_points(suit) + partner_in(suit) >= small_slam + (if contested then 1 else 3) and slam_points(suit) >
      me.playing_points(suit).likely + 3
    explain: Well past the usual mark, with more than partner can have counted on.
  slam_on_points:
    is: hcp + partner.hcp.low >= slam_hope and points + partner.hcp.likely >= small_slam
    explain: With a long suit counted, there is enough for a slam facing an average hand for partner's calls.
  slam_in_hand(suit):
    is: hcp + partner.hcp.likely >= near_slam or together(suit) > small_slam and our_hcp >= game
    explain: Nearly the high cards for a slam, or those for game and more than the playing points for a slam.
  opener_bid_game_in_six(suit):
    is: game_reached and partner.opened and partner.just_bid(suit) and partner.length(suit).min >= 6 and not contested
    explain: In our own auction, opener has bid game in a suit of six cards or more.
  fit_is_news(suit):
    is: me.bid_first(NT) and me.limited and not raised(suit)
    explain: This hand has limited itself in notrump, so it shows the fit and leaves the asking to partner.
  no_warning_against_slam:
    is: skipped_suits_held and not too_many_points
    explain: No suit that partner has skipped is open, and the calls do not claim more points than the pack has.
  trumps_for_slam(suit):
    is: cards(suit) >= 7 and longest >= 5 and (fit(suit) or not balanced)
    explain: A hand with a five-card suit, and a fit. Seven trumps will do if it is too shapely for notrump.
