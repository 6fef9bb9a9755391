# How to read a call that no rule makes. These rules never choose a call; the first that applies gives its meaning.

terms:
  notrump_bid_points(height):
    is: response + 3 * (min(height, 3) - 1)
    explain: Facing partner's bid, 1NT takes a response, and each level up to game a king more.
  length_in_unbid_minors:
    is: every(s where minor(s) and not theirs(s), length(s) >= 4)
    explain: Four cards in each minor that is not theirs.
  length_in_unbid_suits:
    is: every(s where unbid(s), length(s) >= 4)
    explain: Four cards in each unbid suit.
  constructive_auction:
    is: we.opened and partner.acted and not partner.passed and not contested
    explain: We opened, both of us are bidding, and they are silent.
  sounds_like_a_cue(suit, height):
    is: >
      theirs(suit) and (not we.named(suit) or surely_theirs(suit)) and height <= min(cheapest(suit) + 1, 5)
      and (we.acted or me.turns == 0) and not (me.passed and me.turns >= 2 and contract.theirs and contract.game)
      and not running_from_a_double
    explain: >
      People mean their opponents' suit naturally when they bid it twice, come in with it after passing, or run to it.
  surely_theirs(suit):
    is: max(lho.length(suit).min, rho.length(suit).min) >= 5 and not we.bid(suit)
    explain: An opponent has shown five cards in the suit, and our bids of it have all been cue bids.
  running_from_a_double:
    is: contract.ours and contract.doubled and not contract.artificial and not me.acted and me.turns >= 2
    explain: Partner's contract is doubled, and this hand has only passed so far.
  past_our_major(trumps, suit, height):
    is: >
      (me.bid(trumps) or me.length(trumps).min >= 5) and partner.bid(trumps) and contract.ours
      and (height == 5 and (not we.bid(suit) or not contested) or height == 4 and minor(suit))
    explain: We have both bid a major, and this bid in another suit is too high to be a search for a better part-score.
  past_our_minor(trumps, suit, height):
    is: >
      me.bid(trumps) and partner.just_bid(trumps) and partner.level == 4 and height == 4 and rho.passed
      and not (major(suit) and we.bid(suit))
    explain: Partner has raised our minor past 3NT, and this bid is not game in a major that we have bid.
  bids_on_by_choice(suit, height):
    is: contract.ours and not forced and me.acted and height < game_level(suit)
    explain: Nothing makes this hand bid again, and the bid is short of game.
  pulls_3nt_by_choice:
    is: partner_chose_3nt and rho.passed and we.opened and me.hcp.low >= response
    explain: Partner has bid 3NT in our own auction, and nobody has doubled it.
  answering_a_sign_off:
    is: me.opened and me.bid_first(NT) and partner.means(sign_off)
    explain: A notrump opener cannot force a partner who has signed off.
  pulls_a_double:
    is: contract.theirs and contract.game and partner.doubled and not some(s where known_fit(s))
    explain: Partner has doubled their game, and we have no suit agreed.
  notrump_is_unusual(height):
    is: >
      contested and not we.acted
      and (height == 4 or height == 2 and cheapest(NT) == 1 or height <= 2 and between_two_bidders)
    explain: >
      Nobody comes in with a natural notrump between two bidders, or after passing, unless the system has a rule for it.
  may_be_a_splinter(suit, height):
    is: height <= 4 and (height < game_level(suit) or me.opened)
    explain: A jump below game in the suit. Opener's may be to game, as it would hardly be natural.
  between_two_bidders:
    is: lho.acted and rho.acted and not they.meant(preempt)
    explain: Both opponents have bid, and neither has pre-empted.

