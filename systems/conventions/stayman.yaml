description: Clubs over partner's 1NT or 2NT asks for a four-card major.
group: Notrump
comes_before: [gerber]

terms:
  stayman_shape:
    is: (hearts == 4 or spades == 4) and hearts <= 5 and spades <= 5
    say: a four-card major
    explain: A four-card major, and no six-card one.
  unbid_major_held:
    is: some(s where major(s) and not theirs(s), length(s) >= 4)
    explain: Four cards in a major that is not theirs.
  worth_stayman(height):
    is: >
      notrump_points + (if height == 2 then partner.hcp.high else partner_for_game) >= game and hcp + partner.hcp.high
      >= game - 1
    explain: Over 1NT it takes enough to invite game, and over 2NT enough to bid it.
  invites_with_five(suit):
    is: not theirs(suit) and length(suit) == 5 and longest == 5 and points + partner.hcp.low < game
    explain: Over 1NT, a five-card major that is only worth an invitation also starts with Stayman.

situations:
  - title: Stayman
    after: [1NT=natural (P), 2NT=natural (P)]
    rules:
      - id: stayman
        call: cheapest C
        if: not game_reached
        when: >
          (stayman_shape and unbid_major_held or level == 2 and (invites_with_five(H) or invites_with_five(S)))
          and worth_stayman(level)
        forcing: round
        alert: Stayman, asking for a four-card major
        why: Stayman, which asks for a four-card major and says nothing about clubs.

  - title: Answering Stayman
    after: [1NT=natural (P) 2C (P|X), 2NT=natural (P) 3C (P|X)]
    complete: yes
    rules:
      - id: stayman-major
        call: cheapest M
        when: length(M) >= 4
        prefer: longest, then lower
        why: Answers Stayman with a major, hearts first when holding both.
      - id: stayman-redouble
        call: XX
        if: rho.doubled
        when: clubs >= 5 and good(C)
        means: penalty
        why: Redoubles to suggest playing in clubs, with no four-card major to show.
      - id: stayman-denial
        call: cheapest D
        when: hearts <= 3 and spades <= 3
        forcing: round
        alert: no four-card major
        why: The negative answer to Stayman. It says nothing about diamonds.

  - title: They bid over Stayman
    after: [1NT=natural (P) 2C (any x), 2NT=natural (P) 3C (any x)]
    rules:
      - id: stayman-contested-major
        call: cheapest M
        if: level == partner.level
        when: length(M) >= 4
        prefer: lower
        why: Answers Stayman, as there is still room.
      - id: stayman-contested-double
        call: X
        when: length(x) >= 4
        means: penalty
        why: A penalty double, as partner has some strength and they have bid this hand's suit.
      - id: stayman-contested-pass
        call: P
        why: Has no major to show at this level, so leaves the next move to partner.

  - title: After the answer to Stayman
    after: [1NT=natural (P) 2C (P|X) 2x (P|X), 2NT=natural (P) 3C (P|X) 3x (P|X)]
    rules:
      - id: stayman-game
        call: 4x
        if: major(x)
        when: length(x) >= 4 and (together(x) >= game or cheapest(x) == 4) and together(x) < near_slam
        why: Stayman has found a fit in {x}, so bids game in it.
      - id: stayman-invite
        call: 3x
        if: major(x)
        when: length(x) >= 4 and together(x) < game
        agrees: x
        means: invitation
        why: Stayman has found a fit in {x}, so invites game in it.
      - id: stayman-five-card-game
        call: 3M
        if: not theirs(M)
        when: >
          length(M) >= 5 and (x == D or length(x) <= 3) and (notrump_points + partner.hcp.low >= game
          or cheapest(NT) == 3)
        forcing: game
        why: Offers a choice of games. Partner raises with three {M}, and otherwise bids 3NT.
      - id: stayman-five-card-invite
        call: 2M
        if: not theirs(M)
        when: length(M) >= 5
        means: invitation
        why: Invites game, and offers {M} in case partner has three.
      - id: stayman-minor
        call: 3m
        when: >
          length(m) >= 5 and points + partner.hcp.low > ample_game and our_hcp <= near_slam and not balanced
          and not fit_in_a_major
        forcing: game
        why: With no fit found in a major, offers a long minor, in case game or slam is better there.
      - id: stayman-2nt
        call: 2NT
        when: notrump_points + partner.hcp.low < game
        means: invitation
        why: No fit has come to light, so invites game in notrump.
      - id: stayman-3nt
        call: 3NT
        if: contract.level == 3
        when: not game_values and not fit_in_a_major
        why: No fit has come to light, so returns to notrump.

  - title: When the answer to Stayman leaves no natural way on
    after: 1NT=natural (P) 2C (X) 2x (P)
    rules:
      - id: stayman-doubled-game
        call: 3NT
        when: game_values and not fit_in_a_major and our_hcp < near_slam and longest <= 6 and shortest >= 1
        why: Bids game in notrump. Their double only asked for a lead, and no major fit has been found.

  - title: Opener with both majors
    after: 1NT=natural (P) 2C (P|X) 2H (P) 2NT (P)
    rules:
      - id: stayman-other-major
        call: 3S
        when: spades >= 4 and together(S) < game
        why: Declines game, but moves to spades, which partner should hold for using Stayman.

roles:
  - call: game M
    if: after_stayman and partner.just_bid(M)
    why: Stayman has found a fit in {M}, so bids game in it.
  - call: 2NT
    means: invitation
    if: after_stayman
    why: No fit has come to light, so invites game in notrump.
