description: An unnecessary jump in a new suit raises partner to game, with a singleton or void in the suit named.
group: Majors
comes_before: [jacoby-2nt, two-over-one-game-force, strong-jump-shifts, inverted-minors, bergen-raises,
  cue-bid-raises, limit-cue-bids, jordan-2nt, fourth-suit-forcing, reverse-drury, plain-drury, two-way-drury,
  support-doubles]

include:
  - chapters/lead-directing-doubles

values:
  splinter: limit_raise.min .. sound_opening       # responder's high cards; a stronger hand goes more slowly
  minor_splinter: opening .. extra_values

meanings:
  splinter: Raises to game, with a singleton or void in the suit named.

terms:
  splinter_level(height, suit, trumps):
    is: cheapest(suit) < height and height == (if suit < trumps then 4 else 3)
    explain: With a major as trumps, a splinter is the last bid in the short suit below game, and must be a jump.
  free_for_splinter(suit):
    is: theirs(suit) or not some(s where theirs(s)) and not they.bid(NT)
    explain: Once they have bid a suit, the only splinter is a jump in it.
  new_suit_splinters(height, suit):
    is: unbid(suit) and (height == 4 or not after_stayman)
    explain: After Stayman, three of the other major is left free to set trumps.
  short_in(suit):
    is: length(suit) <= 1 and not king(suit)
    say: a singleton or void in {suit}
    explain: A singleton or void that is not the bare king.
  jump_reverse(suit, first, height):
    is: unbid(suit) and suit > first and height == 3
    explain: A new suit at the three level that ranks above the first.

situations:
  - title: Responder's splinter
    after: 1M=natural (*)
    rules:
      - id: splinter
        call: any x
        if: splinter_level(level, x, M) and free_for_splinter(x)
        when: length(M) >= 4 and short_in(x) and hcp in splinter
        forcing: game
        alert: a splinter
        means: [splinter, slam_try]
        agrees: M
        why: A splinter, which raises {M} and names a short suit, so that partner can judge a slam.

  - title: A splinter in support of a minor
    after: 1m=natural (P)
    if: not me.passed_hand
    rules:
      - id: splinter-for-minor
        call: 3x
        if: cheapest(x) == 1
        when: length(m) >= 5 and no_major_beside(m) and short_in(x) and hcp in minor_splinter
        forcing: game
        alert: a splinter
        means: [splinter, slam_try]
        agrees: m
        why: A splinter, which raises {m} and names a short suit, so that partner can judge 3NT.

  - title: Opener's splinter
    after: 1x=ordinary (*) 1M (*)
    if: partner.just_bid(M)
    rules:
      - id: opener-splinter
        call: any y
        if: splinter_level(level, y, M) and free_for_splinter(y)
        when: length(M) >= 4 and short_in(y) and slam_points(M) >= maximum
        forcing: game
        alert: a splinter
        means: [splinter, slam_try]
        agrees: M
        why: A splinter, which raises {M} and names a short suit, so that partner can judge a slam.

  - title: Opener's splinter after a two-level response
    after: 1x=ordinary (P) 2y (P|X)
    if: y < x and partner.just_bid(y) and not partner.passed_hand
    rules:
      - id: opener-splinter-over-two
        call: jump z
        if: major(y) or (game_forced or z > x) and level == 3
        when: length(y) >= 4 and short_in(z) and (major(y) or no_major_beside(x) and hcp >= extra_values)
        forcing: game
        alert: a splinter
        means: [splinter, slam_try]
        agrees: y
        why: A splinter, which raises {y} and names a short suit, so that partner can judge the fit.

  - title: A splinter on a later round
    if: we.opened and me.acted and partner.actions >= 2 and partner.level <= 2 and not contested
    rules:
      - id: later-splinter
        call: any x
        if: partner.just_bid(M) and splinter_level(level, x, M) and new_suit_splinters(level, x)
        when: fit(M) and short_in(x) and together(M) >= game and slam_interest(M)
        forcing: game
        alert: a splinter
        means: [splinter, slam_try]
        agrees: M
        why: A splinter, which raises {M} and names a short suit, so that partner can judge a slam.

  - title: After a splinter in support of a minor
    if: partner.means(splinter) and partner.level == 3 and not contract.theirs
    rules:
      - id: splinter-notrump
        call: 3NT
        if: agreed(m)
        when: every(s where partner_short(s), stopper(s)) and not nearly_slam(m) and not fit_in_a_major
        why: Chooses notrump, with partner's short suit stopped and too little for a slam.
      - id: splinter-minor-game
        call: 5m
        if: agreed(m)
        when: not nearly_slam(m) and not fit_in_a_major
        means: sign_off
        why: Chooses game in {m}, with no stopper in partner's short suit.

natural:
  - id: natural-later-splinter
    call: any x
    if: partner.bid_last(M) and contract.ours and splinter_level(level, x, M) and not we.bid(x)
    when: length(x) <= 1 and fit(M)
    forcing: round
    alert: a splinter
    means: [splinter, slam_try]
    agrees: M
    why: An unnecessary jump in a new suit is taken as a splinter, in support of {M}.
  - id: natural-splinter-after-a-raise
    call: jump x
    if: agreed(M) and partner.artificial and rho.passed and level == 4 and x < M and not we.bid(x)
    when: length(x) <= 1
    forcing: round
    alert: a splinter
    means: [splinter, slam_try]
    agrees: M
    why: With {M} agreed, a needless jump in a new suit is taken as a singleton or void, and a try for slam.
  - id: natural-splinter-for-minor
    call: double-jump x
    if: partner.just_bid(m) and rho.passed and not we.bid(x) and level < game_level(x)
    when: length(x) <= 1 and length(m) >= 4
    forcing: round
    alert: a splinter
    means: [splinter, slam_try]
    agrees: m
    why: An unnecessary jump in a new suit is taken as a splinter, in support of {m}.
  - id: natural-openers-splinter
    call: jump x
    if: me.opened and me.bid(y) and partner.just_bid(m) and rho.passed and jump_reverse(x, y, level)
    when: splinter_shape(m, x)
    forcing: round
    alert: a splinter
    means: [splinter, slam_try]
    agrees: m
    why: A simple reverse would be forcing, so the jump is taken as a splinter, in support of {m}.
