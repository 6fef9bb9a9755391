description: With trumps agreed, a new suit shows a first- or second-round control and suggests a slam.
group: Slams
also_called: [cue bids, Italian cue bids]
comes_before: [jacoby-2nt]

# Controls are bid from the cheapest up, so a suit that is skipped has none, and to go on promises one there.

include:
  - chapters/lead-directing-doubles

meanings:
  control: Shows a control and an interest in slam.

terms:
  open_suit(trumps):
    is: some(s where s != trumps and not partner.controlled(s), not controlled(s))
    say: a side suit that nobody is known to control
    explain: Some side suit is controlled by neither hand, as far as is known.
  room_to_cue(suit, trumps):
    is: cheapest(suit) == 3 or cheapest(suit) == 4 and (suit < trumps or minor(trumps))
    explain: A control in this suit can be shown below game in the trumps.
  room_above_game(suit, trumps):
    is: major(trumps) and cheapest(trumps) == 5 and (cheapest(suit) == 4 or suit < trumps)
    explain: A control in this suit can be shown below five of our major.
  strain_is_settled(trumps):
    is: we.meant(slam_try) or major(trumps) and (game_forced or partner.level >= 3)
    explain: A new suit is a control only when it cannot be a try for game, or for 3NT.
  controls_apply(trumps):
    is: contract.ours and not partner.passed and trumps(trumps) and raised(trumps) and strain_is_settled(trumps)
    explain: With these trumps agreed, a new suit here shows a control.
  cheaper(suit, other):
    is: cheapest(suit) < cheapest(other) or cheapest(suit) == cheapest(other) and suit < other
    explain: The first suit can be bid more cheaply than the second.
  control_to_show(suit):
    is: controlled(suit) and not me.controlled(suit) and (ace(suit) or king(suit) or not partner.bid(suit))
    explain: Shortness in partner's suit is no asset, so only an honour is shown there.
  could_show(suit):
    is: not me.controlled(suit) and not partner.bid(suit) and cheapest(suit) >= 3
    explain: A control in this suit could be shown now.
  cheapest_control(suit, trumps):
    is: >
      control_to_show(suit) and skipped_suits_held and every(s where s != trumps and cheaper(s, suit) and could_show(s),
      not controlled(s))
    explain: This is the cheapest control that the hand has yet to show.
  controls_come_first(trumps):
    is: open_suit(trumps) or shortest == 0 or me.limited and partner.means(control)
    explain: A limited hand goes on showing controls, and leaves the asking to partner.
  unanswered(suit):
    is: me.controlled(suit).max == 0 and not partner.controlled(suit)
    explain: This hand has denied a control in the suit, and partner has shown none.
  sounds_like_game(suit, height):
    is: major(suit) and height == 4 and partner.length(suit).min >= 5
    explain: Four of partner's five-card major would be taken as a place to play.

situations:
  - title: Agreeing the major after Stayman
    after: [1NT (P) 2C (P|X) 2M (P), 2NT (P) 3C (P|X) 3M (P)]
    if: after_stayman
    rules:
      - id: stayman-slam-try
        call: 3OM
        when: length(M) >= 4 and slam_interest(M)
        forcing: game
        alert: a try for slam in {M}
        means: slam_try
        agrees: M
        why: Sets {M} as trumps and suggests a slam. It says nothing about {OM}.

  - title: When a control is missing
    if: we.meant(control) and contract.ours and not slam_asked
    rules:
      - id: control-sign-off
        call: cheapest x
        if: agreed(x) and partner.means(control) and level >= game_level(x)
        when: not skipped_suits_held
        means: sign_off
        why: Signs off, as neither hand controls a suit that partner has skipped.
      - id: control-missing
        call: P
        if: game_reached and some(s where agreed(s) and partner.just_bid(s)) and some(s where unanswered(s))
        why: Stops here, as partner has shown no control in a suit that this hand skipped.
      - id: control-accept
        call: 6M
        if: agreed(M) and partner.means(slam_try) and partner.artificial and partner.level == 5
        when: not open_suit(M) and nearly_slam(M)
        why: Accepts partner's try for slam, as every side suit is controlled.
      - id: control-still-open
        call: P
        if: agreed(M) and partner.just_bid(M) and partner.level == 5
        when: not side_suits_held(M)
        why: Stops short of slam, as they may be able to take the first two tricks.

changes:
  - before: grand-slam-notrump
    id: control-bid-first
    call: cheapest x
    if: controls_apply(M) and room_to_cue(x, M)
    when: slam_fit(M) and slam_values(M) and controls_come_first(M) and cheapest_control(x, M)
    prefer: cheapest
    forcing: round
    alert: a control bid
    means: [control, slam_try]
    agrees: M
    why: A control bid, which looks for a slam in {M}. It is too soon to ask for aces.
  - before: minor-slam-try
    id: control-bid-above-game
    call: cheapest x
    if: controls_apply(M) and room_above_game(x, M) and not (level == 4 and me.bid(x))
    when: >
      (sure_slam(M) and not side_suits_held(M) or partner.means(control) and partner.level == 5)
      and cheapest_control(x, M)
    prefer: cheapest
    forcing: round
    alert: a control bid
    means: [control, slam_try]
    agrees: M
    why: A control bid, which looks for a slam in {M}. It checks that every side suit is held.
  - before: small-slam-suit
    id: control-bid
    call: cheapest x
    if: controls_apply(M) and room_to_cue(x, M)
    when: slam_fit(M) and slam_interest(M) and cheapest_control(x, M)
    prefer: cheapest
    forcing: round
    alert: a control bid
    means: [control, slam_try]
    agrees: M
    why: A control bid, which looks for a slam in {M}. The cheapest comes first.
  - before: grand-slam-notrump
    id: control-bid-for-minor
    call: cheapest x
    if: controls_apply(m) and room_to_cue(x, m) and not sounds_like_game(x, level)
    when: slam_interest(m) and (open_suit(m) or not ready_to_ask(m)) and cheapest_control(x, m)
    prefer: cheapest
    forcing: round
    alert: a control bid
    means: [control, slam_try]
    agrees: m
    why: A control bid, which looks for a slam in {m}. The cheapest comes first.

roles:
  - for: control-missing
    when: every(s where unanswered(s), controlled(s))
    why: Stops here, as partner has gone back to our trumps.
  - call: cheapest x
    if: partner.means(control) and agreed(x) and level <= 5
    why: Returns to our trump suit, without showing a further control.

natural:
  - id: natural-control-below-game
    call: cheapest x
    if: >
      raised(M) and contract.ours and (minor(x) or not we.bid(x)) and level == 4 and not partner.passed
      and not partner.meant(preempt)
    when: controlled(x)
    forcing: round
    alert: a control bid
    means: [control, slam_try]
    agrees: M
    why: With {M} agreed, a side suit at this level is taken as a control, and a try for slam.
  - id: natural-control-for-minor
    call: cheapest m
    if: raised(om) and contract.ours and not we.bid(m) and level == 4 and not major_agreed and not partner.passed
    when: controlled(m)
    forcing: round
    alert: a control bid
    means: [control, slam_try]
    agrees: om
    why: With {om} agreed, a new suit past 3NT is taken as a control, and a try for slam.
