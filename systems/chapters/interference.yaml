# When an opponent comes in over our opening of one of a suit: responder's first call, and opener's if it was a pass.

terms:
  new_suit_points(height):
    is: if height <= 2 then one_notrump_response.max + 1 else opening + 1
    explain: >
      A new suit forces partner to bid, so it takes an invitation at the two level and an opening bid at the three.
  low_raise_will_do(suit):
    is: cheapest(suit) == 2 and length(suit) == 4 and hcp == limit_raise.min
    explain: A bare invitation with only four trumps raises a minor to two, if there is room.
  shape_for_game(suit):
    is: >
      length(suit) >= 5 and not balanced and (hcp >= light_response or not we.vulnerable)
      or length(suit) == 4 and shortest == 0 and hcp < limit_raise.min
    explain: Five trumps in an unbalanced hand, or four and a void in a weak one.
  no_raise_of(suit):
    is: minor(suit) or length(suit) <= 2
    explain: The suit is a minor, or the hand has at most two cards in it.
  suit_before_notrump(suit):
    is: length(suit) >= 5 and (major(suit) or not balanced_with_stopper)
    explain: A five-card major, or a five-card minor in a hand that does not suit notrump.
  suit_to_compete_in(suit):
    is: length(suit) >= 6 or (major(suit) or not balanced) and decent(suit)
    explain: Six cards, or five decent ones in a major or in a shapely hand.
  minor_support(suit, height):
    is: length(suit) >= (if height == 2 then 4 else 5) and sure_cards(suit) >= 7
    explain: Four trumps for the two level and five for the three level, with seven sure between the hands.
  poor_invitation:
    is: fine_counts == 1 and hcp == one_notrump_response.max + 1 and notrump_points <= one_notrump_response.max + 1
    explain: With revaluation, the least for an invitation is too little without good cards or a long suit.
  values_to_double_game:
    is: contract.game and hcp >= (if aces >= 1 then constructive_values else limit_raise.min) and longest <= 5
    explain: They are in game, and this hand has some defence and no long suit. It needs more without an ace.

