description: A 1NT response to one of a major is forcing for a round, unless responder has passed or they have come in.
group: Majors
also_called: [forcing 1NT]

meanings:
  forcing_notrump: Asks opener to bid again, in a three-card minor if need be.

terms:
  invitational_values:
    is: hcp > one_notrump_response.max
    say: enough to invite game
    explain: More than a plain 1NT response.
  three_card_limit_raise(suit):
    is: length(suit) == 3 and raise_points(suit) in limit_raise.min + 1 .. limit_raise.max
    explain: Three trumps, and enough to invite game.

situations:
  - title: The forcing 1NT
    after: 1M=natural (P)
    if: not me.passed_hand
    rules:
      - id: forcing-1nt
        call: 1NT
        when: points >= response and not two_level_response and length(M) <= 2 and (M == S or spades <= 3)
        forcing: round
        means: forcing_notrump
        why: The forcing notrump, which waits to hear more and need not be balanced. It is too weak for a two-over-one.
      - id: forcing-1nt-heavy-raise
        call: 2M
        when: length(M) == 3 and raise_points(M) == limit_raise.min
        agrees: M
        why: Raises partner's {M}. With only three trumps, it is not quite worth an invitation.
      - id: forcing-1nt-with-support
        call: 1NT
        when: three_card_limit_raise(M)
        forcing: round
        means: forcing_notrump
        why: The forcing notrump, which waits to hear more and need not be balanced. It means to invite in {M} next.

  - title: Opener's rebid after a forcing 1NT
    after: 1M=natural (P) 1NT (P|X)
    if: partner.means(forcing_notrump)
    rules:
      - id: forcing-1nt-doubled-pass
        call: P
        if: rho.doubled
        when: balanced and hcp <= notrump_rebid.max
        why: Their double gives partner another turn, so a balanced minimum need not bid.
      - id: forcing-1nt-jump-shift
        call: 3x
        if: x < M
        when: length(x) >= 4 and not balanced and (points > maximum or hcp >= maximum - 1 and aces >= 3)
        prefer: longest
        forcing: game
        why: A jump in a second suit, with enough for game facing any response.
      - id: forcing-1nt-short-jump-shift
        call: 3m
        when: length(M) == 6 and length(m) == 3 and hcp >= maximum
        prefer: lower
        forcing: game
        why: A jump in a second suit, with enough for game facing any response.
      - id: forcing-1nt-own-game
        call: 4M
        when: length(M) >= 6 and (points > maximum or length(M) >= 7 and playing_points(M) > maximum + 1)
        why: Bids game in a long suit, with enough facing any response.
      - id: forcing-1nt-reverse
        call: 2S
        if: M == H
        when: spades >= 4 and hcp > medium
        forcing: round
        why: A reverse, which takes extra strength, as partner can return to hearts only at the three level.
      - id: forcing-1nt-jump
        call: 3M
        when: >
          length(M) >= 6 and (points > medium and hcp >= extra_values or length(M) >= 7 and playing_points(M) >=
          maximum)
        means: invitation
        why: Jumps in the long suit, to invite game.
      - id: forcing-1nt-hearts
        call: 2H
        if: M == S
        when: hearts >= 4
        why: Offers a second suit. Partner can return to spades at the same level.
      - id: forcing-1nt-six-cards
        call: 2M
        when: length(M) >= 6 and second_longest <= 4
        why: Repeats a long suit, without the strength to jump.
      - id: forcing-1nt-2nt
        call: 2NT
        when: semi_balanced and hcp > medium + 1
        means: invitation
        why: Invites game in notrump. Partner passes only with a bare minimum.
      - id: forcing-1nt-minor
        call: 2m
        when: length(m) >= 3
        prefer: longest, then lower
        why: Has to bid again, so names a minor, which may be short.
      - id: forcing-1nt-short-club
        call: 2C
        why: Has to bid again, so names a minor, which may be short. It is too weak to reverse into spades.

  - title: Responder's rebid after a forcing 1NT
    after: [1M=natural (P) 1NT (P|X) 2x (P|X), 1M=natural (P) 1NT (P|X) 2M (P|X)]
    if: me.means(forcing_notrump) and not partner.forcing
    rules:
      - id: forcing-1nt-game-raise
        call: 4M
        if: partner.just_bid(M)
        when: length(M) >= 3 and together(M) >= game
        why: Raises to game, as partner's sixth trump has improved this hand.
      - id: forcing-1nt-limit-raise
        call: 3M
        when: length(M) >= 3 or length(M) == 2 and partner.just_bid(M) and invitational_values
        agrees: M
        means: invitation
        why: Raises partner's {M} and invites game.
      - id: forcing-1nt-heart-game
        call: 4H
        if: M == S and partner.just_bid(H)
        when: hearts >= 4 and raise_points(H) > limit_raise.max
        agrees: H
        why: Raises to game, as the fit in hearts has improved this hand.
      - id: forcing-1nt-heart-raise
        call: 3H
        if: M == S and partner.just_bid(H)
        when: hearts >= 4 and raise_points(H) >= constructive_values
        agrees: H
        means: invitation
        why: Raises partner's second suit, and invites game.
      - id: forcing-1nt-invite-in-suit
        call: 3y
        if: unbid(y) and (cheapest(y) == 2 or partner.just_bid(M))
        when: length(y) >= 6 and hcp >= limit_raise.min and decent(y)
        means: invitation
        why: Invites game, in a long suit of its own.
      - id: forcing-1nt-minor-raise
        call: 3m
        if: partner.just_bid(m)
        when: >
          length(m) >= 5 and hcp >= constructive_values or length(m) == 4 and hcp >= limit_raise.min and length(M) <= 1
        agrees: m
        means: invitation
        why: Raises partner's second suit, and invites game.
      - id: forcing-1nt-invite
        call: 2NT
        when: invitational_values and longest <= 6
        means: invitation
        why: Invites game in notrump, with no fit for partner's {M}.
      - id: forcing-1nt-long-suit
        call: cheapest y
        if: unbid(y) and not partner.just_bid(M)
        when: length(y) >= 6 and not fit_in_a_major and (level == 2 or length(M) <= 1)
        prefer: longest
        means: sign_off
        why: Wants to play a part-score in this long suit.
      - id: forcing-1nt-preference
        call: 2M
        when: length(M) == 2 and every(s where partner.just_bid(s), length(s) <= 4 and not fit(s))
        why: Gives preference to partner's first suit, as no better fit is known.
      - id: forcing-1nt-five-card-suit
        call: 2y
        if: unbid(y)
        when: length(y) >= 5 and every(s where partner.just_bid(s), length(s) <= 3)
        means: sign_off
        why: Wants to play a part-score in this long suit. It fits neither of partner's.

  - title: Opener, when responder shows a weak hand with a long suit
    after: 1M=natural (P) 1NT (P|X) 2x (P|X) cheapest y (P)
    if: partner.meant(forcing_notrump) and partner.means(sign_off)
    rules:
      - id: forcing-1nt-let-it-be
        call: P
        when: playing_points(y) < extra_values or length(y) <= 1
        why: Partner wants to play here, and it would take both a fit and extra strength to bid on.
