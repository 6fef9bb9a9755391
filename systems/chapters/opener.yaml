# Opener's second call after opening one of a suit.

values:
  medium: game - simple_raise.max            # enough for game if responder is at the top of a minimum
  maximum: game - response                   # enough for game facing any response
  # Balanced hands outside the 1NT opening: the weaker ones rebid 1NT, the stronger ones jump.
  notrump_rebid: >
    (if one_notrump.min > opening + 1 then opening - 1 else one_notrump.max + 1) ..
    (if one_notrump.min > opening + 1 then one_notrump.min - 1 else one_notrump.max + 3)
  # An opening that counted on its shape may have a point less, unless that is the range of the 1NT opening.
  off_shape_rebid: >
    (if notrump_rebid.min < opening then notrump_rebid.min - 1 else notrump_rebid.min) .. notrump_rebid.max

terms:
  worth_jump_rebid(suit):
    is: points > medium or points == medium and length(suit) >= 7 and good(suit)
    explain: A seventh card in a good suit makes up for a point.
  worth_raising_to_game(suit):
    is: >
      if partner.level == 1 then playing_points(suit) >= (if rho.acted then maximum - 1 else maximum)
      else raise_points(suit) >= sound_opening
    explain: >
      A maximum facing a one-level response, or a point less in competition; and a little more than a minimum facing a
      two-level one.
  no_major_fit:
    is: every(s where major(s) and partner.bid(s), cards(s) < 8)
    say: no fit for partner's major
    explain: The hand fits no major that partner has bid.
  may_pass_response(suit):
    is: partner.passed_hand and rho.passed and (major(suit) or partner.level == 2)
    explain: Partner is a passed hand, and has bid a suit in which we could stop.
  passed_hand_has_responded:
    is: partner.passed_hand and (partner.level == 1 or not lho.doubled and not lho.just_bid(NT))
    explain: Over a double or a notrump overcall, a new suit at the two level is only an escape.
  rebid_due:
    is: forced or partner.passed_hand and rho.passed
    explain: Opener is expected to bid again.
  convenient_second_suit(second, first):
    is: second < first and cheapest(second) == 2 and not theirs(second)
    explain: The second suit ranks below the first, and can be bid at the two level.
  reverses(second, first):
    is: second > first and cheapest(second) == 2 and not theirs(second)
    explain: The second suit ranks above the first, and must be bid at the two level.
  facing_one_of_a_major(suit):
    is: major(suit) and partner.level == 1 and not contested
    explain: Partner has responded one of a major, with the opponents silent.
  nine_tricks_in_view(suit):
    is: length(suit) >= 6 and points >= maximum and (hcp >= maximum - 1 or length(suit) >= 7 or stoppers_in_unbid_suits)
    explain: A long suit in a maximum opening, with high cards, a seventh card or stoppers to spare.
  minimum_with_support(suit):
    is: length(suit) >= 3 and hcp < opening or length(suit) == 3 and hcp <= opening + 1
    explain: A light opening with support, or a minimum with only three trumps.

