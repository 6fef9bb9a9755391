# General rules: settling in the best part-score, and what to do when partner must not be passed.

terms:
  must_bid:
    is: forced or stranded or contract.ours and contract.artificial and not contract.passable and rho.doubled
    explain: Partner has forced, or our last bid was artificial.
  free_to_settle:
    is: not game_forced and not partner.means(sign_off)
    explain: We are not forced to game, and partner has not signed off.
  no_idle_rescue(suit):
    is: me.acted or we.opened or partner.actions > 1 or length(suit) >= 7 and good(suit)
    explain: A weak hand does not run from partner's overcall without a good seven-card suit.
  no_eight_card_fit_for_partner:
    is: every(s where partner.bid(s), cards(s) < 8)
    explain: The hand fits none of partner's suits.
  may_prefer(suit, last):
    is: contract.strain(last) and not me.bid(last) and partner.bid(suit) and cheapest(suit) <= 3 and free_to_settle
    explain: The hand may go back from partner's second suit to the first.
  may_rescue(suit, last):
    is: contract.strain(last) and not known_fit(last) and playable(suit) and free_to_settle
    explain: The hand may leave a contract in which no fit is known for this suit.
  own_suit_merit(suit, height):
    is: 2 * length(suit) - 3 * height
    explain: How good the suit is as trumps at this level, counting this hand alone.
  below_our_game(suit, height):
    is: height <= game_level(suit) and (height <= 3 or major(suit) or notrump_is_past)
    explain: A minor is not worth going past 3NT for, unless that has happened already.
  settled_rather_than(suit):
    is: >
      some(s where contract.strain(s) and known_fit(s), major(s) or minor(suit)) or contract.strain(NT) and minor(suit)
    explain: >
      We are in a fit that is as good as this one: a major, or any strain when this is only a minor.
  would_accept(suit):
    is: >
      invited_to_3nt and not me.bid(suit) and (major(suit) and partner.bid(suit) and partner.length(suit).low <= 4
      or partner.actions == 1 and me.opened and not me.bid_first(NT) and (major(suit) or not contested))
    explain: >
      Over 2NT, a first raise of a major in which partner has shown only four accepts the invitation. So does opener's
      new suit over a 2NT response.
  may_sign_off_in(suit):
    is: not game_forced and not would_accept(suit) and not (facing_jump_to_2nt and minor(suit))
    explain: A bid of this suit over partner's notrump would be weak.
  facing_jump_to_2nt:
    is: partner.opened and partner.jumped and partner.just_bid(NT) and partner.actions == 2 and not me.bid(NT)
    explain: Opener has jumped to 2NT over a suit, so that a minor now looks for the best game or a slam.
  promises_nothing(suit):
    is: me.bid(suit) or partner.passed
    explain: The bid would not sound like strength, as the suit is not new or partner has passed.
  may_go_on_in(suit):
    is: playable(suit) and (we.bid(suit) or major(suit)) and (contract.level >= 3 or contested and major(suit))
    explain: Our part-score is high or contested, so there is no room to invite game in this suit.
  highest_free_rebid(suit):
    is: if major(suit) then 2 else 3
    explain: Two of a major, or three of a minor.