situations:
  - title: Responding over a takeout double
    after: 1x=ordinary (X)
    rules:
      - id: doubled-redouble
        call: XX
        when: hcp >= limit_raise.min and no_raise_of(x) and (no_long_major or x == S)
        means: penalty
        why: Says that our side has the balance of the points, and may want to double them.
      - id: doubled-weak-jump
        call: jump y
        when: length(y) >= preempt_length(level) and decent(y) and hcp < constructive_values and no_raise_of(x)
        means: preempt
        why: Over a double a jump in a new suit is a pre-empt, as a good hand would redouble.
      - id: doubled-new-major
        call: 1M
        if: not me.passed_hand
        when: length(M) >= 4 and points >= response and no_raise_of(x)
        prefer: longest, then lower
        forcing: round
        why: Looks for a fit in {M}. The double makes no difference to that.
      - id: doubled-long-suit
        call: 2y
        if: y < x
        when: length(y) >= 6 and points >= response and hcp < limit_raise.min and not support(x)
        why: Shows a long suit and little else, as a good hand would have redoubled.

  - title: Responding over an overcall or a double
    after: 1x=ordinary (bid|X)
    rules:
      - id: contested-game-raise
        call: 4x
        if: major(x)
        when: support(x) and raise_points(x) > limit_raise.max and together(x) < small_slam
        agrees: x
        why: Raises to game in {x}, before the opponents can find their fit. It has the values to make it.
      - id: contested-preemptive-game
        call: 4x
        if: major(x)
        when: shape_for_game(x) and together(x) < small_slam
        agrees: x
        why: Raises to game in {x}, before the opponents can find their fit. It relies on trumps and shape.
      - id: contested-game-over-two-suiter
        call: 4x
        if: major(x) and rho.artificial
        when: support(x) and length(x) >= 4 and raise_points(x) in simple_raise.max .. limit_raise.max
        agrees: x
        why: Raises to game in {x}, before the opponents can find their fit. It stretches, with four trumps.
      - id: contested-stretch-to-game
        call: 4x
        if: major(x) and cheapest(x) == 3
        when: support(x) and length(x) >= 4 and raise_points(x) in limit_raise.min + 1 .. limit_raise.max
        agrees: x
        why: Stretches to game in our fit, as their bid has left no room to invite.
      - id: contested-limit-raise
        call: 3x
        if: major(x) and cheapest(x) == 2
        when: support(x) and raise_points(x) in limit_raise
        agrees: x
        means: invitation
        why: Raises partner's {x} and invites game.
      - id: contested-raise
        call: cheapest x
        if: major(x) and level == 2
        when: >
          support(x) and raise_points(x) <= limit_raise.max and (raise_points(x) >= response or length(x) >= 4
          and raise_points(x) >= response - 1)
        agrees: x
        why: Raises partner's {x} at once, so that partner can judge how high to compete.
      - id: contested-three-level-raise
        call: 3x
        if: major(x) and cheapest(x) == 3
        when: >
          support(x) and raise_points(x) <= limit_raise.max and (raise_points(x) >= constructive_values
          or length(x) >= 4 and raise_points(x) > response)
        agrees: x
        why: Raises partner's {x}, although their bid has pushed it to the three level.
      - id: contested-four-level-raise
        call: 4x
        if: major(x) and cheapest(x) == 4
        when: >
          support(x) and raise_points(x) <= limit_raise.max and (raise_points(x) >= limit_raise.min or length(x) >= 4
          and raise_points(x) > response)
        agrees: x
        why: Stretches to game in our fit, as their bid has left no room to invite.
      - id: contested-double-notrump
        call: X
        if: rho.just_bid(NT)
        when: hcp >= limit_raise.min
        means: penalty
        why: A penalty double. Partner has opened, so our side should have the balance of the points.
      - id: contested-escape
        call: 2y
        if: rho.just_bid(NT) and not theirs(y)
        when: length(y) >= 5 and points >= response and suit_to_compete_in(y)
        prefer: longest
        means: sign_off
        why: Competes in a long suit. It is not forcing, as a good hand would double.
      - id: contested-long-major
        call: 4M
        if: not theirs(M)
        when: length(M) >= 7 and decent(M) and points >= near_opening and hcp <= opening
        why: Bids game at once in a very long suit, before they can raise.
      - id: contested-major-game
        call: 4M
        if: not theirs(M) and contract.level >= 3 and not contract.game
        when: length(M) == 6 and shortest <= 1 and hcp in near_opening .. opening - 1
        why: Bids game in a long suit, as their jump has left no room for less.
      - id: contested-one-level-major
        call: 1M
        if: not theirs(M) and not me.passed_hand
        when: length(M) >= 4 and points >= response
        prefer: longest, then lower
        forcing: round
        why: Looks for a fit in {M}.
      - id: passed-contested-one-level
        call: 1y
        if: not theirs(y) and me.passed_hand
        when: length(y) >= 4 and points >= response
        prefer: most length(y) + 2 * major(y), then lower
        why: Looks for a fit in {y}. Partner may pass, as this hand could not open.
      - id: passed-contested-new-suit
        call: 2y
        if: not theirs(y) and cheapest(y) == 2 and me.passed_hand and not rho.just_bid(NT)
        when: suit_before_notrump(y) and points >= new_suit_points(level) - 1
        prefer: longest
        why: Shows a suit, and good values for a passed hand. Partner may pass.
      - id: contested-new-suit
        call: cheapest y
        if: not theirs(y) and level in 2..3 and not rho.just_bid(NT) and (level == 3 or not me.passed_hand)
        when: suit_before_notrump(y) and points >= new_suit_points(level)
        prefer: longest
        forcing: round
        why: Bids a suit of its own, and looks for a fit in {y}. It has the strength for this level.
      - id: contested-four-level-suit
        call: 4y
        if: not theirs(y) and cheapest(y) == 4 and minor(y)
        when: length(y) >= 6 and hcp >= sound_opening and not guarded
        forcing: game
        why: Bids a long suit of its own, with enough for game and no stopper for notrump.
      - id: contested-1d
        call: 1D
        if: not me.passed_hand
        when: diamonds >= 4 and points >= response
        forcing: round
        why: Looks for a fit in diamonds.
      - id: contested-1nt
        call: 1NT
        when: >
          (hcp in constructive_values .. one_notrump_response.max or poor_invitation) and guarded
          and length(x) <= (if shortest <= 1 then 3 else 4) and every(s where theirs(s), length(s) <= 4)
        why: Shows modest values, and offers to play in notrump.
      - id: contested-double-two-suiter
        call: X
        if: rho.artificial and not rho.doubled
        when: hcp >= limit_raise.min and length(x) <= 3
        means: penalty
        why: Doubles their artificial bid to say that the hand is ours, and that we may want to double what they run to.
      - id: contested-2nt
        call: 2NT
        if: not rho.just_bid(NT)
        when: hcp in one_notrump_response.max + 1 .. opening and not poor_invitation and guarded and shortest >= 2
        means: invitation
        why: Invites game in notrump, if partner has a little extra.
      - id: contested-3nt
        call: 3NT
        when: hcp > opening and our_hcp < small_slam and guarded
        why: Bids game in notrump, with an opening hand facing an opening hand.
      - id: contested-minor-limit-raise
        call: 3x
        if: minor(x)
        when: >
          length(x) >= 4 and sure_cards(x) >= 7 and hcp in limit_raise and raise_points(x) <= sound_opening
          and not low_raise_will_do(x)
        means: invitation
        why: Raises partner's {x} and invites game.
      - id: contested-minor-raise
        call: cheapest x
        if: minor(x) and level <= 3
        when: >
          minor_support(x, level) and (raise_points(x) >= response or length(x) >= 6)
          and hcp in (if length(x) == 4 then response else 0) .. limit_raise.min
        why: Raises partner's {x} at once, so that partner can judge how high to compete.
      - id: contested-four-card-suit
        call: 2m
        if: not theirs(m) and cheapest(m) == 2 and not rho.just_bid(NT) and not me.passed_hand
        when: length(m) >= 4 and points > one_notrump_response.max
        forcing: round
        why: Bids a suit of its own, and looks for a fit in {m}. It is too strong to pass, so four cards will do.
      - id: contested-minor-game-on-shape
        call: 5x
        if: minor(x) and contract.level >= 3 and not contract.strain(NT)
        when: length(x) >= 5 and singleton_in_their_suit and playing_points(x) > limit_raise.max
        why: Raises partner's {x} to game over their pre-empt, with long trumps and shortness in their suit.
      - id: contested-penalty-double
        call: X
        if: contract.level >= 2 and natural_contract(y)
        when: hcp >= limit_raise.min and (stack(y) or level >= 4 and flat_and_short(x)) or values_to_double_game
        means: penalty
        why: A penalty double, expecting to defeat the contract. Partner has opened, and this hand has good values.
      - id: contested-wait               # worded in chapters/passes
        call: P
        when: points < three_notrump_response.min and longest < 7 and (hcp <= opening or length(x) <= 3)
        why: Has no suitable call for now, and partner still has a turn.

  - title: Opener, when they bid over the response
    after: 1x=ordinary (*) 1y=natural (bid)
    rules:
      - id: contested-rebid-at-three
        call: 3x
        if: cheapest(x) == 3
        when: length(x) >= 6 and good(x) and (length(x) >= 7 or shortest <= 1) and hcp < extra_values and no_major_fit
        means: competing
        why: Competes in a long, strong suit. It shows shape rather than extra strength.
      - id: contested-rebid-raise
        call: 2y
        if: major(y) and contract.level == 2
        when: length(y) == 3 and shortest <= 2 and longest <= 5 and points < medium and not fit(y)
        why: Raises partner's {y} while there is room. In competition three trumps will do.

  - title: Opener, when their overcall is passed round
    after: 1x=ordinary (any y) P (P)
    if: contract.level <= 2 and not contract.artificial
    rules:
      - id: reopen-notrump
        call: cheapest NT
        when: balanced and hcp > medium + 1 and stopper(y) and (length(y) >= 3 or not ace(y))
        why: Too strong to sell out, even though partner could not bid.
      - id: reopen-second-suit
        call: cheapest z
        if: level <= 2 and (z < x or level == 1)
        when: length(z) >= 5 and hcp < maximum
        why: Competes in a second long suit, rather than sell out.

  - title: Opener, when their pre-empt is passed round
    after: 1x=ordinary (3y|4y) P (P)
    rules:
      - id: reopen-long-suit
        call: cheapest x
        if: level <= game_level(x)
        when: length(x) >= 7 and good(x) and points >= medium and together(x) < game
        why: Will not sell out to a pre-empt, with so long and strong a suit.

  - title: Opener, when they reopen
    after: 1x=ordinary (P) P (X|1y)
    rules:
      - id: reopened-redouble
        call: XX
        when: hcp > medium + 1 and semi_balanced
        means: penalty
        why: Shows a maximum, so that partner can compete on very little.
      - id: reopened-notrump
        call: 1NT
        when: balanced and hcp > medium + 1 and guarded
        why: Too strong to sell out, even though partner could not bid.
      - id: reopened-second-suit
        call: cheapest z
        if: unbid(z) and (level == 1 or convenient_second_suit(z, x))
        when: length(z) >= 4 and length(x) >= 5 and shortest <= 1 and hcp in sound_opening .. maximum
        prefer: longest
        why: Competes in a second suit, with a good, shapely hand.

  - title: Our notrump bid has described the hand
    if: >
      contract.theirs and not contract.doubled and not contract.game and me.bid_first(NT) and me.actions == 1
      and me.balanced and me.hcp.min >= opening and partner.hcp.low < response
    rules:
      - id: notrump-competes-in-fit
        call: cheapest x
        if: partner.length(x).min >= 5 and level <= 3
        when: length(x) >= level + 1 or length(x) == 3 and hcp > me.hcp.min and short_in_their_suit
        means: competing
        why: Competes in partner's {x}, and goes no higher as partner may be very weak.
      - id: notrump-reopens
        call: X
        if: last_chance and natural_contract(x) and level == 2 and not partner.acted
        when: takeout_of(x) and no_long_major
        means: takeout
        why: A takeout double, short in {x}, so that they do not buy the contract cheaply.
      - id: notrump-shows-major
        call: 2M
        if: last_chance and unbid(M) and not partner.acted
        when: length(M) >= 5 and good(M)
        why: Competes in a good five-card major, rather than sell out.
      - id: notrump-has-said-it-all
        call: P
        when: every(s where contract.strain(s), length(s) <= 4)
        why: Has described this hand, and partner may be weak.

roles:
  - for: [contested-game-raise, contested-preemptive-game]
    call: 4M
    if: contract.level >= 3
    why: Raises to game in our fit, over their pre-empt.
