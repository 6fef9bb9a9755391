# General rules: bidding a slam. The conventions that ask for aces or show controls add their rules to these.

include:
  - chapters/game-force
  - chapters/slam-controls
  - chapters/slam-terms

situations:
  - title: Bidding a slam
    if: slam_is_open and not slam_asked
    rules:
      - id: grand-slam-notrump
        call: 7NT
        when: (hcp + partner.hcp.low >= grand_slam or grand_on_length) and not too_many_points
        why: The two hands hold enough for a grand slam.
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
        if: partner_raised_to_two(M) and unbid(x) and level <= 3 and not game_forced and we.opened
        when: nearly_slam(M) and length(x) >= 3 and controlled(x)
        prefer: longest, then cheapest
        forcing: round
        means: invitation
        why: A try for game in {M}, which may also be the first move towards a slam.
      - id: grand-slam-on-controls
        call: 7x
        if: grand_is_thinkable and we.bid(x) and playable(x) and partner_cards(x) >= 3
        when: >
          fit(x) and aces >= 2 and slam_worth(x) + first_round_strength >= grand_with_controls
          and no_warning_against_slam
        prefer: most cards(x)
        why: Bids the grand slam in {x} without asking, expecting thirteen tricks between the two hands.
      - id: grand-slam-on-tricks
        call: 7NT
        if: grand_is_thinkable
        when: tricks_for_notrump_grand and guarded and no_warning_against_slam
        why: Bids the grand slam, counting on its aces and on the strength that partner has shown.
      - id: small-slam-suit
        call: 6x
        if: major(x) or not major_agreed
        when: fit(x) and sure_slam(x) and aces_likely and our_hcp > game and no_warning_against_slam
        prefer: most cards(x)
        why: Bids the small slam in {x}, counting on a fit and on the strength that partner has shown.
      - id: small-slam-notrump
        call: 6NT
        when: >
          together_in_notrump >= notrump_slam and hcp + partner.hcp.low >= near_slam + partner_chose_3nt and guarded
          and nothing_to_show and skipped_suits_held and not too_many_points and not shapely_in_a_suit_game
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
      and not slam_asked and not we.strayed and not me.meant(slam_try) and not me.meant(preempt)
    rules:
      - id: slam-with-values-to-spare
        call: 6x
        if: we.bid(x)
        when: fit(x) and sure_cards(x) >= 7 and slam_to_spare(x) and aces_likely and not too_many_points
        prefer: most cards(x)
        why: Bids the small slam in {x}, with much more than partner can know of.
      - id: slam-on-high-cards
        call: 6x
        if: game_reached and contract.strain(x) and not contested
        when: fit(x) and hcp + partner.hcp.low >= slam_hope and slam_values(x) and aces >= 3
        why: Bids the small slam in {x}. Partner has shown enough, and cannot know of all these aces.
      - id: slam-on-points
        call: 6x
        if: game_reached and (me.length(x).min >= 5 or partner.length(x).min >= 6)
        when: trumps_for_slam(x) and slam_on_points and no_warning_against_slam
        prefer: most cards(x)
        why: Bids the small slam in {x}, as the two hands should hold the high cards for it.
      - id: slam-facing-a-long-suit
        call: 6M
        if: opener_bid_game_in_six(M)
        when: hcp + partner.hcp.likely >= slam_hope and aces >= 1 and (length(M) >= 2 or top3(M) >= 1)
        why: Bids the small slam in {M}, as the two hands should hold the high cards for it.
      - id: notrump-slam-over-game
        call: 6NT
        if: partner_chose_3nt and not they.strayed
        when: together_in_notrump >= small_slam and not fit_in_a_major
        why: Goes on to the small slam in notrump, with much more than partner can know of.
      - id: slam-on-playing-strength
        call: 6x
        if: game_reached and we.bid(x)
        when: fit(x) and slam_points(x) + partner_for_slam(x) > small_slam and shape_in_reserve(x) and aces >= 1
        prefer: most cards(x)
        why: Bids the small slam in {x}, with a fit and more playing strength than partner can know of.
      - id: slam-in-fit
        call: 6x
        if: game_reached and we.bid(x) and not contested
        when: fit(x) and aces >= 1 and not balanced and slam_in_hand(x) and skipped_suits_held
        prefer: most cards(x)
        why: Bids the small slam in {x}, with a fit and more playing strength than partner can know of.

  - title: Judging a slam by its controls and tricks
    if: fine_counts == 1 and partner.acted and not partner.passed and not slam_asked and not we.strayed
    rules:
      - id: slam-on-controls
        call: 6x
        if: contract.level in 2..5 and slam_is_thinkable(x)
        when: slam_is_near(x) and slam_worth(x) >= slam_mark and no_warning_against_slam
        prefer: most cards(x)
        why: Bids the small slam in {x}, expecting a fit and twelve tricks between the two hands.
      - id: slam-over-five
        call: 6x
        if: partner_bid_five and slam_is_thinkable(x)
        when: slam_is_near(x) and aces >= 2 and slam_worth(x) >= slam_mark - trick_value and no_warning_against_slam
        prefer: most cards(x)
        why: Goes on to the small slam in {x}. Partner has bid for eleven tricks, and this hand has aces to add.
      - id: raise-to-grand-slam
        call: 7NT
        if: partner.just_bid(NT) and partner.level == 6 and partner.actions > 1 and not contested
        when: tricks_for_notrump_grand and better_than_shown
        why: Goes on to the grand slam, with more than partner can know of.
      - id: raise-to-grand-slam-in-a-suit
        call: 7x
        if: partner_bid_six and we.bid(x)
        when: >
          fit(x) and aces >= 2 and slam_worth(x) + first_round_strength >= grand_with_controls
          and shortest <= 1 and no_warning_against_slam
        prefer: most cards(x)
        why: Goes on to the grand slam in {x}. Partner expects twelve tricks, and this hand hopes to add one.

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

# What these rules' calls are for in particular auctions. Roles word a call, and choose nothing.
roles:
  - for: small-slam-suit
    call: 6x
    if: partner.means(preempt) or partner.jumped and partner.just_bid(x) and partner.hcp.low < near_opening
    why: Bids the small slam in {x}, counting on partner for trumps and shape.
  - for: [minor-slam-try, minor-slam-try-in-force]
    call: 4m
    if: notrump_is_past or contested
    why: Suggests {m} as trumps, and leaves room to look for a slam.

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
