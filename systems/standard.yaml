format: 1
name: Standard
description: A natural system for beginners, with five-card majors, a strong notrump, weak twos, Stayman and Blackwood.

# Each agreement's number stands here once. Change one, and the rules and their reasons follow.
values:
  opening: 12                    # points to open one of a suit ...
  opening_hcp: 10                # ... at least this many of them in high cards
  much_better_minor: 4           # with equal minors, this many more points in one make it the one to open
  one_notrump: 15..17
  two_notrump: 20..21
  strong_two: 22
  preempt: 5..10                 # weak twos and higher pre-empts

  response: 6                    # points to answer an opening bid
  simple_raise: response..9
  limit_raise: simple_raise.max + 1 .. 12
  game_raise: 17                 # the most for a raise straight to game; with more, look for a slam
  one_notrump_response: response..10
  two_notrump_response: one_notrump_response.max + 1 .. 12
  three_notrump_response: two_notrump_response.max + 1 .. 15

  overcall: 8..17
  two_level_overcall: 12
  notrump_overcall: 15..18
  balancing_notrump: notrump_overcall.min - 3 .. notrump_overcall.min   # a king less in the pass-out seat
  takeout_double: 12
  strong_double: 18              # with this many high cards, double first whatever the shape

  game: 25                       # both hands together, for 3NT or four of a major
  minor_game: 28
  small_slam: 33
  grand_slam: 37

terms:
  points:
    is: hcp + length_points
    explain: High-card points, 4-3-2-1, plus one for each card over four in a suit.
    example: points >= opening
  balanced:
    is: shape in (4333, 4432, 5332)
    say: a balanced hand
    deny: an unbalanced hand
    explain: No void, no singleton, and at most one doubleton.
    example: balanced and hcp in one_notrump
  opening_hand:
    is: points >= opening and hcp >= opening_hcp
    explain: Enough to open one of a suit.
    example: opening_hand and length(M) >= 5
  support(suit):
    is: length(suit) + partner.length(suit).min >= 8
    explain: With the cards that partner has promised, this hand makes an eight-card fit.
    example: support(M) and raise_points(M) in simple_raise

# Leads and signals. Any line may differ by contract, as in `{suit: low, notrump: top}`.
carding:
  from_ace_king: ace               # or king
  from_length: fourth best         # or third and fifth
  from_three_small: top            # or middle, low
  from_four_small: as from length  # or second, top
  on_partners_lead: attitude       # or count, none
  on_declarers_lead: count         # or none
  first_discard: attitude          # or count, suit preference, odd-even, none
  attitude: standard               # high encourages; or upside-down, none
  count: standard                  # high-low shows an even number; or upside-down, none
  suit_preference: standard        # high asks for the higher suit; or upside-down, none

# Each is a chapter in the conventions folder. The others there can be switched on in the same way.
conventions:
  stayman: on
  blackwood: on
  quantitative: on

# The later rounds. They are tried in this order, after the situations below.
include:
  - chapters/hand-valuation
  - chapters/auction-terms
  - chapters/notrump
  - chapters/strong-two
  - chapters/preempts
  - chapters/interference
  - chapters/opener
  - chapters/game-force
  - chapters/responder
  - chapters/opener-third-call
  - chapters/artificial-openings
  - chapters/defending
  - chapters/advancing
  - chapters/slam
  - chapters/game
  - chapters/competing
  - chapters/part-score
  - chapters/off-system
  - chapters/judgement
  - chapters/passes
  - chapters/plain-meanings

