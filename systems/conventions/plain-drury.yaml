name: Plain Drury
description: A passed hand's 2♣ over one of a major is a limit raise, and opener bids 2♦ with a light opening.
group: Majors
also_called: [original Drury]
replaces: [reverse-drury, two-way-drury]
comes_before: [two-over-one-game-force]

include:
  - chapters/lead-directing-doubles

meanings:
  drury: A passed hand's limit raise, which asks whether the opening bid is sound.

situations:
  - title: Drury
    after: 1M=natural (P|X)
    if: me.passed_hand
    rules:
      - id: plain-drury
        call: 2C
        when: support(M) and raise_points(M) >= limit_raise.min and hcp >= constructive_values
        forcing: round
        alert: Drury, a limit raise
        means: drury
        agrees: M
        why: Drury, a limit raise of {M} that stays low in case partner opened light. It says nothing about clubs.

  - title: Answering Drury
    after: 1M=natural (P|X) 2C (P|X)
    if: partner.means(drury)
    rules:
      - id: plain-drury-light
        call: 2D
        when: playing_points(M) <= opening
        forcing: round
        alert: a light opening bid
        why: Warns of a light opening. It says nothing about diamonds.
      - id: plain-drury-sound
        call: 2M
        when: together(M) <= game + 1
        means: invitation
        why: Returns to {M} with a sound opening, but not enough for game.

  - title: After the light answer to Drury
    after: 1M=natural (P|X) 2C (P|X) 2D (P|X)
    if: me.means(drury)
    complete: yes
    rules:
      - id: plain-drury-stop
        call: 2M
        means: sign_off
        why: Stops as low as possible, facing a light opening.

changes:
  - after: respond-1nt
    id: plain-drury-wide-1nt
    call: 1NT
    if: me.passed_hand and major(x)
    why: Has no other bid, as two clubs would be a raise. It need not be balanced.
