# General rules: when the opponents hold the contract.

include:
  - chapters/competing-terms
  - chapters/offence-and-defence

situations:
  - title: Partner has doubled for takeout
    if: partner_asks_for_suit
    rules:
      - id: takeout-major
        call: cheapest M
        when: fit(M) or length(M) >= 4 and level == 4 and not theirs(M)
        prefer: most cards(M)
        why: Answers the double in {M}, where we should have a fit.
      - id: takeout-notrump
        call: 1NT
        when: balanced and guarded and hcp >= response and (not me.opened or hcp <= notrump_rebid.max)
        why: Answers the double in notrump, with some values.
      - id: takeout-best-suit
        call: cheapest x
        if: not theirs(x)
        when: length(x) >= 2 and (minor(x) or length(x) >= 4 or we.bid(x) or length(x) == 3 and no_minor_to_bid)
        prefer: most trump_merit(x, level), then cheapest
        why: Answers the double in {x}, which look the best trumps within reach.

  - title: Competing
    if: contract.theirs and we.acted and not contract.doubled
    rules:
      - id: penalty-double-trumps
        call: X
        if: may_double_for_penalty(x)
        when: >
          trump_tricks(x) >= (if partner.acted then 2 else 3) and defence_against(x) >= defence_needed(level)
          and defensive_points + bad_break(x) >= defence_to_double - 1
        means: penalty
        why: A penalty double, expecting to defeat the contract. It counts on tricks in their trumps.
      - id: game-in-eight-cards
        call: game x
        if: not theirs(x) and not contract.game and me.bids(x) == 1
        when: eight_cards_for_game(x) or seven_cards_for_game(x)
        why: Bids game in a very long suit, needing little from partner.
      - id: game-on-own-tricks
        call: game x
        if: me.bid(x) and not theirs(x) and contract.level <= 4 and not contract.strain(NT)
        when: good_long(x) and void_in_their_suit and game_almost_alone(x)
        why: Bids game in a long suit. With a void in theirs and so few losers, it needs little from partner.
      - id: compete-in-fit
        call: cheapest x
        if: within_range_of_a_fit(x, level) and not first_free_response(level)
        when: >
          trusted_fit(x) and enough_trumps(x, level + outbidding_2nt) and together(x) >= compete_on_trumps(level)
          and enough_to_compete(x, level) and not warned_off
          and (level <= 2 or worth_as_declarer(x) >= offence_to_compete(level))
        prefer: most cards(x)
        means: competing
        why: >
          Competes for the contract in {x}. With a fit, it pays to bid for as many tricks as we expect to hold trumps.
      - id: compete-with-extras
        call: cheapest x
        if: level <= 3 and not outbidding_2nt and not first_free_response(level)
        when: trusted_fit(x) and together(x) >= compete_on_points(level)
        prefer: most cards(x)
        means: competing
        why: Competes for the contract in {x}. With a fit, the hand plays too well to sell out.
      - id: compete-on-shape
        call: cheapest x
        if: level == 4 and we.bid(x) and four_is_a_gamble(x)
        when: trusted_fit(x) and enough_trumps(x, level - 1) and singleton_in_their_suit and our_hcp > medium
        prefer: most cards(x)
        means: competing
        why: Bids on in {x}. With a good fit and shortness in their suit, both sides should take many tricks.
      - id: game-rather-than-defend
        call: 4M
        if: cheapest(M) == 4 and not contract.game
        when: >
          trusted_fit(M) and singleton_in_their_suit and together(M) >= (if cards(M) >= 9 then near_game else game - 1)
        why: Stretches to game in {M}. With a fit and shortness in their suit, that should pay better than defending.
      - id: bid-game-over-game
        call: 4S
        if: their_suit_game and cheapest(S) == 4 and we.bid(S) and not me.meant(preempt)
        when: >
          trusted_fit(S) and together(S) >= spade_game_points
          and worth_as_declarer(S) - worth_in_defence >= four_level_margin
        why: Bids on in our fit in spades, to make or as a sacrifice.
      - id: sacrifice
        call: cheapest x
        if: their_suit_game and level <= 5 and may_sacrifice
        when: trusted_fit(x) and enough_trumps(x, level - 1) and shortest <= 1 and our_hcp <= sacrifice_limit
        why: Bids on, mainly as a sacrifice. Even going down doubled should cost less than their game.
      - id: bid-on-with-trumps
        call: 4S
        if: their_game_at_four and nobody_has_strayed
        when: fit(S) and tricks_short(S, level) <= 2 and together(S) >= bid_on_points and built_for_offence
        why: Bids on in spades, to make or as a sacrifice. With so many trumps on both sides, it seldom pays to defend.
      - id: bid-on-with-eleven-trumps
        call: cheapest x
        if: their_game_at_four and level <= 5 and we.bid(x) and not me.meant(preempt)
        when: huge_fit(x) and (level == 4 or offence(x) >= near_game - 1 + price_of_bidding_on)
        why: Bids on in {x}, to make or as a sacrifice. With so many trumps, it seldom pays to defend.
      - id: game-alone
        call: cheapest x
        if: level == game_level(x) and not theirs(x) and (partner.acted or me.bids(x) <= 1)
        when: length(x) >= 7 and top3(x) >= 2 and playing_points(x) + response > needed(x)
        why: Bids game in a very long suit, needing little from partner.
      - id: game-after-doubling
        call: cheapest x
        if: level == game_level(x) and not theirs(x) and me.means(takeout)
        when: good_long(x) and hcp >= strong_double and losers + level <= 9
        why: Bids game in a long suit, in a hand that was too strong for an overcall.
      - id: compete-over-their-game
        call: 4M
        if: me.bid(M) and contract.game and cheapest(M) == 4 and their_fit
        when: singleton_in_their_suit and shapely_and_strong(M)
        why: Bids on in {M}, as a good hand with so much shape should not sell out.
      - id: bid-on
        call: 5M
        if: cheapest(M) == 5 and contract.level == 4
        when: cards(M) >= 9 and fit(M) and eleven_tricks_in_view(M)
        why: With nothing wasted in their suit, eleven tricks look more likely than a big penalty.
      - id: bid-on-with-shape
        call: 5x
        if: may_bid_five(x) and not we.strayed and not doubling_for_takeout
        when: >
          singleton_in_their_suit and length(x) + partner.length(x).low >= 7 and shape_in_reserve(x)
          and offence(x) > game + price_of_bidding_on
        prefer: most cards(x)
        why: Bids on in {x}, to make or as a sacrifice. It is short in their suit, and has more shape than it has shown.
      - id: game-over-their-fit
        call: 4M
        if: cheapest(M) == 4 and they_are_high_in_a_fit and free_to_bid_on
        when: singleton_in_their_suit and fit(M) and offence(M) >= clear_majority - 1 + 2 * we.vulnerable
        why: Bids game in {M}, to make or as a sacrifice. Both sides have a fit, and this hand is short in their suit.
      - id: bid-on-with-offence
        call: 5x
        if: may_bid_five_over_game(x)
        when: fit(x) and shortest <= 2 and worth_as_declarer(x) - worth_in_defence >= five_level_margin
        prefer: most cards(x)
        why: Bids on in {x}, to make or as a sacrifice. Declaring looks better than defending.
      - id: bid-on-when-the-hand-is-ours
        call: 5x
        if: may_bid_five_over_game(x) and me.acted
        when: >
          fit(x) and shortest <= 2 and our_hcp >= balance_of_power
          and worth_as_declarer(x) - worth_in_defence > offence_margin + vulnerability_cost
        prefer: most cards(x)
        why: Bids on in {x}. The hand should be ours, and declaring looks better than defending.
      - id: five-over-five
        call: 5x
        if: contract.level == 5 and we.bid(x) and not me.meant(preempt)
        when: fit(x) and worth_as_declarer(x) + void_bonus - worth_in_defence >= five_over_five_margin
        prefer: most cards(x)
        why: Bids on in {x}, to make or as a sacrifice. So high, that takes a hand with much more offence than defence.
      - id: penalty-double-strength
        call: X
        if: not contract.artificial and partner.acted and double_would_be_penalty
        when: defensive_points >= power_to_double(level) and defensive_hand and trumps_enough_to_double
        means: penalty
        why: >
          A penalty double, expecting to defeat the contract. It counts on high cards, with those that partner has
          shown.
      - id: penalty-double-facing-notrump
        call: X
        if: natural_contract(x) and level in 2..3 and partner_bid_strong_notrump
        when: our_hcp >= near_game and length(x) >= 3 and hcp >= response and not fit_in_a_major
        means: penalty
        why: A penalty double, as we hold most of the points and partner's notrump promises some trumps.
      - id: penalty-double-after-notrump
        call: X
        if: natural_contract(x) and level == 3 and they_outbid_our_notrump
        when: hcp >= limit_raise.min and length(x) >= 3 and not fit_in_a_major
        means: penalty
        why: A penalty double, as we hold most of the points and this hand has some length in their suit.
      - id: penalty-double-notrump
        call: X
        if: natural_contract(NT) and partner_may_defend
        when: >
          our_hcp >= (if contract.game then sacrifice_limit else balance_of_power - 1) and hcp >= constructive_values
        means: penalty
        why: A penalty double, expecting to defeat the contract.
      - id: penalty-double-bad-break
        call: X
        if: may_double_for_penalty(x) and (partner_may_defend or level >= 4)
        when: defensive_points + bad_break(x) >= defence_to_double and not long_major_to_bid
        means: penalty
        why: A penalty double, expecting to defeat the contract.
      - id: penalty-double-with-four-trumps
        call: X
        if: may_double_for_penalty(x) and partner_may_defend
        when: length(x) >= 4 and our_hcp >= balance_of_power and hcp >= light_response
        means: penalty
        why: A penalty double, as we should hold at least half the points, and this hand has length in their trumps.
      - id: compete-four-of-a-minor
        call: 4m
        if: cheapest(m) == 4 and not contract.game and we.bid(m) and not we.strayed
        when: fit(m) and offence(m) >= game + 2 * we.vulnerable
        means: competing
        why: Competes for the contract in {m}, with too much playing strength to sell out.
      - id: compete-second-suit
        call: cheapest x
        if: unbid(x) and me.bid(y) and level <= 3
        when: five_five(x, y) and length(y) <= 6 and (together(x) > compete(level) or sound_second_suit(x, level))
        why: Competes for the contract in {x}. A second long suit gives partner a choice.
      - id: compete-long-suit
        call: cheapest x
        if: not theirs(x) and within_competing_range(x, level) and not repeating_over_2nt(x)
        when: six_unshown(x) and together(x) > compete(level) and (level <= 2 or safe_alone(x))
        prefer: longest
        why: Competes for the contract in {x}. The suit is long enough to need little support.
      - id: compete-seven-cards
        call: cheapest x
        if: >
          not theirs(x) and level <= 4 and not contract.game
          and me.bids(x) <= (if minor(x) and level == 4 then 0 else 1)
        when: length(x) >= 7 and good_and_unshown(x) and points >= opening + 3 * (level - 3)
        why: Competes for the contract in {x}. The suit is long enough to need little support.
      - id: compete-double
        call: X
        if: natural_contract(x) and doubling_for_takeout and may_double_again
        when: >
          short_with_support(x) and our_hcp >= compete_by_doubling(level) and hcp >= overcall.min
          and worth_another_call(x)
        means: takeout
        why: A takeout double, which asks partner to choose how we compete. It is short in {x}.
      - id: compete-double-on-strength
        call: X
        if: natural_contract(x) and doubling_for_takeout and may_double_again
        when: hcp >= overcall.min and worth_another_call(x) and our_hcp >= (if length(x) <= 2 then near_game else game)
        means: takeout
        why: A takeout double, which asks partner to choose how we compete. We are too strong to sell out.
      - id: compete-double-with-maximum
        call: X
        if: natural_contract(x) and doubling_for_takeout and level == 1
        when: hcp >= strong_double and worth_another_call(x)
        means: takeout
        why: A takeout double, which asks partner to choose how we compete. We are too strong to sell out.
      - id: compete-double-on-shape
        call: X
        if: natural_contract(x) and doubling_for_takeout and level <= 2 and bid_just_once
        when: length(x) <= 1 and takeout_of(x) and hcp >= sound_opening
        means: takeout
        why: A takeout double, which asks partner to choose how we compete. It is short in {x}.
      - id: compete-double-alone
        call: X
        if: natural_contract(x) and doubling_for_takeout and may_double_again and not partner.acted
        when: hcp >= maximum and flat_and_short(x) and better_than_shown
        means: takeout
        why: A takeout double, which asks partner to choose how we compete. This hand is too strong to sell out.
      - id: penalty-double-alone
        call: X
        if: natural_contract(x) and level >= 4 and not partner.acted
        when: hcp >= strong_double and quick_tricks >= tricks_to_defeat(level) and longest <= 5
        means: penalty
        why: A penalty double, expecting to defeat the contract. It counts on its own high cards.
      - id: penalty-double-notrump-alone
        call: X
        if: contract.strain(NT) and not contract.artificial and not partner.acted
        when: hcp >= maximum
        means: penalty
        why: A penalty double, expecting to defeat the contract. It counts on its own high cards.
      - id: compete-side-suit
        call: cheapest x
        if: unbid(x) and me.bid(y) and level <= 3 and not some(s where known_fit(s))
        when: biddable(x) and length(x) + length(y) >= level + 7 and points >= medium + 2 * (level - 2)
        why: Competes for the contract in {x}. A good hand with a second suit gives partner a choice.
      - id: compete-new-suit
        call: cheapest x
        if: unbid(x) and level <= 3 and not first_free_response(level)
        when: >
          length(x) >= length_to_compete(level) and together(x) >= compete_on_points(level) and hcp >= response
          and more_than_a_double_showed
        prefer: longest
        why: Competes for the contract in {x}, with a suit of its own.
      - id: compete-1nt
        call: 1NT
        when: our_hcp >= balance_of_power and guarded and semi_balanced and better_than_shown
        why: Competes in notrump, expecting our side to hold the balance of the points.

