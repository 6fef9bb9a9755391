# General rules: when the opponents hold the contract.

values:
  sacrifice_limit: 18            # with more high cards together, we hope to defeat their game

terms:
  # What the two hands need to compete: an ace less for each level below game, and a point more when vulnerable.
  compete(height): game - 1 - 4 * (4 - height) + (if we.vulnerable then 1 else 0)
  # It takes a queen less with a trump for every trick, and a queen more without.
  compete_on_trumps(height): compete(height) - 2
  compete_on_points(height): compete(height) + 2
  # Making partner bid takes a king more for each level.
  compete_by_doubling(height): 13 + 3 * height - (if last_chance then 1 else 0)
  # In defence, a trick in their trumps is worth a queen, and so is each level that they bid.
  defence_against(suit): our_hcp + 2 * trump_tricks(suit)
  defence_needed(height): 29 - 2 * height
  # With no trump tricks, it takes game values to double a low suit contract, and less as they go higher.
  power_to_double(height): >
    if height <= 2 and not contract.strain(NT) then game else clear_majority - max(height - 4, 0)
  # Once we know where we belong, doubles are for penalties.
  doubling_for_penalty: some(s where known_fit(s)) or we.bid(NT) or we.meant(penalty) or we.meant(preempt)
  # Otherwise a double of a part-score is for takeout. Responder's first double has rules of its own.
  doubling_for_takeout: >
    contract.level <= 3 and not doubling_for_penalty and not (partner.opened and partner.turns == 1 and not me.acted)
  no_minor_to_bid: every(s where minor(s) and not theirs(s), cards(s) < 7 and length(s) < 5)
  favourable_vulnerability: they.vulnerable and not we.vulnerable
  within_competing_range(suit, height): height <= 3 or height == 4 and major(suit)
  # Some values of its own, and not all of them in a long suit that declarer will ruff.
  defensive_hand: hcp >= response and (longest <= 5 or aces >= 2)
  better_than_shown: hcp > me.hcp.low + 1
  worth_another_call(their_suit): better_than_shown or last_chance or length(their_suit) <= 1

situations:
  - title: Partner has doubled for takeout
    if: partner_asks_for_suit
    rules:
      - id: takeout-major
        call: cheapest M
        when: fit(M)
        prefer: most cards(M)
        why: Answers the double in {M}, where we should have a fit.
      - id: takeout-notrump
        call: 1NT
        when: balanced and guarded and hcp >= response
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
        if: natural_contract(x) and (level >= 4 or level >= 2 and doubling_for_penalty)
        when: trump_tricks(x) >= 2 and defence_against(x) >= defence_needed(level)
        means: penalty
        why: A penalty double, expecting to defeat the contract. It counts on tricks in their trumps.
      - id: compete-in-fit
        call: cheapest x
        if: level <= 3 or level == 4 and (major(x) or not contract.game)
        when: fit(x) and enough_trumps(x, level) and together(x) >= compete_on_trumps(level)
        prefer: most cards(x)
        means: competing
        why: >
          Competes for the contract in {x}. With a fit, it pays to bid for as many tricks as we expect to hold trumps.
      - id: compete-with-extras
        call: cheapest x
        if: level <= 3
        when: fit(x) and together(x) >= compete_on_points(level)
        prefer: most cards(x)
        means: competing
        why: Competes for the contract in {x}. With a fit, we have too much strength to sell out.
      - id: sacrifice
        call: cheapest x
        if: contract.game and level <= 5 and favourable_vulnerability
        when: fit(x) and enough_trumps(x, level - 1) and shortest <= 1 and our_hcp <= sacrifice_limit
        why: A sacrifice. Going down doubled should cost less than their game.
      - id: game-alone
        call: cheapest x
        if: level == game_level(x) and not theirs(x)
        when: length(x) >= 7 and top3(x) >= 2 and playing_points(x) + response > needed(x)
        why: Bids game in a very long suit, needing little from partner.
      - id: bid-on
        call: 5M
        if: cheapest(M) == 5
        when: >
          fit(M) and together(M) >= minor_game + 1 and cards(M) >= 9
          and every(s where contract.strain(s), length(s) <= 1)
        why: With shortness in their suit, eleven tricks look more likely than a big penalty.
      - id: penalty-double-strength
        call: X
        if: not contract.artificial and (contract.level >= 4 or contract.strain(NT) or doubling_for_penalty)
        when: our_hcp >= power_to_double(level) and defensive_hand
        means: penalty
        why: >
          A penalty double, expecting to defeat the contract. It counts on high cards, with those that partner has
          shown.
      - id: compete-second-suit
        call: cheapest x
        if: unbid(x) and me.bid(y) and level <= 3
        when: five_five(x, y) and length(y) <= 6 and together(x) > compete(level)
        why: Competes for the contract in {x}. A second long suit gives partner a choice.
      - id: compete-long-suit
        call: cheapest x
        if: not theirs(x) and within_competing_range(x, level)
        when: length(x) >= 6 and unshown(x) and together(x) > compete(level) and (decent(x) or level <= 2)
        prefer: longest
        why: Competes for the contract in {x}. The suit is long enough to need little support.
      - id: compete-double
        call: X
        if: natural_contract(x) and doubling_for_takeout
        when: >
          length(x) <= 2 and takeout_shape and our_hcp >= compete_by_doubling(level) and hcp >= overcall.min
          and worth_another_call(x)
        means: takeout
        why: A takeout double, which asks partner to choose how we compete. It is short in {x}.
      - id: compete-double-on-strength
        call: X
        if: natural_contract(x) and doubling_for_takeout
        when: >
          hcp >= overcall.min and worth_another_call(x) and (our_hcp >= game or our_hcp >= near_game and length(x) <= 2)
        means: takeout
        why: A takeout double, which asks partner to choose how we compete. We are too strong to sell out.
      - id: compete-double-with-maximum
        call: X
        if: natural_contract(x) and doubling_for_takeout and level == 1
        when: hcp >= strong_double and worth_another_call(x)
        means: takeout
        why: A takeout double, which asks partner to choose how we compete. We are too strong to sell out.
      - id: compete-new-suit
        call: cheapest x
        if: unbid(x) and level <= 3
        when: length(x) >= (if level == 1 then 4 else 5) and together(x) >= compete_on_points(level)
        prefer: longest
        why: Competes for the contract in {x}. Our side has too much strength to sell out.
      - id: compete-1nt
        call: 1NT
        when: our_hcp >= balance_of_power and guarded and semi_balanced and better_than_shown
        why: Competes in notrump, expecting our side to hold the balance of the points.