# In each situation, the first rule that fits the hand makes the call. Under `after`, the opponents' calls stand in
# brackets, and `=natural` leaves out a bid that is artificial.
situations:

  # ---------------------------------------------------------------- Openings

  - title: Opening the bidding
    after: start
    rules:
      - id: open-1nt
        call: 1NT
        when: balanced and hcp in one_notrump
        why: Describes strength and shape in one bid, so that partner can place the contract.
      - id: open-2nt
        call: 2NT
        when: balanced and hcp in two_notrump
        why: Too strong to open at the one level and risk being passed.
      - id: open-2c
        call: 2C
        when: points >= strong_two
        forcing: round
        alert: a very strong hand, any shape
        why: The strongest opening, with game in sight. It says nothing about clubs.
      - id: open-grand-slam
        call: 7x
        when: length(x) >= 10 and sure_losers == 0
        why: Has all thirteen tricks in its own hand.
      - id: open-small-slam
        call: 6x
        when: length(x) >= 10 and sure_losers == 1
        why: Has twelve tricks in its own hand.
      - id: open-weak-two
        call: 2x
        if: seat < 4 and x != C
        when: length(x) == 6 and hcp in preempt and decent(x) and no_major_beside(x)
        means: preempt
        why: A weak two, which takes bidding room from the opponents.
      - id: open-three
        call: 3x
        if: seat < 4
        when: length(x) == 7 and hcp in preempt and decent(x) and no_major_beside(x)
        means: preempt
        why: A pre-empt, which makes the opponents start guessing at a high level.
      - id: open-four
        call: 4x
        if: seat < 4
        when: length(x) >= 8 and hcp in preempt and decent(x) and no_major_beside(x)
        means: preempt
        why: A pre-empt, as high as such a long suit allows.
      - id: open-major
        call: 1M
        when: opening_hand and length(M) >= 5 and length(M) >= longest
        why: Opens the longest suit. A major promises five cards.
      - id: open-better-minor
        call: 1m
        when: opening_hand and length(m) == length(om) and length(m) in 3..4 and hcp(m) >= hcp(om) + much_better_minor
        why: A natural opening. With minors of equal length, this one is much the stronger.
      - id: open-1d
        call: 1D
        when: opening_hand and diamonds >= 3 and (diamonds > clubs or diamonds == clubs and diamonds >= 4)
        why: A natural opening. It is the longer minor, or diamonds with four or more of each.
      - id: open-1c
        call: 1C
        when: opening_hand and clubs >= 3
        why: A natural opening. It is the longer minor, or clubs with three of each.
      - id: open-pass                    # worded in chapters/passes
        call: P
        why: Not worth an opening bid, and not the hand for a pre-empt.

  # --------------------------------------------------------------- Responses

  - title: With a part-score in a rubber
    if: we.partscore > 0 and partner.acted and not partner.artificial and not contract.doubled
    rules:
      - id: convert-by-passing
        call: P
        if: game_reached
        when: hcp + partner.hcp.likely <= ample_game and not misfit
        why: With our part-score, this contract is already enough for game.
      - id: convert-in-suit
        call: game x
        if: partner.bid(x)
        when: fit(x) and together(x) in needed(x) .. near_slam
        why: With our part-score, this is enough for game.

  - title: Responding to one of a major
    after: 1M=natural (P)
    rules:
      - id: simple-raise
        call: 2M
        when: support(M) and raise_points(M) in simple_raise
        agrees: M
        why: Raises partner's {M}, with an eight-card fit and a minimum.
      - id: limit-raise
        call: 3M
        when: support(M) and raise_points(M) in limit_raise
        agrees: M
        means: invitation
        why: Raises partner's {M} and invites game.
      - id: game-raise
        call: 4M
        when: support(M) and raise_points(M) in limit_raise.max + 1 .. game_raise
        agrees: M
        why: An opening hand facing an opening hand, with a fit in {M}, belongs in game.

  - title: Responding as a passed hand
    after: 1x=ordinary (P)
    if: me.passed_hand
    rules:
      - id: passed-long-suit
        call: 1y
        when: length(y) >= 5 and length(y) >= longest and points >= response
        why: Looks for a fit in {y}. Partner may pass, as this hand could not open.
      - id: passed-four-card-suit
        call: 1y
        when: length(y) >= 4 and points >= response and (major(y) or shortest <= 2)
        prefer: longest, then lower
        why: Looks for a fit in {y}. Partner may pass, as this hand could not open.
      - id: passed-2nt
        call: 2NT
        when: balanced and no_long_major and hcp > one_notrump_response.max
        means: invitation
        why: Invites game in notrump, with very nearly an opening bid.
      - id: passed-two-level
        call: 2y
        if: y < x
        when: two_level_response and (length(y) >= 5 or length(y) == 4 and minor(y) and major(x))
        prefer: longest
        why: Shows a suit, and good values for a passed hand. Partner may pass.

  - title: Responding to one of a suit
    after: 1x=ordinary (P)
    complete: yes
    rules:
      - id: respond-pass
        call: P
        when: points < response
        why: Too weak to respond.
      - id: respond-long-suit
        call: 1y
        when: length(y) >= 5 and length(y) >= longest and points >= response
        forcing: round
        why: Looks for a fit in {y}, and keeps the bidding low. The longest suit comes first.
      - id: respond-long-suit-first
        call: 2y
        if: y < x and not me.passed_hand
        when: length(y) >= 5 and length(y) >= longest and points > limit_raise.max and not flat_for_notrump
        forcing: round
        why: >
          A new suit at the two level, which takes a good hand. Strong enough to bid twice, it starts with its longest
          suit.
      - id: respond-major
        call: 1M
        when: length(M) >= 4 and points >= response
        prefer: longest, then lower
        forcing: round
        why: Looks for a fit in {M}, and keeps the bidding low. A major comes before notrump or a minor.
      - id: respond-2nt
        call: 2NT
        when: flat_for_notrump and points in two_notrump_response
        means: invitation
        why: Invites game in notrump, with no suit that needs showing first.
      - id: respond-3nt
        call: 3NT
        when: flat_for_notrump and points in three_notrump_response
        why: Bids game in notrump at once. The hand is balanced, with no suit that needs showing first.
      - id: respond-two-hearts
        call: 2H
        if: x == S
        when: hearts >= 5 and two_level_response
        forcing: round
        why: A new suit at the two level, which takes a good hand. Over spades, hearts promise five cards.
      - id: respond-two-of-minor
        call: 2m
        if: m < x
        when: length(m) >= 4 and two_level_response and (major(x) or length(m) > diamonds or points > limit_raise.max)
        prefer: longest, then lower
        forcing: round
        why: A new suit at the two level, which takes a good hand.
      - id: respond-1d
        call: 1D
        when: diamonds >= 4 and points >= response and (not balanced or points > one_notrump_response.max)
        forcing: round
        why: Looks for a fit in diamonds, and keeps the bidding low.
      - id: minor-raise
        call: 2x
        if: minor(x)
        when: >
          length(x) >= 4 and sure_cards(x) >= 7 and raise_points(x) in simple_raise and (length(x) >= 5 or not balanced)
        why: Raises partner's {x}, with a minimum response.
      - id: minor-limit-raise
        call: 3x
        if: minor(x)
        when: >
          length(x) >= 4 and sure_cards(x) >= 7 and raise_points(x) >= limit_raise.min and points <= limit_raise.max
          and not balanced
        means: invitation
        why: Raises partner's {x} and invites game.
      - id: respond-1nt
        call: 1NT
        when: points in one_notrump_response
        why: Keeps the bidding open, with too little for a new suit at the two level. It need not be balanced.
      - id: respond-waiting
        call: cheapest m
        when: length(m) >= 3 and points > one_notrump_response.max
        prefer: longest, then lower
        forcing: round
        why: Has no better bid, so marks time in a minor and makes partner bid again.
      - id: respond-slam
        call: 6NT
        when: balanced and points + opening >= small_slam
        why: Bids the small slam at once, with enough facing any opening. No forcing bid suits the hand.
      - id: respond-strong-minor
        call: 3NT
        when: points > limit_raise.max
        why: Bids game in notrump at once. No forcing bid suits the hand.

  - title: Responding to 1NT
    after: 1NT=natural (P)
    rules:
      - id: 1nt-major-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 6 and points + partner.hcp.low in game - 1 .. slam_hope
        prefer: longest
        why: Partner has at least two {M}, so there is a fit, and enough for game.
      - id: 1nt-five-card-major
        call: 3M
        if: not theirs(M)
        when: length(M) >= 5 and points + partner.hcp.low >= game
        prefer: longest
        forcing: game
        why: Offers a choice of games. Partner raises with three {M}, and otherwise bids 3NT.
      - id: 1nt-sign-off
        call: 2x
        if: x != C and not theirs(x)
        when: >
          points + partner.hcp.low < game and (major(x) and length(x) >= 5 or length(x) >= 6
          and hcp + partner.hcp.high < game)
        prefer: longest
        means: sign_off
        why: Settles for a part-score, as a long suit takes more tricks when it is trumps.
      - id: 1nt-minor-slam-try
        call: 3m
        if: not theirs(m)
        when: length(m) >= 6 and points + partner.hcp.high >= small_slam
        forcing: game
        why: Shows a long minor and an interest in slam.
      # Raises in notrump are in chapters/notrump.

  # ------------------------------------------------------------- Competition

  - title: When they open one of a suit
    after: [(1x=natural), (1x=natural) P (P)]
    rules:
      - id: overcall-1nt
        call: 1NT
        if: not last_chance
        when: balanced and hcp in notrump_overcall and stopper(x)
        why: Like a notrump opening, and offers to play there in spite of their suit.
      - id: balance-1nt
        call: 1NT
        if: last_chance
        when: balanced and hcp in balancing_notrump and stopper(x) and no_long_major
        why: Keeps the auction alive, since partner may have passed with fair values.
      - id: balance-2nt
        call: 2NT
        if: last_chance
        when: balanced and hcp in notrump_overcall.max + 1 .. two_notrump.max and stopper(x)
        why: Too strong for 1NT. In the pass-out seat the jump is natural.
      - id: balance-jump
        call: 2M
        if: last_chance and cheapest(M) == 1
        when: length(M) >= 6 and good(M) and hcp in opening + 1 .. medium and points <= overcall.max
        why: In the pass-out seat a jump shows a good suit and a sound opening bid.
      - id: double-too-strong
        call: X
        when: too_strong_to_overcall and not trap_pass(x)
        means: takeout
        why: Too strong for an overcall, so doubles first and means to bid again.
      - id: overcall-preempt
        call: 3y
        if: not last_chance and cheapest(y) < 3
        when: length(y) >= 7 and hcp in preempt and decent(y) and (minor(y) or hcp < opening_hcp)
        means: preempt
        why: A pre-empt, which takes away their bidding room.
      - id: overcall-major
        call: 1M
        when: length(M) >= 5 and points in overcall.min - borrowed .. overcall.max and overcall_suit(M)
        prefer: longest
        why: An overcall, which competes for the contract in a long suit.
      - id: overcall-two-level-major
        call: 2H
        if: x == S
        when: >
          hearts >= 5 and hearts >= longest and points in two_level_overcall - borrowed .. overcall.max
          and (two_level_suit(H) or last_chance and good(H))
        why: An overcall at the two level, which takes a sixth card, a good suit or a good hand.
      - id: takeout-double
        call: X
        when: points >= takeout_double - borrowed and takeout_of(x) and not minor_to_overcall
        means: takeout
        why: A takeout double, which asks partner to choose one of the other suits.
      - id: overcall-1d
        call: 1D
        when: diamonds >= 5 and points in overcall.min - borrowed .. overcall.max and overcall_suit(D)
        why: An overcall, which competes for the contract in a long suit.
      - id: overcall-two-level
        call: 2m
        if: m < x
        when: >
          length(m) >= 5 and points in two_level_overcall - borrowed .. overcall.max and (two_level_suit(m)
          or last_chance and good(m))
        prefer: longest
        why: An overcall at the two level, which takes a sixth card, a good suit or a good hand.
      - id: double-with-extras
        call: X
        when: >
          points > overcall.max and not trap_pass(x) or hcp >= extra_values - borrowed and length(x) <= 3
          and takeout_shape or last_chance and balanced and hcp > balancing_notrump.max
        means: takeout
        why: A takeout double, in which extra strength makes up for the shape.
      - id: overcall-pass                # worded in chapters/passes
        call: P
        why: Stays out, without the suit and strength for an overcall or the hand for a takeout double.

# What these rules' calls are for in particular auctions. Roles word a call, and choose nothing.
roles:
  - for: open-major
    when: longest == second_longest
    why: Opens the higher of two suits that are equally long.
  - for: open-better-minor
    call: 1C
    when: clubs == 3
    why: A natural opening. It is the longer minor, or clubs with three of each.
  - for: game-raise
    call: 4M
    when: hcp < near_opening
    why: Raises to game in {M}, with long trumps and shape in place of high cards.
  - for: respond-1nt
    if: partner.just_bid(C)
    why: Keeps the bidding open, with a minimum response and no major to bid.
  - for: [overcall-major, overcall-two-level-major, overcall-1d, overcall-two-level]
    call: cheapest x
    if: last_chance
    why: >
      Balances in a long suit. It may be a king lighter than a direct overcall, as partner is marked with some values.
  - for: takeout-double
    if: last_chance
    why: A balancing double, for takeout. It may be a king lighter than a direct one.
