# Our first call when they have opened with anything but one of a suit, or when both opponents have bid.

values:
  spare_for_shape: 4             # the extra points that make up for the wrong shape in a takeout double

terms:
  they_opened_notrump:
    is: rho.opened and rho.bid_first(NT) or lho.opened and lho.bid_first(NT)
    explain: An opponent opened in notrump.
  entry(height):
    is: opening + 2 * (height - 2) - (if last_chance then 2 else 0)
    explain: >
      Coming in over a pre-empt takes an opening bid at the two level, a queen more for each level above, and a queen
      less in the pass-out seat.
  worth_overcalling(suit, height):
    is: >
      length(suit) >= 5 and points >= entry(height) and (good(suit) or length(suit) >= 6 or points > entry(height) + 1)
    explain: Over a pre-empt, the strength for the level and a good suit, a sixth card or a queen to spare.
  shapely_overcall(suit, height):
    is: >
      points >= entry(height) - 2 and (length(suit) >= 6 and decent(suit) and hcp >= near_opening
      or length(suit) >= 5 and not we.vulnerable)
    explain: >
      The hand that is short in their suit must act, so it may be a queen light. When vulnerable that takes a decent
      six-card suit.
  shapely_minor(suit, their_suit, height):
    is: height == 3 and length(suit) >= 6 and length(their_suit) <= 1 and shapely_overcall(suit, height)
    explain: A minor may be light only at the three level, with six cards and a singleton in their suit.
  light_overcall(suit):
    is: length(suit) >= 5 and (good(suit) or second_longest >= 5) and points >= entry(2) - 1 and hcp >= overcall.min + 1
    explain: At the two level, a good suit or a two-suiter may be a point light.
  nothing_wasted_in(suit, height):
    is: hcp > entry(height) and hcp(suit) <= 1 and takeout_shape
    explain: A point to spare, with at most a jack in their suit and support for the others.
  fit_discount:
    is: if not their_fit then 0 else if not last_chance then 1 else if contract.level <= 2 then 4 else 2
    explain: How much less it takes to come in when they have a fit, above all if they stop low in it.
  late_entry(height):
    is: opening + 2 * max(height - 2, 0) - fit_discount
    explain: The points to come in at this level after both opponents have bid.
  support_for_unbid:
    is: every(s where unbid(s), length(s) >= (if count(t where unbid(t)) == 2 then 4 else 3))
    say: support for the unbid suits
    explain: Four cards in each of two unbid suits, or three in each of three.
  stronger_than_their_notrump:
    is: hcp > max(lho.hcp.likely, rho.hcp.likely) and hcp >= extra_values
    explain: More high cards than their notrump is likely to hold, and a good hand.
  short_in_their_fit:
    is: not their_fit or every(s where contract.strain(s), length(s) <= 2)
    explain: At most two cards in their suit, if they have found a fit.
  major_to_balance_in:
    is: >
      some(s where major(s) and unbid(s) and cheapest(s) == 2,
      length(s) >= 5 and (last_chance and their_fit or good(s)))
    say: a five-card major to bid
    explain: A good five-card major to bid at the two level. When they stop in a fit, any will do.
  suit_auction:
    is: not contract.artificial and not contract.strain(NT) and not they.bid(NT)
    explain: They are bidding suits, so that a double is for takeout.
  takeout_position:
    is: suit_auction and (contract.level <= 3 or contract.level == 4 and they.meant(preempt))
    explain: A double here would be for takeout.
  too_strong_to_overcall:
    is: >
      points > overcall.max and hcp >= overcall.max - 1 or hcp >= strong_double and longest <= 5 and second_longest <= 4
    explain: Too strong for a simple overcall, which partner might pass.
  trap_pass(suit):
    is: length(suit) >= 5 and second_longest <= 4 and hcp <= notrump_overcall.max
    say: five of their {suit}
    explain: So long in their suit that the hand would rather defend.
  minor_to_overcall:
    is: hearts <= 3 and spades <= 3 and some(s where minor(s), length(s) >= 5 and good(s))
    say: a good minor and no four-card major
    explain: A good five-card minor and no four-card major, which is better bid than hidden behind a double.
  too_strong_to_wait(suit):
    is: hcp >= strong_double and length(suit) <= 3
    explain: Strong enough to double whatever the shape, and not long in their suit.
  two_suits_unbid:
    is: count(s where unbid(s)) >= 2
    explain: At least two suits are unbid.
  late_takeout_shape:
    is: longest <= 5 and support_for_unbid
    explain: Support for the unbid suits, and no six-card suit to bid.
  shape_to_come_in(suit):
    is: hcp >= extra_values or (if major(suit) then not balanced else shortest <= 1)
    explain: >
      Between two bidders with no fit, a five-card major takes an unbalanced hand, and a minor a singleton, unless the
      hand is strong.
  late_suit(suit, height):
    is: if height == 2 then decent(suit) or hcp > near_opening else decent(suit) and hcp >= near_opening or good(suit)
    explain: A decent suit or nearly an opening bid. Above the two level it takes both, or a good suit.
  minor_long_enough(suit, height):
    is: length(suit) >= 6 or length(suit) == 5 and good(suit) and height <= 3 and hcp >= entry(height)
    explain: Six cards; or at the three level five good ones, with the strength in high cards.
  stopping_after_notrump(suit):
    is: they_opened_notrump and (rho.opened or last_chance) and natural_contract(suit)
    explain: They opened notrump, and may be about to stop in this suit.
  safe_to_double_light:
    is: not balanced or not we.vulnerable
    explain: A vulnerable hand needs shape for a light double.

