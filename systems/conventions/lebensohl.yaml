description: >
  When they overcall our 1NT, or we double their weak two, 2NT is a relay to 3♣, so that weak and strong hands bid
  differently.
group: Competing

meanings:
  lebensohl: Asks partner to bid 3C, most often to stop in a part-score.
  lebensohl_stayman: Asks for a four-card major, and shows whether their suit is stopped.
  no_stopper: Has enough for 3NT, without a stopper in their suit.
  constructive: Has useful values, as a weak hand would have used the relay.

values:
  constructive_advance: 8..11    # a suit at the three level, in answer to the double of a weak two

terms:
  lebensohl_game:
    is: notrump_points + partner.hcp.low >= game
    explain: Enough for game facing partner's notrump.
  lebensohl_major:
    is: some(s where major(s) and not theirs(s), length(s) == 4)
    say: a four-card major
    explain: Four cards in a major that is not theirs.
  no_major_to_answer:
    is: every(s where major(s) and not theirs(s), length(s) <= 3)
    say: no four-card major to bid
    explain: No four-card major apart from theirs.
  competes_in(suit):
    is: length(suit) >= 6 or length(suit) == 5 and points >= response and not balanced
    explain: Six cards, or five in a shapely hand with some values.
  invites_in(suit):
    is: length(suit) >= 5 and points + partner.hcp.high > game
    explain: Five cards, and enough to invite game.

