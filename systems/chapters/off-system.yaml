# How to read a call that no rule makes. These rules never choose a call; the first that applies gives its meaning.

terms:
  # Facing partner's bid, 1NT takes a response, and each level up to game a king more.
  notrump_bid_points(height): response + 3 * (min(height, 3) - 1)
  length_in_unbid_minors: every(s where minor(s) and not theirs(s), length(s) >= 4)
  constructive_auction: we.opened and partner.acted and not partner.passed and not contested

natural:
  - id: natural-two-suiter
    call: any NT
    if: not we.acted and (level == 2 and cheapest(NT) == 1 or level == 4) and contested
    when: length_in_unbid_minors
    forcing: round
    alert: the lowest unbid suits
    why: Taken as a two-suited hand, which asks partner to choose.
  - id: natural-cue-bid
    call: any x
    if: theirs(x) and level <= 5 and level <= cheapest(x) + 1 and not we.bid(x)
    when: points >= limit_raise.min
    forcing: round
    alert: a cue bid
    why: A bid of the opponents' suit, taken as showing strength and asking partner to bid.
  - id: natural-raise
    call: any x
    if: partner.bid(x) or partner.length(x).min >= 5
    when: length(x) >= (if partner.length(x).min >= 6 then 2 else 3)
    agrees: x
    why: Taken as support for partner's {x}.
  - id: natural-rebid
    call: any x
    if: me.bid(x)
    when: length(x) >= min(me.length(x).min + 1, 6)
    why: Taken as extra length in {x}.
  - id: natural-splinter
    call: double-jump x
    if: partner.just_bid(M) and not contested and level <= 4 and level < game_level(x)
    when: length(M) >= 4 and hcp >= limit_raise.min
    forcing: round
    alert: a raise with shortness
    agrees: M
    why: A double jump in a new suit is taken as a strong raise of {M}.
  - id: natural-slam-try
    call: any x
    if: major_agreed and contract.ours and level in 3..5 and not (major(x) and level == 4)
    forcing: round
    alert: a try for game or slam
    why: With a major agreed, a new suit is taken as a try for game or slam.
  - id: natural-jump-shift
    call: jump x
    if: constructive_auction and level < game_level(x)
    when: points > opening and length(x) >= (if me.acted then 4 else 5)
    forcing: game
    why: A jump in a new suit is taken as strong.
  - id: natural-new-suit
    call: any x
    if: constructive_auction and level < game_level(x)
    when: length(x) >= 4 and points >= response
    forcing: round
    why: Taken as a natural bid that asks partner to keep going.
  - id: natural-long-suit
    call: any x
    if: level > cheapest(x) or level >= 4
    when: length(x) >= (if we.acted then 5 else 6)
    why: Taken as a long suit.
  - id: natural-suit
    call: any x
    when: length(x) >= (if we.acted then 4 else 5) and points >= response
    why: Taken as a natural bid in {x}.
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
    when: length(x) >= 3
    means: penalty
    why: A double of an artificial bid is taken as showing that suit.
  - id: natural-penalty-double
    call: X
    means: penalty
    why: Taken as a penalty double.
  - id: natural-redouble
    call: XX
    when: hcp >= limit_raise.min
    means: penalty
    why: Taken as showing strength.
  - id: natural-pass
    call: P
    why: The system would not pass here, so this tells nothing reliable.
