# Responding to partner's pre-empt, whether it was an opening or a jump overcall.

terms:
  side_suits_stopped:
    is: every(s where unbid(s), stopper(s))
    say: every unbid suit stopped
    explain: Every unbid suit is stopped in this hand.
  can_reach_partner:
    is: every(s where partner.bid(s), length(s) >= 2)
    explain: Partner has no side entry, so it takes two cards in the long suit to reach it.
  ace_of_partners_suit:
    is: some(s where partner.bid(s), ace(s))
    explain: The ace of partner's suit.
  worth_extending(suit):
    is: shortest <= 2 or length(suit) >= 4 and not we.vulnerable or contract.theirs and hcp >= near_opening
    explain: A short suit to ruff; four trumps, when not vulnerable; or too many points to sell out.
  aces_to_cash:
    is: aces >= 3 or aces == 2 and hcp >= sound_opening
    explain: Three aces, or two in a sound opening hand.

situations:
  - title: Responding to a pre-empt
    if: partner.means(preempt) and not me.acted and partner.actions == 1
    rules:
      - id: preempt-slam
        call: 6x
        if: fine_counts == 1 and partner.just_bid(x)
        when: slam_is_near(x) and slam_worth(x) > slam_mark
        why: Bids the small slam, with aces and tricks to go with partner's long suit.
      - id: preempt-major-game
        call: 4M
        if: partner.just_bid(M)
        when: fit(M) and together(M) >= game - (if partner.level >= 3 then 1 else 0) or cards(M) >= 10 and shortest <= 1
        why: Raises to game, either to make it or to shut the opponents out.
      - id: preempt-game-on-aces
        call: 4M
        if: partner.just_bid(M) and partner.level == 3
        when: >
          fit(M) and aces >= 2 and shortest <= 2
          and hcp >= (if length(M) >= 3 then constructive_values else opening)
        why: Raises to game, as aces are the cards that a long suit needs.
      - id: preempt-own-game
        call: 4M
        if: not theirs(M) and not game_reached
        when: length(M) >= 7 and good(M) and together(M) >= game
        why: Bids game in a suit that needs no support.
      - id: preempt-3nt
        call: 3NT
        when: our_hcp >= near_game and guarded and side_suits_stopped and can_reach_partner
        why: Goes for nine tricks in notrump. It hopes to make use of partner's long suit.
      - id: preempt-3nt-on-strength
        call: 3NT
        when: our_hcp > game and guarded and every(s where unbid(s), stopper(s) or length(s) >= 3 and no_long_major)
        why: Goes for nine tricks in notrump. High cards should bring them in, with or without partner's suit.
      - id: preempt-new-suit
        call: cheapest M
        if: unbid(M) and level <= 3 and not me.passed_hand
        when: length(M) >= 5 and good(M) and points + partner.hcp.likely >= game
        prefer: longest
        forcing: round
        why: Looks for game in a suit of its own, and asks partner to raise with support.
      - id: preempt-minor-game
        call: 5m
        if: partner.just_bid(m)
        when: fit(m) and together(m) >= minor_game and shortest <= 2 or cards(m) >= 11 and shortest <= 1
        why: Raises to game, either to make it or to shut the opponents out.
      - id: preempt-long-minor
        call: cheapest m
        if: unbid(m) and level <= 4 and not me.passed_hand
        when: length(m) >= 5 and our_hcp >= game or good_long(m) and our_hcp >= near_game and level == 3
        prefer: longest
        forcing: round
        why: Looks for game in a suit of its own, and asks partner to raise with support.
      - id: preempt-strong-raise
        call: game x
        if: partner.just_bid(x) and rho.passed
        when: our_hcp >= ample_game and cards(x) >= 7
        why: Raises to game on high cards, as partner's long suit needs little support.
      - id: preempt-strong-notrump
        call: 3NT
        if: rho.passed
        when: our_hcp >= ample_game
        why: Goes for nine tricks in notrump. The hand is too strong to pass, and has no better bid.
      - id: preempt-jump-raise
        call: jump m
        if: partner.just_bid(m) and level == 4
        when: >
          enough_trumps(m, level) and our_hcp < near_game
          and (shortest <= 1 or shortest == 2 and hcp < constructive_values)
        means: sign_off
        why: Extends the pre-empt with a jump, relying on our long trumps. It does not invite game.
      - id: preempt-raise
        call: cheapest x
        if: partner.just_bid(x) and level <= 4 and not game_reached
        when: enough_trumps(x, level) and length(x) >= 3 and worth_extending(x) and not warned_off
        means: sign_off
        why: Extends the pre-empt, relying on our long trumps. It does not invite partner to bid on.
      - id: preempt-raise-over-game
        call: 4S
        if: their_suit_game and partner.bid(S) and not contract.doubled
        when: cards(S) >= 9 and offence(S) >= offence_to_save + price_of_bidding_on
        why: Bids on over their game with nine trumps, to make or as a sacrifice.
      - id: preempt-minor-sacrifice
        call: 5m
        if: their_game_at_four and partner.just_bid(m) and partner.level >= 3 and price_of_bidding_on <= 1
        when: length(m) >= 4 and shortest <= 2 and aces >= 1
        why: Bids on over their game with ten or more trumps, to make or as a sacrifice.
      - id: preempt-bid-on
        call: 5x
        if: their_game_at_four and partner.just_bid(x) and cheapest(x) == 5
        when: fit(x) and shortest <= 2 and worth_as_declarer(x) - worth_in_defence >= five_level_margin
        why: Bids on over their game, to make or as a sacrifice.
      - id: preempt-double
        call: X
        if: contract.level >= 3 and natural_contract(x)
        when: >
          trump_tricks(x) >= 2 and hcp >= (if can_reach_partner then sound_opening else opening - 1)
          or level <= 5 and defensive_points + bad_break(x) >= defence_to_double
        means: penalty
        why: A penalty double, as the pre-empt seems to have pushed them too high.
      - id: preempt-double-with-aces
        call: X
        if: contract.theirs and contract.game and not contract.artificial
        when: aces_to_cash or contract.strain(NT) and hcp >= opening and ace_of_partners_suit
        means: penalty
        why: A penalty double, with quick tricks to cash.
      - id: preempt-pass                 # worded in chapters/passes
        call: P
        why: Partner's hand is weak, so bidding on takes good support or a very strong hand.

  - title: They balance over partner's pre-empt
    if: partner.opened and partner.meant(preempt) and me.turns == 1 and not me.acted and contract.level <= 3
    rules:
      - id: preempt-double-the-balance
        call: X
        if: not contract.artificial
        when: hcp > opening and every(s where contract.strain(s), length(s) >= 4)
        means: penalty
        why: A penalty double, expecting to defeat the contract. This hand has more than its first pass suggested.

  - title: The pre-empter's next turn
    if: me.meant(preempt) and me.actions == 1 and not partner.artificial and not partner_asks_for_suit
    rules:
      - id: preempt-support
        call: cheapest x
        if: forced and partner.just_bid(x) and level <= 4
        when: length(x) >= 3 or length(x) == 2 and top3(x) >= 1
        why: Raises partner's {x}, for which three cards or a doubleton honour will do.
      - id: preempt-side-suit
        call: 3y
        if: forced and me.bid(x) and unbid(y) and y < x
        when: length(y) >= 4 and top3(y) >= 1 and hcp > constructive_values
        prefer: longest
        forcing: round
        why: Offers a side suit, with a good pre-empt and no raise for partner.
      - id: preempt-repeat
        call: cheapest x
        if: forced and me.bid(x)
        why: Repeats the suit, as partner's bid is forcing and this hand cannot raise it.
      - id: preempt-said-it-all          # worded in chapters/passes
        call: P
        if: not partner.means(invitation)
        why: The pre-empt has described this hand, so the decisions are partner's.

roles:
  - for: preempt-raise
    call: game x
    why: Raises to game, either to make it or to shut the opponents out.
  - for: preempt-pass
    if: game_reached
    why: Leaves partner in game. Facing a pre-empt, it takes a very strong hand to look for a slam.