situations:

  # ------------------------------------------------------- They overcall our 1NT

  - title: Lebensohl over their overcall of 1NT
    after: [1NT (2x=natural), (1x) 1NT (2x=natural), (1y) 1NT (2x=natural)]
    if: x != C
    rules:
      - id: lebensohl-major-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 6 and together(M) >= game and not slam_values(M)
        why: Bids game in the long suit, counting on two {M} from partner's notrump.
      - id: lebensohl-force
        call: 3M
        if: not theirs(M)
        when: length(M) >= 5 and points + partner.hcp.low >= game
        prefer: longest
        forcing: game
        why: Offers a choice of games, in {M} or notrump. A weaker hand would not bid this directly.
      - id: lebensohl-penalty
        call: X
        when: length(x) >= 4 and trump_tricks(x) >= 2 and hcp >= response
        means: penalty
        why: A penalty double, which expects to defeat them. This hand has tricks in their trumps.
      - id: lebensohl-force-minor
        call: 3m
        if: not theirs(m)
        when: length(m) >= 6 and lebensohl_game and not stopper(x)
        forcing: game
        why: Offers a long minor on the way to game. A weaker hand would use the 2NT relay.
      - id: lebensohl-relay-for-game
        call: 2NT
        when: lebensohl_game and stopper(x)
        forcing: round
        alert: Lebensohl, a relay to 3♣
        means: lebensohl
        why: >
          Lebensohl, which asks for 3♣, most often to stop in a part-score. This hand will bid game next, showing a
          stopper.
      - id: lebensohl-fast-cue-bid
        call: 3x
        when: lebensohl_game and lebensohl_major and not stopper(x)
        forcing: round
        alert: Stayman, with no stopper
        means: lebensohl_stayman
        why: Asks for a four-card major. Cue-bidding at once denies a stopper in their {x}.
      - id: lebensohl-fast-3nt
        call: 3NT
        when: lebensohl_game and not stopper(x) and not lebensohl_major
        means: no_stopper
        why: Bids game at once, which denies a stopper in their {x}. With one, it would use the 2NT relay.
      - id: lebensohl-relay-to-invite
        call: 2NT
        if: M > x
        when: invites_in(M)
        forcing: round
        alert: Lebensohl, a relay to 3♣
        means: lebensohl
        why: Lebensohl, which asks for 3♣, most often to stop in a part-score. This hand will invite game in its major.
      - id: lebensohl-two-level
        call: 2M
        if: not theirs(M)
        when: length(M) >= 5 and points > light_response or length(M) >= 6
        prefer: longest
        means: sign_off
        why: Wants to play a part-score in this long suit, and asks partner to pass.
      - id: lebensohl-relay
        call: 2NT
        when: some(s where s < x and not theirs(s), competes_in(s))
        forcing: round
        alert: Lebensohl, a relay to 3♣
        means: lebensohl
        why: Lebensohl, which asks for 3♣, most often to stop in a part-score. This hand has a long suit to play in.
      - id: lebensohl-double
        call: X
        when: hcp + partner.hcp.high >= game and length(x) >= 2
        means: penalty
        why: A penalty double, which expects to defeat them. We hold most of the points.
      - id: lebensohl-pass               # worded in chapters/passes
        call: P
        why: Stays quiet, with too little for game and not the hand to compete at this level.

  - title: Opener, facing a forcing minor
    after: [1NT (2x=natural) 3m=natural (P), (1x) 1NT (2x=natural) 3m=natural (P), (1y) 1NT (2x=natural) 3m=natural (P)]
    if: partner.forcing
    rules:
      - id: lebensohl-minor-notrump
        call: 3NT
        when: stopper(x)
        why: Chooses notrump, with their {x} stopped, hoping to run partner's suit.
      - id: lebensohl-minor-raise
        call: 4m
        agrees: m
        why: Supports partner's suit, with no stopper in their {x} for notrump.

  - title: After the relay over 1NT
    if: me.means(lebensohl) and partner.bid_first(NT) and contract.ours
    rules:
      - id: lebensohl-slow-cue-bid
        call: 3x
        if: they.bid_last(x)
        when: lebensohl_game and lebensohl_major and stopper(x)
        forcing: round
        alert: Stayman, with a stopper
        means: lebensohl_stayman
        why: Asks for a four-card major. Cue-bidding after the relay shows a stopper in their {x}.
      - id: lebensohl-slow-3nt
        call: 3NT
        when: lebensohl_game and guarded and hcp + partner.hcp.low < small_slam
        why: Bids game after the relay, which promises a stopper in their suit.
      - id: lebensohl-invite
        call: 3M
        if: they.bid_last(x) and M > x
        when: invites_in(M) and not lebensohl_game
        means: invitation
        why: Invites game, as a weak hand would have bid {M} at the two level.
      - id: lebensohl-sign-off
        call: 3x
        if: not theirs(x)
        when: length(x) >= 5 and length(x) > clubs and not lebensohl_game
        prefer: longest
        means: sign_off
        why: Names the long suit, and wants to play there.
      - id: lebensohl-clubs
        call: P
        if: contract.strain(C)
        when: clubs >= 5 and not lebensohl_game
        means: sign_off
        why: Stops in clubs, the long suit that this hand was heading for.

  - title: Answering the Lebensohl cue bid
    if: partner.means(lebensohl_stayman) and not contract.theirs
    rules:
      - id: lebensohl-show-major
        call: cheapest M
        if: not theirs(M)
        when: length(M) >= 4
        prefer: cheapest
        forcing: game
        why: Answers the cue bid by naming a major.
      - id: lebensohl-no-major
        call: 3NT
        when: guarded
        why: Answers the cue bid in notrump, as one of us stops their suit.
      - id: lebensohl-no-major-no-stopper
        call: 4m
        if: not theirs(m)
        prefer: longest
        why: Has no major to show, and neither of us stops their suit.

  - title: Partner has bid 3NT with no stopper
    if: partner.means(no_stopper) and not contract.theirs
    rules:
      - id: lebensohl-stopped
        call: P
        when: guarded
        why: Stays in 3NT, having the stopper that partner lacks.
      - id: lebensohl-run
        call: 4x
        if: not theirs(x)
        when: length(x) >= 5 or minor(x) and length(x) == 4
        prefer: longest
        why: Neither of us stops their suit, so runs from notrump.

  # ---------------------------------------------------- We double their weak two

  - title: Lebensohl after the double of a weak two
    after: [(2x=natural) X (P), (2x=natural) P (P) X (P)]
    if: partner.means(takeout) and x != C
    rules:
      - id: lebensohl-weak-major
        call: 2M
        when: length(M) >= 4 and points < constructive_advance.min and not stack(x)
        prefer: longest
        why: Answers the double in a major, as cheaply as possible. It may be very weak.
      - id: lebensohl-weak-relay
        call: 2NT
        when: points < constructive_advance.min and not stack(x)
        forcing: round
        alert: Lebensohl, a relay to 3♣
        means: lebensohl
        why: Lebensohl, which warns of a weak hand. It asks for 3♣, so as to stop at the three level.
      - id: lebensohl-relay-with-major
        call: 2NT
        if: major(x)
        when: length(M) == 4 and stopper(x) and our_hcp in game .. slam_hope and not stack(x)
        joins: lebensohl-weak-relay
        why: Lebensohl, which asks for 3♣. This hand will bid 3NT next, to offer a choice of games.
      - id: lebensohl-relay-with-spades
        call: 2NT
        if: x == H
        when: spades == 4 and points in constructive_advance and not stack(x)
        joins: lebensohl-weak-relay
        why: Lebensohl, which asks for 3♣. This hand will invite game next, with only four spades.
      - id: lebensohl-constructive-hearts
        call: 3H
        if: x == S
        when: hearts >= 4 and points in constructive_advance and together(H) < game and not stack(x)
        means: constructive
        why: Answers the double with useful values, as a weak hand would have used the 2NT relay.
      - id: lebensohl-constructive-minor
        call: 3m
        if: m < x
        when: length(m) >= 4 and points in constructive_advance and no_major_to_answer and not stack(x)
        prefer: longest
        means: constructive
        why: Answers the double with useful values, as a weak hand would have used the 2NT relay.

  - title: The doubler, facing the relay
    if: partner.means(lebensohl) and me.means(takeout) and not contract.theirs
    rules:
      - id: lebensohl-too-strong-notrump
        call: 3NT
        when: hcp >= strong_two - 1 and guarded and no_long_major
        why: Refuses the relay, as game needs very little from partner.
      - id: lebensohl-too-strong-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 6 and points >= strong_two
        why: Refuses the relay, as game needs very little from partner.
      - id: lebensohl-too-strong-suit
        call: 3x
        if: not theirs(x) and x != C
        when: length(x) >= 5 and hcp > strong_double
        prefer: longest
        why: Refuses the relay, to show a hand that was too strong to overcall.

  - title: After the relay facing a double
    if: me.means(lebensohl) and partner.meant(takeout) and partner.artificial and contract.ours
    rules:
      - id: lebensohl-choice-of-games
        call: 3NT
        when: lebensohl_major and guarded and our_hcp >= game
        why: Offers a choice of games. After the relay it shows a stopper and four cards in the other major.
      - id: lebensohl-four-spades
        call: 3S
        if: not theirs(S)
        when: spades == 4 and points >= constructive_advance.min
        means: invitation
        why: Invites game with exactly four spades, as the direct jump would show five.
      - id: lebensohl-weak-hearts
        call: 3H
        if: not theirs(H)
        when: hearts >= 4 and hearts >= longest - 1
        means: sign_off
        why: Names the suit that this weak hand wants to play in.
      - id: lebensohl-weak-diamonds
        call: 3D
        if: not theirs(D)
        when: diamonds > clubs
        means: sign_off
        why: Names the suit that this weak hand wants to play in.
      - id: lebensohl-weak-clubs
        call: P
        means: sign_off
        why: Settles for clubs, with a weak hand.

  - title: The doubler, facing useful values
    if: partner.means(constructive) and rho.passed
    rules:
      - id: lebensohl-heart-game
        call: 4H
        when: fit(H) and together(H) >= game and not slam_values(H)
        why: Bids game in our fit, as partner has shown useful values.
      - id: lebensohl-own-major
        call: 3M
        if: not theirs(M)
        when: length(M) >= 5 and hcp > strong_double
        forcing: game
        why: Names a suit of its own, in a hand that was too strong to overcall.
      - id: lebensohl-notrump-game
        call: 3NT
        when: guarded and together_in_notrump >= game - 1 and our_hcp < small_slam and not fit(H)
        why: Bids game in notrump, as partner has shown useful values.

  # -------------------------------------------------------------------- The relay

  - title: Answering the Lebensohl relay
    if: partner.means(lebensohl)
    rules:
      - id: lebensohl-complete
        call: 3C
        alert: the relay, which says nothing about clubs
        passable: yes
        why: Bids clubs as asked. Partner may pass, or go on to describe the hand.
      - id: lebensohl-wait
        call: P
        if: me.bid_first(NT)
        why: They have taken away the relay, so waits to hear what partner has.

roles:
  - call: 3NT
    if: me.means(lebensohl) and partner.bid_first(NT)
    why: Bids game after the relay, which promises a stopper in their suit.
  - call: P
    if: me.means(lebensohl) and contract.ours and contract.strain(C)
    why: Passes the relay, to stop in clubs.
  - call: P
    if: partner.means(no_stopper) and contract.ours
    why: Stays in 3NT, although partner has denied a stopper.
