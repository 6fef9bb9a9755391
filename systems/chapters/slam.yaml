# General rules: bidding a slam. The conventions that ask for aces or show controls add their rules to these.

include:
  - chapters/game-force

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
  trumps(suit): >                # the suit that 4NT would agree, as both partners can tell
    agreed(suit) or not some(s where agreed(s)) and (
      known_fit(suit) or not some(s where known_fit(s)) and partner.just_bid(suit))
  raised(suit): known_fit(suit) or me.bid(suit) and partner.bid(suit)
  may_set_minor(suit): contract.ours and we.bid(suit) and not major_agreed and partner.hcp.low >= response
  # A jump past 3NT is only a raise of partner's suit, and only when the auction is our own.
  may_pass_3nt_for(suit): cheapest(suit) == 4 or partner.just_bid(suit) and not contested
  new_after_notrump(suit): partner.bid(NT) and we.bids(suit) == 1 and me.length(suit).min < 4
  slam_fit(suit): fit(suit) or agreed(suit) and cards(suit) >= 7

  # Controls
  control(suit):
    is: ace(suit) or length(suit) == 0
    say: the ace or a void in {suit}
  controlled(suit):
    is: ace(suit) or king(suit) or length(suit) <= 1
    say: a first- or second-round control in {suit}
    explain: The ace, the king, a singleton or a void.
    deny: no control in {suit}
  partner_lacks_control(suit): partner.controlled(suit).max == 0
  partner_holds(suit): >         # partner has shown a control there, or is very likely to have one
    partner.controlled(suit)
    or not partner_lacks_control(suit) and (partner.bid(suit) or partner.hcp.low >= extra_values)
  side_suits_held(trumps):
    is: every(s where s != trumps and not partner_holds(s), controlled(s))
    say: no side suit with two quick losers
    deny: a side suit with two quick losers
  skipped_suits_held:
    is: every(s where partner_lacks_control(s), controlled(s))
    say: a control where partner has none
    deny: no control in a suit that partner has skipped

  # Strength. Kings, queens and jacks facing a singleton or void take no tricks.
  partner_short(suit): partner.length(suit).max <= 1
  lesser_honours(suit): if ace(suit) then hcp(suit) - 4 else hcp(suit)
  wasted_hcp: sum(s where partner_short(s), lesser_honours(s))
  working_honours:
    is: >
      if not some(s where partner_short(s)) then 0
      else if wasted_hcp == 0 then perfect_fit else if wasted_hcp >= 3 then -wasted_values else 0
    say: how the honours fit partner's short suit
  # For a slam, a void is worth a point more than usual; a flat hand, or a fit of only eight cards, a point less.
  # With nine trumps or more there are enough to ruff with, so the void is worth another.
  trump_value(trumps):
    is: if cards(trumps) <= 8 then -1 else if shortest == 0 then 1 else 0
    say: the number of trumps between us
  ruffing_value(trumps):
    is: if shortest <= 1 and length(trumps) >= 4 then ruffing_trick else 0
    say: a short suit to ruff
  shape_value:
    is: if shortest == 0 then 2 else if shortest == 3 then -1 else 0
    say: the shape
  # Shape counts for less in a slam than in a game: it takes high cards too.
  high_card_value:
    is: if hcp + partner.hcp.likely >= slam_hope - 1 then 1 else if hcp + partner.hcp.likely <= game then -1 else 0
    say: the high cards between us
  slam_points(trumps):
    is: playing_points(trumps) + ruffing_value(trumps) + shape_value + fine(working_honours + trump_value(trumps) + high_card_value, 3)
    say: slam points in {trumps}
    explain: >
      The hand's count with {trumps} as trumps, plus a little for a void and for honours that face partner's length, and
      less for a flat hand, wasted honours or only eight trumps.
  fast_arrival: game_reached and we.game_forcing and partner.jumped
  partner_signed_off: >
    (partner.means(sign_off) or me.means(slam_try) and game_reached or fast_arrival) and not partner.meant(slam_try)
  partner_may_have_nothing: partner.hcp.min <= 1 and partner.hcp.low <= light_response
  # Partner counts for a bare minimum after signing off or a forced bid, and for an average hand after suggesting a slam.
  partner_for_slam(suit): >
    if partner_may_have_nothing then min(partner.playing_points(suit).low - 1, 1)
    else if partner_signed_off then partner.playing_points(suit).low
    else if partner.means(slam_try) then partner.playing_points(suit).likely
    else if partner.meant(slam_try) then partner.playing_points(suit).low + optimism else partner_in(suit)
  # A try for slam may hope for a good hand opposite, but not for a perfect one.
  partner_at_best(suit): min(partner.playing_points(suit).high, partner.playing_points(suit).likely + hoped_for_extras)
  # Once 3NT is passed, five of a minor is a poor prize, so its slam is worth a point's stretch.
  slam_needs(suit): if minor(suit) and cheapest(NT) > 3 and not partner.just_bid(NT) then suit_slam - 1 else suit_slam + contested
  slam_values(suit): slam_points(suit) + partner_for_slam(suit) >= slam_needs(suit)
  nearly_slam(suit): slam_points(suit) + partner_for_slam(suit) >= suit_slam - slam_try_margin
  slam_interest(suit): slam_points(suit) + partner_at_best(suit) >= suit_slam
  # It takes shape, or plenty of high cards, to give up 3NT.
  minor_slam_in_view(suit): >
    fit(suit) and nearly_slam(suit) and not fit_in_a_major and (our_hcp > ample_game or not balanced)
    and (shortest <= 1 or notrump_is_past or slam_values(suit))
    and (not game_reached or slam_values(suit) and our_hcp >= ample_game)
  sure_slam(suit): slam_points(suit) + partner_for_slam(suit) >= small_slam + slam_needs(suit) - suit_slam
  aces_likely: aces >= 2 or our_hcp >= slam_hope
  grand_values(suit): slam_points(suit) + partner_in(suit) >= suit_grand
  nearly_grand(suit): slam_points(suit) + partner_in(suit) >= suit_grand - slam_try_margin
  # With every ace and nearly all the high cards, hardly an honour can be missing.
  nearly_all_the_points: hcp + partner.hcp.likely >= grand_slam - 2
  grand_interest(suit): slam_points(suit) + partner.playing_points(suit).high >= suit_grand - slam_try_margin

  # Asking. The number of aces settles nothing for a hand with a void, or with two quick losers in a suit.
  slam_asked: we.meant(ace_ask) or we.meant(keycard_ask)
  after_stayman: partner.bid_first(NT) and me.artificial and me.actions == 1 and me.hearts.min < 5 and me.spades.min < 5
  # When partner pulls our 3NT to four of a minor, 4NT is needed as a place to stop.
  pulled_to_minor: me.just_bid(NT) and me.level == 3 and some(s where minor(s) and partner.just_bid(s)) and partner.level == 4
  may_ask(suit): trumps(suit) and not partner.just_bid(NT) and not pulled_to_minor
  ready_to_ask(suit): >
    slam_fit(suit) and slam_values(suit) and shortest >= 1 and our_hcp >= near_game
    and (major(suit) or notrump_is_past or sure_slam(suit))
    and (side_suits_held(suit) or sure_slam(suit) and skipped_suits_held and not raised(suit))
  our_aces: aces + partner.aces.min
  step(suit): count(s where s < suit)       # how far above clubs it ranks
  answers(number, steps): number == steps or steps == 0 and number == 4

  # A slam in notrump is bid at once only by a hand that has no shape left to show.
  nothing_to_show: >
    semi_balanced or cheapest(NT) > 3 or not forced and not new_suit_forces
    or partner.limited and second_longest <= 4 and shortest >= 1
  slam_is_open: >
    partner.acted and contract.level <= 5 and me.hcp.max + partner.hcp.likely >= game
    and not (game_reached and partner.passed) and not nothing_new and not partner_is_captain and not last_word_spoken and not thread_is_lost
  # A hand that has told its strength leaves partner's choice of game alone, unless partner has spoken of a slam.
  strength_told: me.acted and me.hcp.max <= me.hcp.low + 4
  partner_is_captain: game_reached and strength_told and not we.meant(slam_try) and not partner.forcing

  # Well past the usual mark, with more than partner can have counted on.
  slam_to_spare(suit): >
    slam_points(suit) + partner_in(suit) >= small_slam + (if contested then 1 else 3)
    and slam_points(suit) > me.playing_points(suit).likely + 3