natural:
  - id: natural-two-suiter
    call: any NT
    if: notrump_is_unusual(level) or level == 4 and (partner.means(takeout) or pulls_a_double)
    when: if count(s where unbid(s)) == 2 then length_in_unbid_suits else length_in_unbid_minors
    forcing: round
    alert: the lowest unbid suits
    why: Taken as a two-suited hand, which asks partner to choose.
  - id: natural-jump-cue-bid
    call: jump x
    if: sounds_like_a_cue(x, level) and level < game_level(x) and partner.just_bid(y) and not me.acted
    when: length(y) >= 4 and points >= response
    forcing: round
    alert: a raise
    agrees: y
    why: A jump in the opponents' suit, taken as a raise of partner's {y}.
  - id: natural-splinter-in-their-suit
    call: double-jump x
    if: theirs(x) and level <= 4 and (level < game_level(x) or surely_theirs(x)) and partner.just_bid(y)
    when: length(y) >= 4 and length(x) <= 1
    forcing: round
    alert: a raise with shortness
    agrees: y
    why: A double jump in the opponents' suit, taken as a strong raise of partner's {y}.
  - id: natural-jump-to-their-game
    call: jump M
    if: level == 4 and rho.just_bid(M) and surely_theirs(M) and partner.just_bid(y)
    when: length(y) >= 4 and length(M) <= 1
    forcing: round
    alert: a raise with shortness
    agrees: y
    why: A jump in the opponents' suit, taken as a strong raise of partner's {y}.
  - id: natural-void-jump
    call: any x
    if: level == 5 and cheapest(x) <= 3 and not we.bid(x) and partner.just_bid(y) and (me.acted or theirs(x))
    when: length(y) >= 3
    forcing: round
    alert: a try for slam
    agrees: y
    why: A leap to the five level in a new suit is taken as a void, and a try for slam in partner's {y}.
  - id: natural-cue-bid
    call: any x
    if: sounds_like_a_cue(x, level) and level < game_level(x)
    when: points >= limit_raise.min
    forcing: round
    alert: a cue bid
    why: A bid of the opponents' suit, taken as showing strength and asking partner to bid.
  - id: natural-cue-bid-or-game
    call: any x
    if: sounds_like_a_cue(x, level)
    alert: a cue bid, unless the suit is ours after all
    passable: yes
    why: Game in the opponents' suit, which may be a cue bid or may be to play.
  - id: natural-try-past-our-major
    call: any x
    if: past_our_major(M, x, level)
    forcing: round
    alert: a try for slam
    agrees: M
    why: With {M} agreed, another suit at this level is taken as a try for slam.
  - id: natural-try-past-our-minor
    call: any x
    if: past_our_minor(m, x, level)
    forcing: round
    alert: a try for slam
    agrees: m
    why: With {m} raised past 3NT, a side suit is taken as a try for slam.
  - id: natural-suit-denied
    call: any x
    if: level in 4..5 and me.length(x).max <= 3 and not we.bid(x) and raised(y) and contract.ours and not contested
    forcing: round
    alert: a try for slam
    agrees: y
    why: This hand cannot be long in {x}, so the bid is taken as a try for slam in our {y}.
  - id: natural-run-from-3nt
    call: 4m
    if: partner.opened and partner.actions == 1 and partner_chose_3nt and partner.off_system
    why: Taken as running from partner's gamble, to a part-score in a minor.
  - id: natural-minor-past-3nt
    call: 4m
    if: pulls_3nt_by_choice or not contested and (game_reached or cheapest(m) <= 3 and we.bid(m) and we.bid(NT))
    when: length(m) >= 3
    forcing: round
    why: Nobody goes past 3NT for a part-score, so this is taken as a try for a better game or a slam.
  - id: natural-choice-of-games
    call: 3M
    if: invited_to_3nt and partner.bid(M) and not me.bid(M) and not contested
    when: length(M) == 3
    forcing: game
    why: Taken as accepting the invitation, with three {M} in case partner has five.
  - id: natural-major-over-2nt
    call: 3M
    if: invited_to_3nt and me.opened and unbid(M)
    when: length(M) >= 4
    forcing: round
    why: Nobody signs off in a new major over 2NT, so this is taken as a move towards game.
  - id: natural-free-raise
    call: any x
    if: partner.just_bid(x) and bids_on_by_choice(x, level)
    when: length(x) >= (if partner.length(x).min >= 6 then 2 else 3) and points >= me.points.likely
    means: invitation
    agrees: x
    why: Taken as support for partner's {x}, and an invitation to game.
  - id: natural-jump-rebid
    call: jump x
    if: me.bid(x) and me.opened and level < game_level(x)
    when: length(x) >= 6 and points >= medium
    means: invitation
    why: A jump in opener's own suit is taken as a long suit and extra strength.
  - id: natural-raise
    call: any x
    if: partner.bid(x) or partner.length(x).min >= 5
    when: length(x) >= (if partner.length(x).min >= 6 then 2 else if me.bid_first(x) then 4 else 3)
    agrees: x
    why: Taken as support for partner's {x}.
  - id: natural-rebid
    call: any x
    if: me.bid(x)
    when: length(x) >= min(me.length(x).min + 1, 6)
    why: Taken as a natural rebid of the {x}.
  - id: natural-splinter
    call: double-jump x
    if: partner.just_bid(M) and (not contested or me.opened) and may_be_a_splinter(x, level)
    when: length(M) >= 4 and hcp >= limit_raise.min
    forcing: round
    alert: a raise with shortness
    agrees: M
    why: A double jump in a new suit is taken as a strong raise of {M}.
  - id: natural-splinter-facing-double
    call: double-jump x
    if: me.opened and partner_asks_for_suit and level == 4 and minor(x) and partner.length(M).likely >= 4 and unbid(M)
    when: splinter_shape(M, x)
    forcing: round
    alert: a raise with shortness
    agrees: M
    why: A double jump in a new suit is taken as a strong raise of the {M} that the double suggested.
  - id: natural-slam-try
    call: any x
    if: major_agreed and contract.ours and level in 3..5 and not (major(x) and level == 4)
    forcing: round
    alert: a try for game or slam
    why: With a major agreed, a new suit is taken as a try for game or slam.
  - id: natural-jump-shift
    call: jump x
    if: constructive_auction and level < game_level(x) and not me.passed_hand
    when: points > opening and length(x) >= (if me.acted then 4 else 5)
    forcing: round
    why: A jump in a new suit is taken as strong.
  - id: natural-new-suit
    call: any x
    if: constructive_auction and level < game_level(x) and not me.passed_hand and not answering_a_sign_off
    when: length(x) >= 4 and points >= response
    forcing: round
    why: Taken as a natural bid that asks partner to keep going.
  - id: natural-jump-over-preempt
    call: jump x
    if: they.meant(preempt) and not we.acted
    when: length(x) >= 6 and points >= medium
    why: Nobody pre-empts over a pre-empt, so the jump is taken as a strong hand with a long suit.
  - id: natural-jump-facing-notrump
    call: jump x
    if: partner.bid_first(NT) and not me.acted and rho.acted and level == 3
    when: length(x) >= 5 and points >= constructive_values
    forcing: round
    why: Facing notrump, a jump over interference is taken as a good hand with a long suit.
  - id: natural-suit-facing-2nt
    call: 3x
    if: partner.bid_first(NT) and partner.level == 2 and partner.hcp.low >= extra_values and rho.passed
    forcing: round
    why: Facing a strong 2NT, any suit is taken as asking partner to keep going.
  - id: natural-weak-jump
    call: jump x
    if: partner.opened and not me.acted and rho.acted and level < game_level(x)
    when: length(x) >= 6 and hcp <= near_opening
    means: preempt
    why: Responder's jump over interference is taken as a weak hand with a long suit.
  - id: natural-openers-jump
    call: jump x
    if: me.opened and level < game_level(x)
    when: length(x) >= 4 and points >= medium + 1
    why: Opener's jump in a new suit is taken as strong.
  - id: natural-answer-past-game
    call: any x
    if: level in 5..6 and slam_asked and agreed(y) and not we.bid(x) and contract.ours and partner.off_system
    forcing: round
    alert: an answer to a try for slam
    why: With {y} agreed, another suit at this level is taken as an answer to partner's try for slam.
  - id: natural-long-suit
    call: any x
    if: level > cheapest(x) or level >= 4
    when: length(x) >= (if we.acted then 5 else 6)
    why: Taken as a long suit.
  - id: natural-suit
    call: any x
    when: length(x) >= (if we.acted then 4 else 5) and points >= (if we.acted then response else free_bid_points(level))
    why: Taken as a natural bid in {x}.
  - id: natural-void-answer
    call: 5NT
    if: partner.means(ace_ask) or partner.means(keycard_ask)
    forcing: round
    alert: an answer with a void
    why: Taken as answering partner's question, and showing a void as well.
  - id: natural-notrump-try
    call: 2NT
    if: me.bid(M) and partner.just_bid(M) and partner.level == 2 and not me.bid(NT) and rho.passed
    when: points >= me.points.likely
    means: invitation
    why: With {M} raised, this is taken as a try for game.
  - id: natural-five-notrump
    call: 5NT
    if: partner.acted and not slam_asked
    forcing: round
    why: Nobody wants to play in 5NT, so this is taken as asking partner to choose a slam.
  - id: natural-notrump-opening
    call: 2NT
    if: not we.acted and not contested
    when: hcp >= maximum and semi_balanced
    why: Taken as most pairs play it, a very strong balanced hand.
  - id: natural-three-notrump-opening
    call: 3NT
    if: not we.acted and not contested
    when: longest >= 7
    why: Taken as most pairs play it, a gamble on a long, solid suit.
  - id: natural-notrump
    call: any NT
    when: hcp >= (if partner.acted then notrump_bid_points(level) else opening)
    why: Taken as a wish to play in notrump.
  - id: natural-takeout-double
    call: X
    if: contract.level <= 3 and not contract.strain(NT) and not contract.artificial and not doubling_for_penalty
    when: hcp >= overcall.min
    means: takeout
    why: A double of a low contract is taken as asking partner to bid.
  - id: natural-lead-double
    call: X
    if: contract.artificial and contract.strain(x)
    when: length(x) >= 4 or partner.bid(x)
    means: penalty
    why: A double of an artificial bid is taken as showing that suit.
  - id: natural-penalty-double
    call: X
    means: penalty
    why: Taken as a penalty double.
  - id: natural-redouble
    call: XX
    when: hcp >= (if partner.acted and not partner.opened then constructive_values else limit_raise.min)
    means: penalty
    why: Taken as showing strength.
  - id: natural-pass
    call: P
    why: The system would not pass here, so this tells nothing reliable.

