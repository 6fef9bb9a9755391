# General rules: once game is certain there is no hurry, so a hand that could make a slam keeps the bidding low.

terms:
  partner_may_have_plenty:
    is: partner.hcp.max >= maximum and partner.hcp.low < extra_values
    explain: Partner's range is still wide open at the top.
  fit_for_last_suit:
    is: some(s where partner.just_bid(s), fit(s))
    explain: The hand fits the suit that partner has just bid.
  stoppers_in_unbid_suits:
    is: every(s where unbid(s), stopper(s) or partner.stopper(s))
    say: the unbid suits stopped
    deny: an unbid suit unstopped
    explain: Every unbid suit is stopped, in this hand or in partner's.
  partner_has_shown(suit):
    is: partner.bid(suit) or partner.length(suit).min >= 5
    explain: Partner has bid the suit, or shown five cards in it.
  no_suit_agreed(suit):
    is: not raised(suit) and not major_agreed
    explain: Neither this suit nor a major has been raised.
  may_fit(suit):
    is: length(suit) + partner.length(suit).high >= 8
    explain: Partner may well have enough cards for a fit in the suit.
  major_to_show:
    is: some(s where major(s) and not theirs(s), length(s) >= 4 and unshown(s) and may_fit(s))
    say: a major that may fit
    deny: no major left to show
    explain: The hand has an unshown major that partner may fit.
  majors_are_out:
    is: not fit_in_a_major and not major_to_show
    explain: There is no fit in a major, and none left to look for.
  shape_matters:
    is: longest >= 5 and (shortest <= 1 or hcp + partner.hcp.likely >= slam_hope - 1)
    explain: A second suit is worth showing with a singleton, or with nearly enough for a slam.
  extra_length(suit):
    is: length(suit) >= 6 and unshown(suit)
    say: extra length in {suit}
    explain: Six or more cards, and more than the hand has promised.
  partner_jumped_from(suit):
    is: partner.bid_first(suit) and partner.length(suit).low >= 5 and partner.jumped and not partner.just_bid(suit)
    explain: Partner has opened this long suit, and then jumped in another.
  worth_going_slowly(height):
    is: height == 2 or partner_may_have_plenty
    explain: There is plenty of room, or partner may have much more than has been shown.
  partner_jumped_to_three(suit):
    is: partner.just_bid(suit) and partner.level == 3 and partner.jumped
    explain: Partner has just jumped to three of the suit.

situations:
  - title: Supporting opener's major after a two-level response
    after: 1M=natural (P) 2x (P) 2y (P)
    if: not me.passed_hand and not we.game_forcing and not we.artificial and cheapest(M) == 2
    rules:
      - id: forcing-jump-preference
        call: 3M
        when: length(M) >= 3 and raise_points(M) > limit_raise.max
        forcing: game
        agrees: M
        why: Sets {M} as trumps with enough for game, and leaves room for a slam.

  - title: Exploring in a game force
    if: game_forced and partner.acted and contract.level <= 3 and not agreed(H) and not agreed(S)
    rules:
      - id: slam-set-trumps
        call: cheapest x
        if: major(x) and partner_has_shown(x) and level <= 3
        when: fit(x) and (slam_interest(x) or worth_going_slowly(level) and slam_points(x) >= opening + 1)
        prefer: most cards(x)
        agrees: x
        why: Sets {x} as trumps. Game is certain, so there is no need to jump.
      - id: force-repeat-major
        call: cheapest M
        if: me.bid(M) and level <= 3 and no_suit_agreed(M)
        when: extra_length(M) and slam_interest(M)
        forcing: game
        why: Shows extra length in {M}, and leaves room for a slam.
      - id: force-raise-minor
        call: 3m
        if: partner.bid(m) and no_suit_agreed(m)
        when: fit(m) and (slam_interest(m) or not balanced) and majors_are_out
        prefer: most cards(m)
        agrees: m
        why: Shows the fit in {m} below 3NT, in case game or slam is better there.
      - id: force-raise-minor-past-3nt
        call: 4m
        if: partner_jumped_to_three(m) and no_suit_agreed(m)
        when: length(m) >= 4 and (not stoppers_in_unbid_suits or shortest <= 1) and majors_are_out
        agrees: m
        why: Raises partner's {m} past 3NT, as the hand does not suit notrump.
      - id: force-repeat-minor
        call: 3m
        if: me.bid(m) and no_suit_agreed(m) and cheapest(m) == 3
        when: extra_length(m) and slam_interest(m) and majors_are_out
        why: Shows extra length in {m}, and leaves room for a slam.
      - id: force-second-suit
        call: cheapest x
        if: unbid(x) and level <= 3 and not major_agreed
        when: length(x) >= 4 and shape_matters and not fit_in_a_major
        prefer: longest
        forcing: round
        why: Shows {x}, as a fit there could make a better game or a slam.
      - id: force-delayed-support
        call: cheapest M
        if: level <= 3 and may_support_late(M)
        when: length(M) == 3 and majors_are_out
        why: Shows three {M}, in case partner has five.
      - id: force-preference
        call: cheapest x
        if: level == 3 and partner_jumped_from(x)
        when: >
          length(x) >= (if major(x) then 2 else 3) and not stoppers_in_unbid_suits and not fit_in_a_major and not
          fit_for_last_suit
        why: Returns to partner's {x}, and leaves room for 3NT. An unbid suit is not stopped.
      - id: force-raise-with-doubleton
        call: 3M
        if: partner.just_bid(M) and partner.bids(M) == 2 and partner.level == 2 and not known_fit(M)
        when: length(M) == 2 and not covered and majors_are_out
        why: Raises the suit that partner has repeated. Two trumps will do, as an unbid suit is not stopped.
      - id: force-2nt
        call: 2NT
        if: not major_agreed
        when: longest <= 5 and second_longest <= 4 and covered and guarded and majors_are_out
        why: Suggests notrump, and leaves partner room to show more. Game is certain, so there is no need to jump.