situations:
  - title: When they open 1NT
    after: [(1NT=natural), (1NT=natural) P (P)]
    rules:
      - id: against-1nt-double
        call: X
        when: stronger_than_their_notrump
        means: penalty
        why: A penalty double, with about as many high cards as the opener, or more.
      - id: against-1nt-suit
        call: 2x
        when: length(x) >= 6 and decent(x) and points >= near_opening - borrowed
        prefer: longest
        why: Competes in a long suit.
      - id: against-1nt-five-card-major
        call: 2M
        when: length(M) == 5 and good(M) and shortest <= 1 and points >= opening - 1 - borrowed
        why: Competes with a good major and a shapely hand.
      - id: against-1nt-preempt
        call: 3x
        if: not last_chance
        when: length(x) >= 7 and hcp in light_response .. constructive_values and (decent(x) or not we.vulnerable)
        means: preempt
        why: A pre-empt, which takes away their bidding room.
      - id: against-1nt-pass             # worded in chapters/passes
        call: P
        why: Stays out over their notrump opening. Coming in takes a good long suit, a shapely hand or great strength.

  - title: When they pre-empt
    after: [(2x|3x|4x), (2x|3x|4x) P (P)]
    if: not contract.artificial
    rules:
      - id: against-preempt-game
        call: 4M
        if: cheapest(M) < 4
        when: length(M) >= 6 and good(M) and (points > strong_double or losers <= 5 and hcp >= sound_opening)
        why: Needs so little from partner that it bids game at once.
      - id: against-preempt-notrump
        call: cheapest NT
        if: level == 2
        when: suits_notrump and hcp in notrump_overcall and not takeout_of(x)
        why: Like a strong notrump opening, and offers to play there in spite of their suit.
      - id: against-preempt-3nt
        call: 3NT
        if: cheapest(NT) == 3
        when: suits_notrump and hcp in medium .. game and not takeout_of(x)
        why: Bids game in notrump, counting on partner for a few points.
      - id: against-preempt-running-minor
        call: 3NT
        when: length(m) >= 6 and top3(m) + length(m) >= 9 and stopper(x) and hcp >= medium
        why: Bids game in notrump, counting on partner for a few points. A long minor should run.
      - id: against-preempt-strong-double
        call: X
        if: not contract.game
        when: hcp > strong_double or hcp >= strong_double - 1 and takeout_of(x)
        means: takeout
        why: A takeout double. With so much strength it comes first, whatever the shape.
      - id: against-preempt-major
        call: cheapest M
        if: level <= 4
        when: >
          worth_overcalling(M, level) or shapely_overcall(M, level) and length(x) <= 1
          or level == 2 and light_overcall(M) and length(x) <= 2
        prefer: longest
        why: Overcalls in a long suit, with the strength to bid it at this level.
      - id: against-game-preempt-double
        call: X
        if: contract.game
        when: hcp >= entry(level) and longest <= 5 or hcp > strong_double and no_long_major
        means: penalty
        why: A double of an opening game bid is for penalties.
      - id: against-preempt-double
        call: X
        if: not contract.game
        when: takeout_of(x) and (hcp >= entry(level) or length(x) <= 1 and hcp >= entry(level) - 1)
        means: takeout
        why: A takeout double, which asks partner to choose one of the other suits.
      - id: against-preempt-passed-hand-double
        call: X
        if: me.passed_hand and last_chance and not contract.game
        when: length(x) <= 1 and takeout_of(x) and hcp >= constructive_values + level - 2
        means: takeout
        why: A takeout double, which may be light as this hand could not open.
      - id: against-preempt-minor
        call: cheapest m
        if: level <= 5
        when: points >= entry(level) and length(x) <= 3 and minor_long_enough(m, level) or shapely_minor(m, x, level)
        prefer: longest
        why: Overcalls in a long suit, with the strength to bid it at this level.
      - id: against-preempt-extras
        call: X
        if: not contract.game
        when: length(x) <= 3 and (hcp >= entry(level) + spare_for_shape or nothing_wasted_in(x, level))
        means: takeout
        why: A takeout double, in which extra strength makes up for the shape.
      - id: against-preempt-notrump-off-shape
        call: cheapest NT
        if: level <= 3
        when: hcp > medium and length(x) >= 4 and stopper(x)
        why: Too strong to pass and too long in their {x} to double, so bids notrump in spite of the shape.
      - id: against-preempt-pass         # worded in chapters/passes
        call: P
        why: Stays out over their {x}. Coming in at this level takes an opening bid or more, with the right shape.

  - title: Coming in late
    if: they.opened and not we.acted
    rules:
      - id: late-1nt
        call: 1NT
        if: not me.passed_hand
        when: balanced and hcp in notrump_overcall.min + 1 .. notrump_overcall.max and guarded
        why: Like a notrump opening, and offers to play there in spite of their suits.
      - id: late-3nt
        call: 3NT
        if: they.meant(preempt) and cheapest(NT) == 3
        when: suits_notrump and hcp in medium + 1 .. strong_two
        why: Bids game in notrump, counting on partner for a few points.
      - id: late-double-of-notrump
        call: X
        if: rho.just_bid(NT) and rho.level == 1 and lho.opened and lho.just_bid(x)
        when: hcp >= takeout_double and takeout_of(x) or too_strong_to_wait(x)
        means: takeout
        why: A takeout double of the suit that was opened.
      - id: late-double-of-transfer
        call: X
        if: stopping_after_notrump(M) and level == 2
        when: hcp >= takeout_double and takeout_of(M) and (length(M) <= 1 or not last_chance)
        means: takeout
        why: A takeout double of the major in which they have stopped after their notrump opening.
      - id: late-one-level
        call: 1x
        if: not theirs(x)
        when: length(x) >= 5 and points in overcall.min + 1 .. overcall.max and overcall_suit(x)
        prefer: longest
        why: An overcall, which competes for the contract in a long suit.
      - id: late-double
        call: X
        if: takeout_position and two_suits_unbid
        when: hcp >= late_entry(level) and late_takeout_shape and short_in_their_fit and not major_to_balance_in
        means: takeout
        why: A takeout double, which asks partner to choose one of the unbid suits.
      - id: late-double-with-singleton
        call: X
        if: takeout_position and their_fit and contract.level == 2
        when: hcp >= opening + 1 and singleton_in_their_suit and takeout_shape and longest <= 5
        means: takeout
        why: A takeout double, short in the suit that they have raised.
      - id: late-passed-hand-double
        call: X
        if: me.passed_hand and suit_auction and contract.level == 1 and two_suits_unbid
        when: hcp >= near_opening and late_takeout_shape and safe_to_double_light
        means: takeout
        why: A takeout double, which may be light as this hand could not open.
      - id: late-suit
        call: cheapest x
        if: not theirs(x) and level >= 2 and within_competing_range(x, level)
        when: length(x) >= 6 and late_suit(x, level) and points >= late_entry(level)
        prefer: longest
        why: Comes in with a long suit, and the strength to bid it at this level.
      - id: late-preempt
        call: 3x
        if: not theirs(x) and cheapest(x) < 3 and not last_chance and contract.level <= 2
        when: length(x) >= 7 and hcp in preempt and preempt_suit(x)
        means: preempt
        why: A pre-empt, which takes away their bidding room.
      - id: late-suit-on-shape
        call: cheapest x
        if: not theirs(x) and level in 2..3 and not we.vulnerable
        when: length(x) >= 6 and shortest <= 1 and hcp >= overcall.min
        prefer: longest
        why: Comes in on shape, with a long suit and a short one, while not vulnerable.
      - id: late-five-card-suit
        call: 2x
        if: not theirs(x) and cheapest(x) == 2
        when: length(x) >= 5 and good(x) and points >= late_entry(level) and (their_fit or shape_to_come_in(x))
        prefer: longest
        why: Comes in with a long suit, and the strength to bid it at this level.
      - id: late-balancing-suit
        call: 2x
        if: not theirs(x) and cheapest(x) == 2 and last_chance and their_fit
        when: length(x) >= 5 and points >= late_entry(level)
        prefer: longest
        why: >
          Balances in a long suit, rather than let them play here. They have stopped low, so partner should have some
          values.
      - id: late-freak
        call: cheapest x
        if: not theirs(x) and level in 4..5
        when: length(x) >= 6 and good(x) and freak_two_suiter and points >= opening + level - 1
        prefer: longest
        why: With so much shape, one side or the other will make a lot of tricks.
      - id: late-strong-double
        call: X
        if: takeout_position
        when: hcp >= strong_double or they.meant(preempt) and hcp > medium and short_in_their_fit
        means: takeout
        why: Too strong to stay out, so doubles for takeout.
      - id: late-five-level-double
        call: X
        if: contract.level == 5 and not contract.artificial and (they.meant(preempt) or not lho.acted)
        when: hcp >= sound_opening and quick_tricks >= 3
        means: penalty
        why: A penalty double, as three quick tricks should defeat a pre-empt at the five level.
      - id: late-very-strong
        call: X
        if: not contract.artificial and (contract.level >= 4 or they.bid(NT))
        when: hcp >= two_notrump.min
        means: penalty
        why: A penalty double, expecting to defeat the contract. It counts on its own high cards.

# What these rules' calls are for in particular auctions. Roles word a call, and choose nothing.
roles:
  - for: double-too-strong
    when: takeout_shape and short_in_their_suit and longest <= 5
    why: A takeout double, with the right shape and strength to spare.
  - for: double-too-strong
    when: longest <= 4
    why: A takeout double, which is how a strong hand starts when no overcall suits it.
  - for: [late-suit, late-five-card-suit]
    call: cheapest x
    if: last_chance
    why: Balances in a long suit, rather than let them play here.
  - for: against-preempt-strong-double
    if: contract.strain(x)
    when: takeout_of(x)
    why: A takeout double, which asks partner to choose one of the other suits.
  - for: late-double
    if: last_chance
    why: A takeout double, rather than sell out. It asks partner to choose a suit.
