name: Two-over-one game force
description: A new suit at the two level forces to game, unless responder has passed or they have come in.
group: Majors
also_called: [2/1]
comes_before: [forcing-notrump]

values:
  game_force: limit_raise.max + 1          # points for a two-over-one response

terms:
  game_forcing_hand:
    is: points >= game_force and hcp >= opening
    say: enough for game
    deny: too little to force to game
    explain: Enough to force to game facing an opening bid.
  two_level_response:
    is: game_forcing_hand or me.passed_hand and points > one_notrump_response.max
    explain: Enough for a new suit at the two level.
  game_forcing_raise(suit):
    is: major(suit) and support(suit) and raise_points(suit) > limit_raise.max
    explain: A fit for partner's major, and too much for a limit raise.
  side_suits_stopped:
    is: every(s where unbid(s), stopper(s))
    say: the unbid suits stopped
    deny: an unbid suit unstopped
    explain: Every unbid suit is stopped in this hand.

situations:
  - title: Inviting with long clubs
    after: 1D=natural (P)
    if: not me.passed_hand
    rules:
      - id: two-over-one-club-invitation
        call: 3C
        when: clubs >= 6 and points >= one_notrump_response.max + 1 and not game_forcing_hand and no_major_beside(C)
        means: invitation
        why: A natural jump that invites game, as 2♣ would force to it.

  - title: Inviting with long hearts
    after: 1S=natural (P)
    if: not me.passed_hand
    rules:
      - id: two-over-one-heart-invitation
        call: 3H
        when: hearts >= 6 and decent(H) and hcp >= simple_raise.max and not game_forcing_hand and spades <= 2
        means: invitation
        why: A natural jump that invites game, as 2♥ would force to it.

  - title: Opener's rebid after a two-over-one
    after: 1x=ordinary (P) 2y (P|X)
    if: y < x and partner.game_forcing and partner.just_bid(y)
    rules:
      - id: two-over-one-raise-hearts
        call: 3H
        if: y == H
        when: hearts >= 3
        agrees: H
        why: Sets hearts as trumps. We are bound for game, so there is no need to jump.
      - id: two-over-one-solid-suit
        call: 3x
        if: major(x)
        when: length(x) >= 6 and top_honours(x) and points >= medium
        agrees: x
        why: A jump in a game force sets {x} as trumps, with a suit that needs no support.
      - id: two-over-one-hearts
        call: 2H
        if: x == S
        when: hearts >= 4
        why: Offers a second suit. We are bound for game, so it promises no extra strength.
      - id: two-over-one-long-major
        call: 2x
        if: major(x)
        when: length(x) >= 6 and second_longest <= 4 and length(y) <= 3
        why: Repeats the suit, without limiting the hand. The extra length is worth showing.
      - id: two-over-one-raise-minor
        call: 3y
        if: minor(y)
        when: length(y) >= 4 and (major(x) or no_major_beside(y))
        agrees: y
        why: Raises partner's {y}, and leaves room for 3NT or a slam.
      - id: two-over-one-long-minor
        call: 2x
        if: minor(x)
        when: length(x) >= 5 and no_major_beside(x)
        why: Repeats the suit, without limiting the hand. There is no major to show.
      - id: two-over-one-second-suit
        call: 2z
        when: length(z) >= 4 and not balanced and (z < x or minor(x) or points >= extra_values)
        prefer: longest, then lower
        why: Offers a second suit. We are bound for game, so it promises no extra strength.
      - id: two-over-one-high-second-suit
        call: 3z
        if: cheapest(z) == 3
        when: length(z) >= 4 and points >= extra_values
        why: Offers a second suit, which takes extra strength at the three level.
      - id: two-over-one-2nt
        call: 2NT
        when: balanced and (side_suits_stopped or minor(x) or hcp > notrump_rebid.max)
        why: Suggests notrump. We are bound for game, so the hand may still be strong.
      - id: two-over-one-waiting
        call: 2x
        when: length(x) >= 5
        why: Repeats the suit, without limiting the hand. With nothing better to bid, five cards will do.

  - title: Responder's rebid after a two-over-one
    after: 1x=ordinary (P) 2y (P|X) 2z (P)
    if: y < x and me.game_forcing and me.just_bid(y)
    rules:
      - id: two-over-one-raise-second-suit
        call: 3z
        if: minor(z)
        when: length(z) >= 4 and not fit_in_a_major
        agrees: z
        why: Raises partner's {z}, and leaves room for 3NT or a slam.
      - id: two-over-one-repeat
        call: 3y
        when: length(y) >= 6 and good(y) and majors_are_out
        why: Repeats a long, good suit, with no fit for a major of partner's.

  - title: When they bid over a two-over-one
    after: 1x=ordinary (P) 2y (any z)
    if: y < x and partner.game_forcing and partner.just_bid(y)
    rules:
      - id: two-over-one-penalty-double
        call: X
        if: natural_contract(z)
        when: length(z) >= 4 and trump_tricks(z) >= 2 and not fit(y)
        means: penalty
        why: A penalty double, as the hand is ours and their trumps break badly.
      - id: two-over-one-forcing-pass
        call: P
        when: points < medium and not fit(y) and longest <= 5 and second_longest <= 4 and not stopper(z)
        why: A forcing pass. We are committed to game, so partner must double or bid on.

changes:
  - before: respond-long-suit-first
    id: two-over-one
    call: 2y
    if: y < x and not me.passed_hand
    when: length(y) >= 5 and length(y) >= longest and game_forcing_hand and (major(x) or not flat_for_notrump)
    forcing: game
    why: A two-over-one response, which leaves room to find the best game or slam. The longest suit comes first.
  - before: respond-major
    id: two-over-one-with-support
    call: 2m
    if: not me.passed_hand
    when: game_forcing_raise(x) and hcp >= opening - 1 and (length(m) >= 4 or m == C and clubs == 3)
    prefer: longest, then lower
    forcing: game
    why: A two-over-one response, which leaves room to find the best game or slam. It will support {x} next.
  - after: respond-major
    id: two-over-one-short-suit
    call: 2m
    if: m < x and not me.passed_hand
    when: length(m) >= 4 and game_forcing_hand and (major(x) or hcp > three_notrump_response.max)
    prefer: longest, then lower
    forcing: game
    why: A two-over-one response, which leaves room to find the best game or slam. A four-card minor will do.
  - after: two-over-one-short-suit
    id: two-over-one-shapely-raise
    call: 4x
    when: (game_forcing_raise(x) or major(x) and length(x) >= 5) and not game_forcing_hand
    agrees: x
    why: Raises to game on shape rather than high cards. A stronger hand would force in a new suit first.
  - after: respond-1nt
    id: two-over-one-wide-1nt
    call: 1NT
    when: not game_forcing_hand and (hcp >= response or not balanced)
    why: Has no suit to show at the one level, and too little to force to game. It need not be balanced.

roles:
  - call: P
    if: game_forced and contract.theirs and not contract.doubled and not last_chance
    why: A forcing pass. We are committed to game, so partner must double or bid on.
