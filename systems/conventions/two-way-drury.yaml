name: Two-way Drury
description: A passed hand's limit raise of a major is 2♣ with three trumps, and 2♦ with four.
group: Majors
also_called: [two-way reverse Drury]
needs: [reverse-drury]

situations:
  - title: Two-way Drury
    after: 1M=natural (P|X)
    if: me.passed_hand
    rules:
      - id: drury-four-trumps
        call: 2D
        when: length(M) >= 4 and raise_points(M) >= limit_raise.min and hcp >= constructive_values
        forcing: round
        alert: Drury, a limit raise with four trumps
        means: drury
        agrees: M
        why: Drury, a limit raise of {M} that stays low in case partner opened light. It says nothing about diamonds.

  - title: Answering two-way Drury
    after: 1M=natural (P|X) 2D (P|X)
    if: partner.means(drury)
    rules:
      - id: drury-four-trumps-stop
        call: 2M
        when: together(M) < game - 1
        means: sign_off
        why: Returns to {M}, with too little to look for game.
      - id: drury-four-trumps-try
        call: 3M
        when: together(M) < game
        means: invitation
        why: Invites game, if partner is at the top of the raise.
