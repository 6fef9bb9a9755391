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
  # In defence aces gain, and each of our trumps beyond the eighth is a trick that declarer will ruff.
  spare_trumps: sum(s where we.bid(s), max(cards(s) - 8, 0))
  defensive_points:
    is: our_hcp + fine(aces - 1 - spare_trumps, 2)
    say: points in defence
    explain: The high cards of both hands, plus a little for aces, and less a little for a big fit of our own.
  # A trick in their trumps is worth a queen, and so is each level that they bid.
  defence_against(suit): defensive_points + 2 * trump_tricks(suit)
  defence_needed(height): 30 - 2 * height
  # With no trump tricks, it takes game values to double a low suit contract, and less for 3NT or as they go higher.
  power_to_double(height): >
    if height <= 3 and not contract.strain(NT) then game - height + 2
    else if height == 4 or height <= 2 then balance_of_power else sacrifice_limit
  # Once we know where we belong, doubles are for penalties.
  doubling_for_penalty: some(s where known_fit(s)) or notrump_offered or we.meant(penalty) or we.meant(preempt)
  # A 1NT response to a major may have any shape, so it settles nothing.
  notrump_offered: we.bid(NT) and (we.balanced or we.bids(NT) > 1 or some(s where theirs(s), we.stopper(s)))
  # Otherwise a double of a part-score is for takeout. Responder's first double has rules of its own.
  doubling_for_takeout: >
    contract.level <= 3 and not doubling_for_penalty and not (partner.opened and partner.turns == 1 and not me.acted)
  # Two doubles have said all that a third could.
  may_double_again: not me.doubled or me.actions <= 1 or partner.hcp.low >= response
  no_minor_to_bid: every(s where minor(s) and not theirs(s), cards(s) < 7 and length(s) < 5)
  favourable_vulnerability: they.vulnerable and not we.vulnerable
  within_competing_range(suit, height): height <= 3 or height == 4 and major(suit)
  # Some values of its own, and not all of them in a long suit that declarer will ruff.
  defensive_hand: hcp >= response and (longest <= 5 or aces >= 2)
  # A fit that partner has shown, or that this hand has alone, and not one that is guessed from partner's passes.
  trusted_fit(suit): fit(suit) and (length(suit) >= 6 or sure_cards(suit) >= 7 or partner.means(takeout))
  singleton_in_their_suit: some(s where contract.strain(s), length(s) <= 1)
  short_in_their_suit: some(s where contract.strain(s), length(s) <= 2)
  void_in_their_suit: some(s where contract.strain(s), length(s) == 0)
  # The law of total tricks: the two sides can take about as many tricks as they hold trumps between them.
  their_trumps: sum(s where contract.strain(s), lho.length(s).likely + rho.length(s).likely)
  our_trumps(suit): length(suit) + partner.length(suit).likely
  tricks_short(suit, height): height + contract.level + 12 - our_trumps(suit) - their_trumps
  # Honours in their suit take tricks only in defence.
  honours_in_their_suit: sum(s where contract.strain(s), hcp(s))
  # Bidding on takes an ace more at the five level, and another when vulnerable, but a king less with a trump to spare.
  bid_on_points(suit, height): >
    (if height == 4 then balance_of_power - 1 else game - 1) + (if we.vulnerable then height - 1 else 0)
    - (if tricks_short(suit, height) <= 1 then 3 else 0) - 2 * void_in_their_suit - they.vulnerable
  better_than_shown: hcp > me.hcp.low + 1
  worth_another_call(their_suit): hcp > me.hcp.low + (if me.opened then 3 else 1) or last_chance or length(their_suit) <= 1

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
        when: trump_tricks(x) >= (if partner.acted then 2 else 3) and defence_against(x) >= defence_needed(level)
        means: penalty
        why: A penalty double, expecting to defeat the contract. It counts on tricks in their trumps.
      - id: game-in-eight-cards
        call: game x
        if: not theirs(x) and not contract.game and me.bids(x) == 1
        when: length(x) >= 8 and good(x) and sure_losers <= (if major(x) then 6 else 4)
        why: Bids game in a very long suit, needing little from partner.
      - id: compete-in-fit
        call: cheapest x
        if: level <= 3 or level == 4 and (major(x) or not contract.game)
        when: trusted_fit(x) and enough_trumps(x, level) and together(x) >= compete_on_trumps(level)
        prefer: most cards(x)
        means: competing
        why: >
          Competes for the contract in {x}. With a fit, it pays to bid for as many tricks as we expect to hold trumps.
      - id: compete-with-extras
        call: cheapest x
        if: level <= 3
        when: trusted_fit(x) and together(x) >= compete_on_points(level)
        prefer: most cards(x)
        means: competing
        why: Competes for the contract in {x}. With a fit, we have too much strength to sell out.
      - id: compete-on-shape
        call: cheapest x
        if: level == 4 and we.bid(x) and (minor(x) and not contract.game or major(x) and contract.game)
        when: >
          trusted_fit(x) and enough_trumps(x, level - 1) and (void_in_their_suit or contract.game
          and singleton_in_their_suit) and our_hcp >= extra_values
        prefer: most cards(x)
        means: competing
        why: Bids on in {x}. With a good fit and shortness in their suit, both sides should take many tricks.
      - id: sacrifice
        call: cheapest x
        if: contract.game and not contract.strain(NT) and level <= 5 and favourable_vulnerability and not me.jumped
        when: trusted_fit(x) and enough_trumps(x, level - 1) and shortest <= 1 and our_hcp <= sacrifice_limit
        why: A sacrifice. Going down doubled should cost less than their game.
      - id: bid-on-with-trumps
        call: cheapest x
        if: contract.game and not contract.strain(NT) and not contract.artificial and level in game_level(x) .. 5 and not we.strayed and not they.strayed
        when: >
          fit(x) and tricks_short(x, level) <= 2 and together(x) >= bid_on_points(x, level)
          and honours_in_their_suit <= 2 and shortest <= 2 and (shortest <= 1 or level == 4 or cards(x) >= 10)
        prefer: most cards(x)
        why: Bids on in {x}, to make or as a sacrifice. With so many trumps on both sides, it seldom pays to defend.
      - id: game-alone
        call: cheapest x
        if: level == game_level(x) and not theirs(x) and (partner.acted or me.bids(x) <= 1)
        when: length(x) >= 7 and top3(x) >= 2 and playing_points(x) + response > needed(x)
        why: Bids game in a very long suit, needing little from partner.
      - id: compete-over-their-game
        call: 4M
        if: me.bid(M) and contract.game and cheapest(M) == 4 and their_fit
        when: >
          singleton_in_their_suit and good(M) and (length(M) >= 6 or second_longest >= 5)
          and points >= medium - void_in_their_suit * 2
        why: Bids on in {M}, as a good hand with so much shape should not sell out.
      - id: bid-on
        call: 5M
        if: cheapest(M) == 5
        when: fit(M) and together(M) >= minor_game + 1 and cards(M) >= 9 and singleton_in_their_suit
        why: With shortness in their suit, eleven tricks look more likely than a big penalty.
      - id: penalty-double-strength
        call: X
        if: >
          not contract.artificial and partner.acted and (contract.level >= 4 or contract.strain(NT)
          or doubling_for_penalty)
        when: defensive_points >= power_to_double(level) and defensive_hand
        means: penalty
        why: >
          A penalty double, expecting to defeat the contract. It counts on high cards, with those that partner has
          shown.
      - id: compete-second-suit
        call: cheapest x
        if: unbid(x) and me.bid(y) and level <= 3
        when: >
          five_five(x, y) and length(y) <= 6 and (together(x) > compete(level) or decent(x)
          and points >= opening + level - 1)
        why: Competes for the contract in {x}. A second long suit gives partner a choice.
      - id: compete-long-suit
        call: cheapest x
        if: not theirs(x) and within_competing_range(x, level)
        when: length(x) >= 6 and unshown(x) and together(x) > compete(level) and (decent(x) or level <= 2)
        prefer: longest
        why: Competes for the contract in {x}. The suit is long enough to need little support.
      - id: compete-seven-cards
        call: cheapest x
        if: not theirs(x) and level <= 4 and not contract.game and me.bids(x) <= 1
        when: length(x) >= 7 and unshown(x) and good(x) and points >= opening + 3 * (level - 3)
        why: Competes for the contract in {x}. The suit is long enough to need little support.
      - id: compete-double
        call: X
        if: natural_contract(x) and doubling_for_takeout and may_double_again
        when: >
          length(x) <= 2 and takeout_shape and our_hcp >= compete_by_doubling(level) and hcp >= overcall.min
          and worth_another_call(x)
        means: takeout
        why: A takeout double, which asks partner to choose how we compete. It is short in {x}.
      - id: compete-double-on-strength
        call: X
        if: natural_contract(x) and doubling_for_takeout and may_double_again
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
      - id: compete-side-suit
        call: cheapest x
        if: unbid(x) and me.bid(y) and level <= 3 and not some(s where known_fit(s))
        when: length(x) >= 4 and decent(x) and length(x) + length(y) >= level + 7 and points >= medium + 2 * (level - 2)
        why: Competes for the contract in {x}. A good hand with a second suit gives partner a choice.
      - id: compete-new-suit
        call: cheapest x
        if: unbid(x) and level <= 3
        when: length(x) >= (if level == 1 then 4 else 5) and together(x) >= compete_on_points(level) and hcp >= response
        prefer: longest
        why: Competes for the contract in {x}, with a suit of its own.
      - id: compete-1nt
        call: 1NT
        when: our_hcp >= balance_of_power and guarded and semi_balanced and better_than_shown
        why: Competes in notrump, expecting our side to hold the balance of the points.