situations:
  - title: Finding the best part-score
    if: >
      contract.ours and not game_reached and not contract.artificial and (not partner.passed or contract.doubled)
      and contract.level <= 4
    rules:
      - id: rebid-over-double
        call: cheapest x
        if: contract.strain(x) and rho.means(takeout) and level <= highest_free_rebid(x)
        when: six_unshown(x) and playing_points(x) >= medium and (partner.acted or length(x) >= 7)
        why: Bids a long suit again, before the opponents can find theirs.
      - id: raise-to-obstruct
        call: 3m
        if: contested and me.bid(m) and partner.just_bid(m) and partner.level == 2 and not partner.forcing
        when: enough_trumps(m, 3) and not balanced
        means: sign_off
        why: Raises again, to keep the opponents out. With a minor it does not invite game.
      - id: good-suit-before-preference
        call: 2x
        if: contract.strain(y) and playable(x) and free_to_settle
        when: length(x) >= 6 and good_and_unshown(x) and no_eight_card_fit_for_partner and no_idle_rescue(x)
        why: Suggests playing in {x}. This long, strong suit should make better trumps than partner's.
      - id: preference
        call: cheapest x
        if: may_prefer(x, y) and level == contract.level
        when: length(x) >= 2 and cards(x) >= cards(y) + (if partner.bid_first(x) then 0 else 1)
        why: Gives preference to partner's {x}. It promises no extra strength.
      - id: preference-a-level-higher
        call: cheapest x
        if: may_prefer(x, y) and level > contract.level
        when: length(x) >= 2 and (cards(x) > cards(y) + 1 or major(x) and cards(x) >= 8 and cards(y) < 8)
        why: Gives preference to partner's {x}. It promises no extra strength, but the fit is better there.
      - id: own-long-suit
        call: cheapest x
        if: may_rescue(x, y) and level <= 2
        when: six_unshown(x) and cards(y) < 8 and (points > response or promises_nothing(x)) and no_idle_rescue(x)
        why: Suggests playing in {x}. This long suit should make better trumps than {y}.
      - id: own-long-suit-again
        call: 3x
        if: may_rescue(x, y) and me.bid(x) and cheapest(x) == 3
        when: length(x) >= 6 and unshown(x) and cards(y) < 7
        why: Suggests playing in {x}. This long suit should make better trumps than {y}.
      - id: back-to-fit
        call: cheapest x
        if: known_fit(x) and not contract.strain(x) and not settled_rather_than(x)
        when: below_our_game(x, level) or not forced or not guarded
        means: sign_off
        why: Returns to our fit in {x}, without enough to go further.
      - id: notrump-to-suit
        call: cheapest x
        if: contract.strain(NT) and not theirs(x) and level <= 3 and may_sign_off_in(x)
        when: fit(x) and (major(x) or not balanced)
        prefer: most cards(x)
        means: sign_off
        why: Signs off in {x}, as a part-score should be safer there than in notrump.
      - id: notrump-to-long-suit
        call: cheapest x
        if: contract.strain(NT) and not theirs(x) and level <= 3 and may_sign_off_in(x)
        when: length(x) >= 6 and unshown(x)
        prefer: longest
        means: sign_off
        why: Signs off in {x}, as a part-score should be safer there than in notrump.
      - id: courtesy-raise
        call: 2x
        if: partner.just_bid(x) and partner.hcp.high >= medium - 1 and not me.bid(x)
        when: fit(x) and playing_points(x) >= response and hcp >= light_response
        why: Shows the fit, in case partner has extra strength.
      - id: game-on-playing-strength
        call: game x
        if: fine_counts == 1 and partner.acted and not contract.doubled and may_go_on_in(x)
        when: >
          fit(x) and not balanced and worth_as_declarer(x) - worth_in_defence + 2 * together(x) >= offence_to_go_on(x)
        prefer: most cards(x)
        why: Goes on to game in {x}, with a fit and more playing strength than the high cards suggest.

  - title: When partner must not be passed
    if: must_bid
    rules:
      - id: forced-support
        call: cheapest x
        if: (known_fit(x) or partner.length(x).low >= 4) and below_our_game(x, level)
        when: fit(x)
        prefer: most cards(x)
        why: Has to bid, and chooses our fit in {x}.
      - id: forced-long-suit
        call: cheapest x
        if: playable(x) and below_our_game(x, level)
        when: length(x) >= 6 and unshown(x)
        prefer: longest
        why: Has to bid, and shows long {x}.
      - id: forced-known-suit
        call: cheapest x
        if: contract.doubled and contract.artificial and me.length(x).min >= 5
        prefer: cheapest
        why: Our artificial bid has been doubled, so runs to a real suit.
      - id: forced-notrump
        call: cheapest NT
        if: level <= 3
        when: guarded and (covered or level == 3)
        why: Has to bid, and suggests notrump for want of a suit to raise or repeat.
      - id: forced-double
        call: X
        if: not contract.artificial
        means: penalty
        why: Partner has committed us to act, so they may not play undoubled.
      - id: forced-best-suit
        call: cheapest x
        if: playable(x) and (we.bid(x) or partner.length(x).low >= 4 or me.length(x).min >= 4)
        when: cards(x) >= 7 and length(x) >= 2 and level <= game_level(x)
        prefer: most trump_merit(x, level)
        why: Has to bid, and chooses the best trump suit within reach.
      - id: forced-repeat
        call: cheapest x
        if: me.bid(x) and playable(x) and me.length(x).min >= 5 and level <= min(game_level(x), 4)
        prefer: most own_suit_merit(x, level), then cheapest
        why: Has to bid, and returns to {x}. It promises nothing new.
      - id: forced-new-suit
        call: cheapest x
        if: playable(x) and (level <= 3 or level == 4 and (major(x) or contested))
        when: length(x) >= 4 and unshown(x)
        prefer: most own_suit_merit(x, level), then cheapest
        why: Has to bid, and shows length in {x} that partner does not know about.
      - id: forced-cheap-notrump
        call: cheapest NT
        if: level <= 2 and not partner.means(stopper_ask)
        why: Has to bid, and has nothing better to say.
      - id: forced-suit-below-3nt
        call: cheapest x
        if: we.bid(x) and playable(x) and level <= 3
        when: length(x) >= 2
        prefer: most cards(x), then cheapest
        why: Has to bid, and marks time in {x}. It promises nothing new.
      - id: forced-playable-suit
        call: cheapest x
        if: playable(x)
        when: cards(x) >= 7 or length(x) >= 4
        prefer: most trump_merit(x, level)
        why: Has to bid, and chooses the best trump suit within reach.
      - id: forced-3nt
        call: 3NT
        if: not partner.means(stopper_ask)
        why: Has to bid, and has no suit that would play at the four level.
      - id: forced-any-suit
        call: cheapest x
        if: playable(x)
        when: length(x) >= 2
        prefer: most trump_merit(x, level)
        why: Has to bid, and chooses the best trump suit within reach.
      - id: forced-last-notrump
        call: cheapest NT
        if: level != 4 or not some(s where may_ask(s))
        why: Has to bid, and has no suit left to offer.
      - id: forced-game-in-suit
        call: game x
        if: playable(x)
        prefer: most cards(x)
        why: Has to bid, and chooses the most likely game.

  - title: Passing
    rules:
      - id: pass-when-doubled            # worded in chapters/passes
        call: P
        if: contract.ours and contract.doubled
        why: Has nothing to add over their double, and no better place to play.
      - id: pass-in-part-score           # worded in chapters/passes
        call: P
        if: contract.ours
        why: Settles for this contract, with too little to go on and no better place to play.
      - id: pass-and-stay-out            # worded in chapters/passes
        call: P
        if: not we.acted
        why: Stays out, without the suit or the strength to come in at this level.
      - id: pass                         # worded in chapters/passes
        call: P
        why: Has no suitable call at this level.