situations:
  - title: Bidding a slam
    if: slam_is_open and not slam_asked
    rules:
      - id: grand-slam-notrump
        call: 7NT
        when: hcp + partner.hcp.low >= grand_slam and not too_many_points
        why: Even facing a minimum, the two hands hold enough for a grand slam.
      - id: minor-slam-decline
        call: 4NT
        if: partner.means(slam_try) and partner.just_bid(m) and we.bid(NT)
        when: not nearly_slam(m)
        means: sign_off
        why: Declines the try for slam. As we have bid notrump, this is to play.
      - id: minor-slam-try
        call: 4m
        if: may_set_minor(m) and not game_forced and not partner.means(stopper_shown) and may_pass_3nt_for(m)
        when: minor_slam_in_view(m)
        prefer: most cards(m)
        forcing: game
        means: slam_try
        agrees: m
        why: Sets {m} as trumps, and goes past 3NT to look for a slam.
      - id: minor-slam-try-in-force
        call: 4m
        if: may_set_minor(m) and game_forced and may_pass_3nt_for(m)
        when: minor_slam_in_view(m)
        prefer: most cards(m)
        means: slam_try
        agrees: m
        why: Sets {m} as trumps, and goes past 3NT to look for a slam.
      - id: slam-try-in-new-suit
        call: cheapest x
        if: partner_raised_to_two(M) and unbid(x) and level <= 3 and not game_forced
        when: nearly_slam(M) and length(x) >= 3 and controlled(x)
        prefer: longest, then cheapest
        forcing: round
        means: invitation
        why: Sounds like a try for game in {M}, but this hand wants to hear more before it decides about a slam.
      - id: small-slam-suit
        call: 6x
        when: fit(x) and sure_slam(x) and aces_likely and our_hcp > game and skipped_suits_held and not too_many_points
        prefer: most cards(x)
        why: Bids the small slam in {x}, counting on a fit and on the strength that partner has shown.
      - id: small-slam-notrump
        call: 6NT
        when: >
          together_in_notrump >= notrump_slam and guarded and nothing_to_show and skipped_suits_held and not
          too_many_points
        why: Bids the small slam in notrump, counting on the strength that partner has shown.
      - id: slam-try-in-trumps
        call: 3M
        if: game_forced and agreed(M)
        when: slam_interest(M)
        why: Game is certain, so stays below it to leave room for a slam.
      - id: game-in-agreed-major
        call: game M
        if: game_forced and agreed(M) and partner.length(M).min >= 6
        when: not fit(M)
        why: Partner has set {M} as trumps, and needs no support.

  - title: Going on to a slam after all
    if: >
      (game_reached or contract.theirs) and contract.level <= 5 and partner.acted and not partner.passed
      and not slam_asked and not we.strayed and not me.meant(slam_try)
    rules:
      - id: slam-with-values-to-spare
        call: 6x
        if: we.bid(x)
        when: fit(x) and sure_cards(x) >= 7 and slam_to_spare(x) and aces_likely and not too_many_points
        prefer: most cards(x)
        why: Bids the small slam in {x}, with much more than partner can know of.

  - title: Partner has bid a side suit at a high level
    if: contract.ours and partner.level in 4..5 and not partner.means(sign_off) and not slam_asked
    rules:
      - id: slam-back-to-trumps
        call: cheapest x
        if: partner.means(slam_try) and agreed(x) and not partner.just_bid(x)
        means: sign_off
        why: Returns to our trumps, and leaves any further move to partner.
      - id: side-suit-back-to-major
        call: cheapest M
        if: raised(M) and partner.just_bid(x) and not raised(x)
        when: cards(M) >= cards(x) or length(x) <= 3 and partner.bids(x) == 1
        why: Returns to {M}, which should be better trumps than {x}.
      - id: control-back-to-minor
        call: cheapest m
        if: me.just_bid(m) and me.level == 4 and partner.just_bid(M) and new_after_notrump(M)
        when: length(M) <= 3
        why: Partner chose notrump before, so the bid in {M} is a control for {m} and not a place to play.
      - id: high-level-preference
        call: cheapest x
        if: partner.just_bid(y) and partner.bids(y) == 1 and not raised(y) and partner.bid(x) and level == partner.level
        when: cards(x) >= cards(y)
        why: Partner has offered two suits, and we have at least as many {x} as {y}.

natural:
  - id: natural-control-bid
    call: any x
    if: raised(M) and not we.bid(x) and contract.ours and contract.level >= 3 and level in 4..5
    when: controlled(x)
    forcing: round
    alert: a try for slam
    means: slam_try
    agrees: M
    why: With {M} agreed, a new suit at this level is taken as a control, and a try for slam.