# What these rules' calls are for in particular auctions. Roles word a call, and choose nothing.
roles:
  - for: penalty-double-strength
    if: partner.hcp.min < response - 1 or partner.meant(preempt)
    why: A penalty double, expecting to defeat the contract.
  - for: [compete-in-fit, compete-with-extras]
    call: game x
    why: Bids game in {x} over their bid, relying on our fit.
  - for: [compete-in-fit, compete-with-extras, compete-new-suit]
    call: cheapest x
    if: partner.means(takeout) and not me.acted
    why: Answers the double freely, to compete in {x}.
  - for: [compete-in-fit, compete-with-extras]
    call: cheapest x
    if: last_chance and partners_suit(x)
    why: Will not sell out, and competes in our fit in {x}. It does not invite game.
  - for: [compete-in-fit, compete-with-extras]
    call: cheapest x
    if: partners_suit(x) and not my_suit(x)
    why: Supports partner's {x}, to compete for the part-score. It does not invite game.
  - for: [compete-long-suit, compete-in-fit, compete-with-extras]
    call: cheapest x
    if: me.bid(x) and my_suit(x) and not partner.bid(x) and partner.length(x).min < 3
    why: Competes for the contract in {x}, bidding them again without support.
  - for: [compete-in-fit, compete-with-extras]
    call: cheapest x
    if: not partners_suit(x) and partner.length(x).min < 3
    when: length(x) >= 6
    why: Competes for the contract in {x}. The suit is long enough to need little support.
  - for: [compete-in-fit, compete-with-extras]
    call: cheapest x
    if: not partners_suit(x) and partner.length(x).min < 3
    why: Competes for the contract in {x}, expecting partner to have some support.
  - for: compete-double
    if: last_chance
    why: A takeout double, rather than sell out. It asks partner to choose a suit.
  - for: bid-on-with-trumps
    call: cheapest x
    if: not partner.acted
    why: Bids on in a long suit, to make or as a sacrifice.
  - for: takeout-notrump
    if: me.opened
    why: Answers the double in notrump, with no suit to bid.
  - for: takeout-best-suit
    call: cheapest x
    if: partner.bid(x) and not me.bid(x)
    why: Answers the double by going back to partner's {x}. It promises no strength.
  - for: [takeout-major, takeout-best-suit]
    call: cheapest x
    if: rho.redoubled and not me.acted
    why: Runs from the redouble to {x}. It promises no strength.
  - for: [takeout-major, takeout-best-suit]
    call: cheapest x
    if: partner_asks_for_suit and not me.acted
    why: Answers the double in {x}. It had to bid, so it may be very weak.