# What these rules' calls are for in particular auctions. Roles word a call, and choose nothing.
roles:
  - for: [natural-raise, natural-rebid, natural-long-suit]
    call: any x
    if: level >= 6
    why: Taken as a slam bid, to play in {x}.
  - for: natural-long-suit
    call: game x
    if: they.opened and not we.acted and cheapest(x) <= 2
    why: Taken as a pre-empt to game, on a very long suit.
  - for: natural-new-suit
    call: double-jump x
    why: A leap that may show a long suit or a raise, so it is taken as asking partner to keep going.
  - for: natural-penalty-double
    if: contract.level >= 6 and not we.acted
    why: A double of a slam, either for penalties or to ask for an unusual lead.
  - for: natural-penalty-double
    if: me.means(takeout) and contract.level <= 2
    why: A second double, taken as showing extra strength. Partner may leave it in.
  - for: natural-notrump
    call: any NT
    if: level >= 6
    why: Taken as a slam bid, to play in notrump.
  - for: natural-long-suit
    call: game M
    if: partner.bid_first(NT) and not me.acted
    why: Taken as a wish to play game in a long suit.
  - for: natural-raise
    call: any x
    if: me.bid_first(x) or me.named(x) and not partner.named(x)
    why: Taken as a return to this hand's own {x}.
  - for: natural-notrump
    call: 4NT
    if: their_suit_game
    why: Over their game, this may be to play or may ask partner to choose a suit.
  - for: natural-raise
    call: 5M
    if: game_reached and contract.strain(M) and not contested
    why: A raise past game, taken as an invitation to slam.
  - for: natural-raise
    call: any x
    if: me.bid(x)
    why: Taken as bidding on in our {x}.
  - for: [natural-rebid, natural-long-suit]
    call: any x
    if: slam_asked
    why: Taken as placing the contract in {x}.
  - for: natural-cue-bid-or-game
    call: any x
    if: rho.just_bid(x) and rho.means(preempt)
    why: A cue bid of their pre-empt, taken as a strong hand.
  - for: natural-notrump
    call: 2NT
    if: major_agreed and not me.bid_first(NT)
    why: Taken as a try for game.
  - for: natural-notrump
    call: 2NT
    if: partner.opened and not me.acted
    why: Taken as natural, with some interest in game.
  - for: natural-pass
    if: partner.forcing and rho.passed
    why: Passes a call that the system plays as forcing.
