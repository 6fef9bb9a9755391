# Responding to partner's pre-empt, whether it was an opening or a jump overcall.

terms:
  side_suits_stopped:
    is: every(s where unbid(s), stopper(s))
    say: every unbid suit stopped
  # Partner has no side entry, so it takes two cards in the long suit to reach it.
  can_reach_partner: every(s where partner.bid(s), length(s) >= 2)

situations:
  - title: Responding to a pre-empt
    if: partner.means(preempt) and not me.acted and partner.actions == 1
    rules:
      - id: preempt-major-game
        call: 4M
        if: partner.just_bid(M)
        when: fit(M) and together(M) >= game or cards(M) >= 10 and not balanced
        why: Bids game, either to make it or to shut the opponents out. Partner is not invited.
      - id: preempt-own-game
        call: 4M
        if: not theirs(M) and not game_reached
        when: length(M) >= 7 and good(M) and together(M) >= game
        why: Bids game in a suit that needs no support.
      - id: preempt-3nt
        call: 3NT
        when: our_hcp >= near_game and guarded and side_suits_stopped and can_reach_partner
        why: Expects nine tricks from this hand's strength and partner's long suit.
      - id: preempt-3nt-on-strength
        call: 3NT
        when: our_hcp > game and guarded and every(s where unbid(s), stopper(s) or length(s) >= 3 and no_long_major)
        why: Expects nine tricks on high cards, with or without partner's long suit.
      - id: preempt-new-suit
        call: cheapest M
        if: unbid(M) and level <= 3 and not me.passed_hand
        when: length(M) >= 5 and good(M) and points + partner.hcp.likely >= game
        prefer: longest
        forcing: round
        why: Looks for game in a good suit of its own.
      - id: preempt-minor-game
        call: 5m
        if: partner.just_bid(m)
        when: fit(m) and together(m) >= minor_game or cards(m) >= 11 and shortest <= 1
        why: Bids game, either to make it or to shut the opponents out. Partner is not invited.
      - id: preempt-long-minor
        call: cheapest m
        if: unbid(m) and level <= 4 and not me.passed_hand
        when: length(m) >= 5 and our_hcp >= game
        prefer: longest
        forcing: round
        why: Looks for game, and shows a suit of its own.
      - id: preempt-strong-raise
        call: game x
        if: partner.just_bid(x) and rho.passed
        when: our_hcp >= ample_game and cards(x) >= 7
        why: Too strong to pass, and partner's long suit needs little support.
      - id: preempt-strong-notrump
        call: 3NT
        if: rho.passed
        when: our_hcp >= ample_game
        why: Too strong to pass, so tries the nearest game.
      - id: preempt-jump-raise
        call: jump m
        if: partner.just_bid(m) and level == 4
        when: enough_trumps(m, level) and shortest <= 2 and our_hcp < near_game
        means: sign_off
        why: Extends the pre-empt at once, to as many tricks as we hold trumps. It does not invite.
      - id: preempt-raise
        call: cheapest x
        if: partner.just_bid(x) and level <= 4 and not game_reached
        when: enough_trumps(x, level) and length(x) >= 3 and (shortest <= 2 or not we.vulnerable)
        means: sign_off
        why: Extends the pre-empt, to as many tricks as we hold trumps. It does not invite.
      - id: preempt-double
        call: X
        if: contract.level >= 3 and natural_contract(x)
        when: hcp >= sound_opening and trump_tricks(x) >= 2
        means: penalty
        why: The pre-empt has pushed them too high.
      - id: preempt-pass
        call: P
        why: Partner's hand is weak, so it takes a big fit or a very strong hand to bid on.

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
        why: Has no support, but a good hand with a side suit.
      - id: preempt-repeat
        call: cheapest x
        if: forced and me.bid(x)
        why: Partner's bid is forcing, and there is no support to show.
      - id: preempt-said-it-all
        call: P
        if: not partner.means(invitation)
        why: The pre-empt told the whole story, so the decisions are partner's.