situations:
  - title: Opener's rebid after a new suit
    after: 1x=ordinary (*) cheapest y (*)
    if: partner.just_bid(y) and contract.level <= 3 and (partner.forcing or passed_hand_has_responded)
    rules:
      - id: rebid-pass-a-passed-hand
        call: P
        if: may_pass_response(y)
        when: >
          together(y) < near_game and minimum_with_support(y)
          or partner.level == 2 and minor(y) and balanced and hcp <= opening + 1
        why: Partner could not open, so game is unlikely, and {y} will do as trumps.
      - id: rebid-raise-to-game
        call: 4y
        if: major(y)
        when: >
          fit(y) and worth_raising_to_game(y) and our_hcp in near_game .. slam_hope - 1
          and together(y) <= small_slam + 1 and (fine_counts == 0 or slam_worth(y) < slam_mark)
        agrees: y
        why: Raises to game, with a fit in {y} and too much for an invitation.
      - id: rebid-jump-raise
        call: 3y
        if: major(y) and cheapest(y) == 2
        when: fit(y) and playing_points(y) >= medium and hcp >= sound_opening and together(y) < small_slam
        agrees: y
        means: invitation
        why: Raises partner's {y} with extra strength, and invites game.
      - id: rebid-raise
        call: cheapest y
        if: major(y) and level <= 3
        when: fit(y) and (playing_points(y) < medium or hcp < sound_opening)
        agrees: y
        why: Raises partner's {y}, with a fit but too little for a jump.
      - id: rebid-jump-notrump
        call: jump NT
        if: level <= 3
        when: balanced and hcp > notrump_rebid.max and guarded and no_major_fit
        why: Jumps in notrump, as the hand is too strong for the cheapest bid there.
      - id: rebid-one-level-suit
        call: 1M
        if: not theirs(M)
        when: length(M) >= 4 and points < maximum
        prefer: lower
        why: Keeps looking for a fit in a major, at the one level.
      - id: rebid-notrump
        call: cheapest NT
        if: level == 1
        when: balanced and hcp in notrump_rebid and guarded and no_major_fit
        why: Limits the hand, which was outside the range for a notrump opening.
      - id: rebid-cheapest-2nt
        call: 2NT
        if: cheapest(NT) == 2 and rebid_due
        when: balanced and hcp in notrump_rebid and guarded and no_major_fit and length(y) <= 3
        why: Limits the hand, and suggests notrump.
      - id: rebid-jump-shift
        call: jump z
        if: not theirs(z) and level <= 3 and partner.level == 1 and not reverses(z, x)
        when: length(z) >= 4 and points >= maximum and no_major_fit
        prefer: longest
        forcing: game
        why: A jump in a second suit, with enough for game facing any response.
      - id: rebid-reverse
        call: 2z
        if: reverses(z, x)
        when: >
          length(z) >= 4 and length(x) > length(z) and points >= (if partner.level == 1 then medium + 1 else medium)
          and no_major_fit
        forcing: round
        why: A reverse. It takes extra strength, as partner must go to the three level to return to {x}.
      - id: rebid-high-reverse
        call: 3z
        if: cheapest(z) == 3 and not theirs(z) and partner.level >= 2
        when: length(z) >= 4 and length(x) in 5 .. length(z) + 1 and points >= medium and no_major_fit
        forcing: game
        why: A second suit at the three level, with enough for game.
      - id: rebid-short-reverse
        call: 2D
        if: x == C and facing_one_of_a_major(y)
        when: clubs >= 6 and diamonds == 3 and points >= maximum and (length(y) == 3 or not stoppers_in_unbid_suits)
        forcing: round
        why: A reverse. It takes extra strength, as partner must go to the three level to return to {x}.
      - id: rebid-short-jump-shift
        call: 3C
        if: x != C and facing_one_of_a_major(y)
        when: length(x) >= 6 and clubs == 3 and hcp >= maximum - 1 and (length(y) == 3 or not stoppers_in_unbid_suits)
        forcing: game
        why: A jump in a second suit, with enough for game facing any response.
      - id: rebid-own-game
        call: 4x
        if: major(x) and partner.level == 1
        when: length(x) >= 6 and good(x) and points >= maximum and no_major_fit
        why: Bids game in a suit that needs little support, with enough facing any response.
      - id: rebid-long-minor-game
        call: 3NT
        if: minor(x)
        when: nine_tricks_in_view(x) and guarded and no_major_fit and (our_hcp < near_slam or partner.level == 1)
        why: Expects nine tricks with the help of a long suit.
      - id: rebid-second-major
        call: 2H
        if: x == S and minor(y) and not theirs(H)
        when: hearts >= 4
        forcing: round
        why: Offers a second suit. Partner can return to spades at the same level.
      - id: rebid-jump
        call: 3x
        if: cheapest(x) == 2 and partner.level == 1
        when: length(x) >= 6 and points > medium and hcp < maximum and no_major_fit
        means: invitation
        why: Shows a long suit and extra strength, and invites game.
      - id: rebid-forcing-jump
        call: 3x
        if: cheapest(x) == 2 and partner.level == 2
        when: length(x) >= 6 and points >= medium and no_major_fit
        forcing: game
        why: Shows a long suit and enough for game facing a two-level response.
      - id: rebid-minor-jump-raise
        call: 3y
        if: minor(y) and cheapest(y) == 2
        when: length(y) >= 4 and points >= medium and hcp < maximum
        means: invitation
        why: Raises partner's {y} with extra strength, and invites game.
      - id: rebid-minor-strong-raise
        call: 4y
        if: minor(y) and cheapest(y) == 3 and partner.level == 2
        when: length(y) >= 4 and points >= medium and shortest <= 1 and not slam_values(y)
        forcing: game
        agrees: y
        why: Raises partner's {y} past 3NT, with enough for game.
      - id: rebid-minor-raise
        call: cheapest y
        if: minor(y) and level <= 3
        when: length(y) >= 4 and points < medium
        why: Raises partner's {y}, with a fit but too little for a jump.
      - id: rebid-six-four
        call: 2z
        if: convenient_second_suit(z, x) and partner.level == 1 and not contested
        when: length(x) == 6 and length(z) == 4 and hcp >= opening + 1 and points < maximum
        why: Offers a second suit. Partner can return to {x} at the same level.
      - id: rebid-six-cards
        call: cheapest x
        if: level == 2 or level == 3 and rebid_due
        when: length(x) >= 6 and points <= medium and no_major_fit and second_longest <= 4
        why: Repeats the {x}, with too little for a jump.
      - id: rebid-second-suit-forcing
        call: 2z
        if: convenient_second_suit(z, x) and partner.level == 2
        when: length(z) >= 4 and not balanced
        forcing: round
        why: Offers a second suit. Partner can return to {x} at the same level.
      - id: rebid-second-suit
        call: 2z
        if: convenient_second_suit(z, x)
        when: >
          length(z) >= 4 and not balanced and points < maximum and (rebid_due or length(z) >= 5
          or points >= sound_opening)
        prefer: longest
        why: Offers a second suit. Partner can return to {x} at the same level.
      - id: rebid-three-card-raise
        call: 2y
        if: major(y)
        when: length(y) == 3 and points < medium and (shortest <= 1 or contested and rebid_due)
        why: >
          Raises partner's {y}, with a fit but too little for a jump. Three trumps will do, as it has no better rebid.
      - id: rebid-off-shape-notrump
        call: 1NT
        if: rebid_due
        when: hcp in off_shape_rebid and (length(y) >= 2 or length(x) <= 4) and guarded
        why: Limits the hand, although its shape is not ideal for notrump.
      - id: rebid-five-cards
        call: cheapest x
        if: rebid_due and level <= 2
        when: length(x) >= 5 and points <= medium and together_in_notrump <= ample_game and no_major_fit
        why: Repeats the {x}, with too little for a jump. No other rebid fits both its shape and its strength.
      - id: rebid-free-pass              # worded in chapters/passes
        call: P
        if: not rebid_due
        when: points < medium - 1 and not fit(y)
        why: Their call frees opener from having to bid again, and this hand has nothing urgent to say.

  - title: Opener's rebid after a 1NT response
    after: 1x=ordinary (*) 1NT (P)
    rules:
      - id: over-1nt-major-game
        call: 4x
        if: major(x)
        when: length(x) >= 6 and points >= maximum and (length(x) >= 7 or hcp >= maximum - 1)
        why: Bids game in a long suit, with enough facing any response.
      - id: over-1nt-jump-shift
        call: 3y
        if: y < x and not theirs(y)
        when: length(y) >= 4 and points >= maximum and not semi_balanced
        prefer: longest
        forcing: game
        why: A jump in a second suit, with enough for game facing any response.
      - id: over-1nt-reverse
        call: 2y
        if: y > x and not theirs(y)
        when: length(y) >= 4 and length(x) >= 5 and points > medium + 1
        forcing: round
        why: A reverse. It takes extra strength, as partner must go to the three level to return to {x}.
      - id: over-1nt-game
        call: 3NT
        when: hcp + partner.hcp.low >= game and notrump_points + partner.hcp.low > game
        why: Bids game in notrump, with enough even facing a minimum.
      - id: over-1nt-jump
        call: 3x
        when: length(x) >= 6 and worth_jump_rebid(x)
        means: invitation
        why: Shows a long suit and extra strength, and invites game.
      - id: over-1nt-hearts
        call: 2H
        if: x == S and not theirs(H)
        when: hearts >= 4
        why: Offers a second suit. Partner can return to spades at the same level.
      - id: over-1nt-six-cards
        call: 2x
        when: length(x) >= 6
        why: A long suit plays better as trumps than in notrump.
      - id: over-1nt-invite
        call: 2NT
        when: (semi_balanced or longest == 4) and hcp + partner.hcp.high > game and hcp >= extra_values
        means: invitation
        why: Invites game, if partner has a maximum.
      - id: over-1nt-second-suit
        call: 2y
        if: y < x and not theirs(y)
        when: length(y) >= 4 and not balanced
        prefer: longest
        why: Offers a second suit. Partner can return to {x} at the same level.
      - id: over-1nt-both-minors
        call: 2C
        if: x == D and not contested
        when: clubs == 4 and diamonds == 4
        why: Offers both minors. Partner has denied a major, and so must fit one of them.
      - id: over-1nt-five-card-minor
        call: 2x
        if: minor(x) and not contested
        when: length(x) == 5 and (not balanced or not stopper(H) or not stopper(S))
        why: Prefers {x} to notrump. Partner has denied a major, and so is likely to have support.
      - id: over-1nt-pass                # worded in chapters/passes
        call: P
        why: Stays in notrump, with too little to invite game and no suit that can be shown safely.

  - title: Opener's rebid after a raise of a minor
    after: 1m=natural (P) 2m (P)
    rules:
      - id: minor-game-try
        call: cheapest x
        when: length(x) >= 4 and not balanced and hcp >= medium and not (covered and hcp >= maximum)
        prefer: cheapest
        forcing: round
        means: invitation
        why: A try for game, which shows length in {x}.
