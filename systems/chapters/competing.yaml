# General rules: when the opponents hold the contract.

terms:
  # What the two hands need to compete at a level. Vulnerable, going down costs twice as much.
  compete(height): game - 1 - 4 * (4 - height) + (if we.vulnerable then 1 else 0)
  # Once we know where we belong, doubles are for penalties.
  doubling_for_penalty: some(s where known_fit(s)) or we.bid(NT) or we.meant(penalty) or we.meant(preempt)

situations:
  - title: Partner has doubled for takeout
    if: partner_asks_for_suit
    rules:
      - id: takeout-major
        call: cheapest M
        when: fit(M)
        prefer: most cards(M)
        why: Answers the double in our fit.
      - id: takeout-notrump
        call: 1NT
        when: balanced and guarded and hcp >= response
        why: Answers the double in notrump, with no major to bid.
      - id: takeout-best-suit
        call: cheapest x
        if: not theirs(x)
        when: >
          length(x) >= 2 and (x < H or length(x) >= 4 or we.bid(x)
          or length(x) == 3 and every(s where s < H and not theirs(s), cards(s) < 7 and length(s) < 5))
        prefer: most 2 * cards(x) - 3 * level, then cheapest
        why: Partner's double asks for a suit, and this is our best.

  - title: Competing
    if: contract.theirs and we.acted and not contract.doubled
    rules:
      - id: penalty-double-trumps
        call: X
        if: >
          contract.strain(x) and not contract.artificial
          and (contract.level >= 4 or contract.level >= 2 and doubling_for_penalty)
        when: trump_tricks(x) >= 2 and our_hcp >= 2 * (13 - level) - 1 - 2 * (trump_tricks(x) - 2)
        means: penalty
        why: Expects to defeat them, with tricks in their trumps and strength outside.
      - id: compete-in-fit
        call: cheapest x
        if: level <= 3 or level == 4 and (x > D or not contract.game)
        when: >
          fit(x) and (cards(x) >= level + 6 and together(x) >= compete(level) - 2
          or together(x) >= compete(level) + 2 and level <= 3)
        prefer: most cards(x)
        means: competing
        why: Competes for the contract. With a fit it pays to bid for about as many tricks as we hold trumps.
      - id: sacrifice
        call: cheapest x
        if: contract.game and level <= 5 and not we.vulnerable and they.vulnerable
        when: fit(x) and cards(x) >= level + 5 and shortest <= 1 and our_hcp <= 18
        why: A sacrifice. Going down doubled should cost less than their game.
      - id: game-alone
        call: cheapest x
        if: level == game_level(x) and not theirs(x)
        when: length(x) >= 7 and top3(x) >= 2 and playing_points(x) >= needed(x) - 5
        why: This hand has nearly enough tricks by itself.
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
        when: >
          our_hcp >= game - 3 + (if level <= 2 and not contract.strain(NT) then 3 else 0) - max(level - 4, 0)
          and hcp >= response and (longest <= 5 or aces >= 2)
        means: penalty
        why: We hold most of the points, so they should go down.
      - id: compete-long-suit
        call: cheapest x
        if: not theirs(x) and (level <= 3 or level == 4 and x > D)
        when: length(x) >= 6 and unshown(x) and together(x) >= compete(level) + 1 and (decent(x) or level <= 2)
        prefer: longest
        why: Competes for the contract in a long suit.
      - id: compete-double
        call: X
        if: >
          contract.level <= 3 and contract.strain(x) and not contract.artificial and not doubling_for_penalty
          and not (partner.opened and partner.turns == 1 and not me.acted)
        when: >
          (length(x) <= 2 or hcp >= strong_double and level == 1 or our_hcp >= game)
          and our_hcp >= 13 + 3 * level - last_chance and hcp >= overcall.min
          and (takeout_shape or our_hcp >= game - 2 or hcp >= strong_double and level == 1)
          and (hcp > me.hcp.low + 1 or last_chance or length(x) <= 1)
        means: takeout
        why: A takeout double. We have the strength to compete, and partner should choose the suit.
      - id: compete-new-suit
        call: cheapest x
        if: unbid(x) and level <= 3
        when: length(x) >= (if level == 1 then 4 else 5) and together(x) >= compete(level) + 2
        prefer: longest
        why: Competes for the contract in a new suit.
      - id: compete-1nt
        call: 1NT
        when: our_hcp >= game - 4 and guarded and semi_balanced and hcp > me.hcp.low + 1
        why: Competes in notrump, as we hold at least half of the points.