# What these rules' calls are for in particular auctions. Roles word a call, and choose nothing.
roles:
  - for: [preference, preference-a-level-higher]
    call: cheapest x
    if: me.bid(x) and partner.bid(x) and not invited
    why: Returns to {x}, which both of us have bid.
  - for: [preference, preference-a-level-higher]
    call: cheapest x
    if: me.bid_first(x) and not invited
    why: Returns to {x}, as the better of the suits that partner has offered.
  - for: [Finding the best part-score, forced-support]
    call: 3M
    if: invited and known_fit(M) and my_suit(M) and partner.just_bid(x) and partner.forcing
    why: Declines the game try, and returns to {M} as cheaply as possible.
  - for: Finding the best part-score
    call: cheapest x
    if: invited and level < game_level(x) and (we.bid(x) or my_suit(x) or partners_suit(x))
    why: Declines the invitation, and prefers a part-score in {x}.
  - for: [forced-support, forced-best-suit, forced-any-suit]
    call: cheapest x
    if: rho.doubled and partner.artificial and partners_suit(x) and not my_suit(x)
    why: Chooses partner's {x} over their double.
  - for: [forced-support, forced-best-suit, forced-any-suit]
    call: cheapest x
    if: partner.just_bid(x) and not my_suit(x)
    why: Raises partner's {x}, as the best way to answer a forcing bid.
  - for: [forced-support, forced-best-suit, forced-any-suit]
    call: cheapest x
    if: partners_suit(x) and not my_suit(x)
    why: Has to bid, and gives preference to partner's {x}.
  - for: [forced-long-suit, forced-best-suit, forced-any-suit, forced-new-suit]
    call: cheapest x
    if: my_suit(x) and not partners_suit(x)
    why: Has to bid, and repeats the {x}.
