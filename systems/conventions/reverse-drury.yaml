name: Reverse Drury
description: >
  A passed hand's 2♣ over one of a major is a limit raise, and opener returns to the major with a light opening.
group: Majors
comes_before: [two-over-one-game-force, jordan-2nt]

include:
  - chapters/lead-directing-doubles

meanings:
  drury: A passed hand's limit raise, which asks whether the opening bid is sound.

situations:
  - title: Reverse Drury
    after: 1M=natural (P|X)
    if: me.passed_hand
    rules:
      - id: drury
        call: 2C
        when: support(M) and raise_points(M) >= limit_raise.min and hcp >= constructive_values
        forcing: round
        alert: Drury, a limit raise
        means: drury
        agrees: M
        why: Drury, a limit raise of {M} that stays low in case partner opened light. It says nothing about clubs.
      - id: drury-natural-clubs
        call: 3C
        if: rho.passed
        when: clubs >= 6 and decent(C) and hcp >= simple_raise.max and not support(M)
        means: invitation
        why: A natural jump that invites game, as 2♣ would be Drury.

  - title: Answering Drury
    after: 1M=natural (P|X) 2C (*)
    if: partner.means(drury)
    rules:
      - id: drury-game
        call: 4M
        when: together(M) > game + 1 and not nearly_slam(M)
        why: Bids game, with enough facing partner's limit raise.
      - id: drury-jump
        call: 3M
        if: not contract.theirs
        when: length(M) >= 6 and nearly_slam(M)
        forcing: game
        why: With a limit raise shown, the jump forces to game and suggests a slam.
      - id: drury-hearts
        call: 2H
        if: M == S and not contract.theirs
        when: hearts >= 4 and together(M) <= game + 1
        forcing: round
        why: Offers a second suit, in case hearts are the better fit. It promises no extra strength.
      - id: drury-sound
        call: 2D
        if: not contract.theirs
        when: playing_points(M) > opening
        forcing: round
        alert: a sound opening bid
        why: Keeps game in view, and asks how good the raise is. It says nothing about diamonds.
      - id: drury-light
        call: 2M
        when: together(M) <= game
        means: sign_off
        why: Returns to {M}, with too little to look for game.
      - id: drury-contested-pass
        call: P
        if: contract.theirs
        when: together(M) < game and length(M) <= 5
        why: Has too little for game, and no extra trump with which to compete.

  - title: After opener's answer to Drury
    after: [1M=natural (P|X) 2C (P|X) 2D (P|X)]
    if: me.means(drury)
    rules:
      - id: drury-maximum
        call: 3M
        when: raise_points(M) >= limit_raise.max
        forcing: game
        why: Goes on towards game with a maximum, and leaves room in case partner is very strong.
      - id: drury-minimum
        call: 2M
        means: sign_off
        why: Returns to {M}, without a maximum for the raise.

  - title: When responder has a minimum
    after: 1M=natural (P|X) 2C (P|X) 2D (P|X) 2M (P|X)
    if: partner.means(sign_off)
    rules:
      - id: drury-game-after-minimum
        call: 4M
        when: together(M) > game + 1
        why: Gives up on slam, but has enough for game facing any limit raise.

  - title: After opener's hearts
    after: 1S=natural (P|X) 2C (P|X) 2H (P|X)
    if: me.means(drury)
    complete: yes
    rules:
      - id: drury-heart-fit
        call: 3H
        when: hearts >= 4
        agrees: H
        means: invitation
        why: Raises partner's second suit, and invites game.
      - id: drury-back-to-spades
        call: 2S
        why: Returns to spades, with no fit for hearts.

  - title: When opener has a light opening
    after: 1M=natural (P|X) 2C (*) 2M (P)
    if: me.means(drury)
    rules:
      - id: drury-stop
        call: P
        why: Partner has heard the limit raise, and wants to play here.

changes:
  - after: respond-1nt
    id: drury-wide-1nt
    call: 1NT
    if: me.passed_hand and major(x)
    why: Has no other bid, as two clubs would be a raise. It need not be balanced.
