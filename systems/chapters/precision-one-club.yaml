# Precision: the strong 1C, when the opponents are silent or only double.

meanings:
  strong_club: Shows a strong hand of any shape.
  negative: Denies the strength to force to game.
  hearts_or_notrump: Shows a game force in hearts, or a very strong balanced hand.
  two_way_relay: Asks which of the two hands partner holds.
  short_suit_positive: Forces to game with four cards in each suit but the one bid.

values:
  semi_positive: 5 .. positive - 1         # the top of the negative
  balanced_positive: positive..11
  club_one_notrump: strong_club..19        # opener's rebids after the negative
  club_two_notrump: club_one_notrump.max + 1 .. 21
  club_slow_notrump: club_two_notrump.max + 1 .. 24
  club_game_force: 23                      # points that want game even facing the negative
  positive_extras: 12                      # points with which a positive hand is more than a minimum

situations:
  - title: Responding to the strong club
    after: 1C=strong_club (P|X)
    complete: yes
    rules:
      - id: club-doubled-pass
        call: P
        if: rho.doubled
        when: hcp < semi_positive.min
        why: Their double gives partner another turn, so the weakest hands need not answer.
      - id: club-negative
        call: 1D
        when: hcp < positive
        forcing: round
        alert: the negative
        means: negative
        why: The negative response, too weak to promise game. It says nothing about diamonds.
      - id: club-positive-suit
        call: cheapest x
        if: x != D
        when: length(x) >= 5 and length(x) >= longest and (major(x) or clubs > diamonds) and hcp >= positive
        forcing: game
        why: A positive response in the longest suit.
      - id: club-positive-diamonds
        call: 2D
        when: diamonds >= 5 and hcp >= positive
        forcing: game
        why: A positive response in the longest suit.
      - id: club-positive-1nt
        call: 1NT
        when: balanced and hcp in balanced_positive
        forcing: game
        why: A positive response with no five-card suit.
      - id: club-positive-2nt
        call: 2NT
        when: balanced and hcp > balanced_positive.max
        forcing: game
        why: A positive response with no five-card suit, and a hope of slam.
      - id: club-positive-three-suiter
        call: 3x
        when: shape in (4441) and length(x) == 1 and hcp >= positive
        forcing: game
        alert: three suits, with a singleton in {x}
        means: short_suit_positive
        why: A positive response that names the singleton, so that partner can choose another suit.

  # ------------------------------------------------------------ After the negative

  - title: Opener's rebid after the negative
    after: [1C=strong_club (P|X) 1D=negative (P|X), 1C=strong_club (X) P (P)]
    rules:
      - id: club-rebid-1nt
        call: 1NT
        when: balanced and hcp in club_one_notrump
        why: Limits the hand. Partner carries on as over a 1NT opening.
      - id: club-rebid-2nt
        call: 2NT
        when: balanced and hcp in club_two_notrump
        why: Limits the hand. Partner carries on as over a 2NT opening.
      - id: club-rebid-3nt
        call: 3NT
        when: balanced and hcp > club_slow_notrump.max
        why: Bids game in notrump, needing little from partner.
      - id: club-rebid-two-way
        call: 2H
        when: balanced and hcp in club_slow_notrump or hearts >= 5 and hearts >= longest and points >= club_game_force
        forcing: round
        alert: hearts, or a very strong balanced hand
        means: hearts_or_notrump
        why: A two-way bid, with hearts or a very strong balanced hand. Partner bids 2♠ to find out which.
      - id: club-rebid-force
        call: jump x
        if: x != H
        when: length(x) >= 5 and points >= club_game_force
        prefer: longest
        forcing: game
        why: Jumps in the longest suit, as this hand wants game even facing the negative.
      - id: club-rebid-major
        call: 1M
        when: length(M) >= 5 and points < club_game_force
        prefer: longest
        why: Names a real suit. Partner may pass with next to nothing.
      - id: club-rebid-minor
        call: cheapest m
        when: length(m) >= 5 and points < club_game_force
        prefer: longest
        why: Names a real suit. Partner may pass with next to nothing.
      - id: club-rebid-three-suiter
        call: 1M
        when: shape in (4441) and length(M) == 4 and points < club_game_force
        prefer: lower
        why: Names a real suit. Partner may pass with next to nothing. With no five-card suit, four must do.
      - id: club-rebid-strong-three-suiter
        call: 3NT
        when: shape in (4441)
        why: Bids game in notrump, needing little from partner. There is no five-card suit to jump in.

  - title: The relay over the two-way 2H
    if: partner.means(hearts_or_notrump)
    rules:
      - id: club-two-way-relay
        call: 2S
        forcing: round
        alert: a relay
        means: two_way_relay
        why: Waits to hear which hand partner has. It says nothing about spades.

  - title: Opener explains the two-way 2H
    if: me.means(hearts_or_notrump) and partner.means(two_way_relay)
    rules:
      - id: club-slow-2nt
        call: 2NT
        when: balanced
        why: Reveals the balanced hand. Partner carries on as over a 2NT opening.
      - id: club-hearts-and-minor
        call: 3m
        when: hearts == 5 and length(m) >= 4
        prefer: longest
        forcing: game
        why: Reveals that the hearts were real, and offers a second suit.
      - id: club-hearts
        call: 3H
        when: hearts >= 5
        forcing: game
        why: Reveals that the hearts were real.

  - title: Notrump after the negative is answered like the opening
    after: [1C=strong_club (P|X) 1D=negative (P|X) 1NT (P), 1C=strong_club (X) P (P) 1NT (P)]
    as_after: 1NT (P)

  - title: Two notrump after the negative is answered like the opening
    after:
      - 1C=strong_club (P|X) 1D=negative (P|X) 2NT (P)
      - 1C=strong_club (P|X) 1D=negative (P|X) 2H (P|X) 2S (P|X) 2NT (P)
      - 1C=strong_club (X) P (P) 2NT (P)
      - 1C=strong_club (X) P (P) 2H (P|X) 2S (P|X) 2NT (P)
    as_after: 2NT (P)

  - title: Responder's second call, when opener shows a major
    after: 1C=strong_club (P|X) 1D=negative (P|X) 1M (P|X)
    rules:
      - id: club-negative-jump-raise
        call: 3M
        when: length(M) >= 4 and raise_points(M) >= positive
        agrees: M
        means: invitation
        why: Invites game, as the fit has made this hand worth a positive response.
      - id: club-negative-raise
        call: 2M
        when: length(M) >= 3 and raise_points(M) >= semi_positive.min or length(M) >= 4 and hcp >= 2 and shortest <= 2
        agrees: M
        why: Raises partner's {M}, with something useful.
      - id: club-negative-spades
        call: 1S
        when: spades >= 4 and points >= semi_positive.min - 1 and length(M) <= 2
        why: Looks for a fit in spades, with no support for hearts.
      - id: club-negative-suit
        call: 2x
        if: x < M
        when: length(x) >= 5 and hcp in semi_positive and (major(x) or not balanced)
        prefer: longest
        why: Offers a long suit, with a good hand for the negative.
      - id: club-negative-1nt
        call: 1NT
        when: hcp in semi_positive
        why: Keeps the bidding open, with a good hand for the negative. It need not be balanced.
      - id: club-negative-pass
        call: P
        why: Too weak to bid again, as partner did not jump.

  - title: Responder's second call, when opener shows a minor
    after: 1C=strong_club (P|X) 1D=negative (P|X) 2m (P|X)
    rules:
      - id: club-negative-major
        call: 2M
        when: length(M) >= 5 and hcp in semi_positive
        prefer: longest
        why: Offers a long major, with a good hand for the negative.
      - id: club-negative-minor-raise
        call: 3m
        when: length(m) >= 3 and hcp > semi_positive.min and not (balanced and length(m) == 3)
        means: invitation
        why: Raises partner's {m} and invites game, with a good hand for the negative.
      - id: club-negative-2nt
        call: 2NT
        when: hcp >= semi_positive.max and shortest >= 1
        means: invitation
        why: Invites game, with the most that the negative can hold.

  # ------------------------------------------------------ After a positive response

  - title: The strong balanced positive is answered like a 2NT opening
    after: 1C=strong_club (P|X) 2NT (P)
    as_after: 2NT (P)

  - title: Opener's rebid after a balanced positive
    after: 1C=strong_club (P|X) 1NT (P)
    rules:
      - id: club-suit-over-notrump
        call: cheapest x
        when: length(x) >= 5 and (major(x) or not balanced)
        prefer: longest
        why: Names a real suit, as 1♣ was artificial.
      - id: club-notrump-game
        call: 3NT
        when: balanced and hearts <= 3 and spades <= 3 and hcp + partner.hcp.max <= slam_hope
        why: Settles for game in notrump, with no major to look for and too little for a slam.
      - id: club-notrump-ask
        call: 2NT
        why: Keeps the bidding low, so that partner can show a four-card major.

  - title: The balanced positive, when opener has no long suit
    after: 1C=strong_club (P|X) 1NT (P) 2NT (P)
    rules:
      - id: club-balanced-major
        call: 3M
        when: length(M) == 4
        prefer: lower
        why: Looks for a fit in {M}. With both majors, hearts come first.

  - title: Opener's rebid after a positive response in a suit
    after: 1C=strong_club (*) any x=natural (*)
    if: partner.game_forcing and not contract.game
    rules:
      - id: club-support-major
        call: cheapest x
        if: major(x) and level <= 3
        when: length(x) >= 3
        agrees: x
        why: Sets {x} as trumps, and leaves room for slam.
      - id: club-own-major
        call: cheapest M
        if: not theirs(M) and level <= 3
        when: length(M) >= 5
        prefer: longest
        why: Names a real suit, as 1♣ was artificial.
      - id: club-notrump
        call: cheapest NT
        if: level <= 2
        when: balanced and guarded and length(x) <= 3
        why: Describes a notrump hand, and leaves room for partner to say more.
      - id: club-support-minor
        call: cheapest x
        if: minor(x) and level <= 3
        when: length(x) >= 4
        agrees: x
        why: Raises partner's {x}, and leaves room for 3NT or a slam.
      - id: club-own-minor
        call: cheapest m
        if: not theirs(m) and level <= 3
        when: length(m) >= 5
        prefer: longest
        why: Names a real suit, as 1♣ was artificial.
      - id: club-three-suiter
        call: cheapest y
        if: not theirs(y) and level <= 3
        when: shape in (4441) and length(y) == 4
        prefer: cheapest
        why: Names a real suit, as 1♣ was artificial. With no five-card suit, four must do.

  - title: Responder's rebid after a positive response in a suit
    after: 1C=strong_club (P|X) any x=natural (P) bid=natural (P)
    if: me.game_forcing and not contract.game
    rules:
      - id: club-positive-extras
        call: 3M
        if: partner.just_bid(M)
        when: fit(M) and playing_points(M) >= positive_extras and not slam_values(M)
        agrees: M
        why: Sets {M} as trumps and leaves room for slam, with more than a minimum.
      - id: club-positive-low-raise
        call: 2M
        if: partner.just_bid(M)
        when: fit(M) and playing_points(M) < positive_extras
        agrees: M
        why: Sets {M} as trumps, with a minimum.
      - id: club-positive-second-major
        call: cheapest M
        if: not we.bid(M) and not major_agreed and level <= 3
        when: length(M) >= 4 and no_major_fit
        prefer: longest, then cheapest
        why: Offers a second suit, in which there may still be a fit.
      - id: club-positive-sixth-card
        call: cheapest x
        if: not major_agreed and level <= 3 and not known_fit(x)
        when: length(x) >= 6 and no_major_fit and (major(x) or points >= positive_extras)
        why: Repeats the suit, to show extra length.
      - id: club-positive-second-suit
        call: 2m
        if: not we.bid(m) and not major_agreed
        when: length(m) >= 4 and no_major_fit
        prefer: longest
        why: Offers a second suit, while there is room.
      - id: club-positive-waiting
        call: 2NT
        if: not major_agreed
        when: semi_balanced and no_major_fit and hcp < positive_extras
        why: Marks time with a minimum, and leaves room for partner to say more.

  - title: Opener's rebid facing three suits
    if: partner.means(short_suit_positive) and not contract.theirs
    rules:
      - id: club-choose-major
        call: 4M
        when: fit(M) and not slam_values(M)
        prefer: longest
        agrees: M
        why: Chooses game in one of partner's suits.
      - id: club-choose-slam-suit
        call: cheapest x
        when: fit(x) and slam_values(x)
        prefer: longest
        agrees: x
        why: Sets {x} as trumps, with slam in mind.
      - id: club-choose-notrump
        call: 3NT
        if: contract.strain(x)
        when: stopper(x) and our_hcp < small_slam
        why: Chooses notrump, with no fit in a major and partner's short suit stopped.
      - id: club-choose-minor
        call: 5m
        when: fit(m)
        prefer: longest
        why: Chooses game in a minor, as notrump looks unsafe facing partner's singleton.
