name: Flannery 2♦
description: 2♦ opens a minimum hand with four spades and five hearts.
group: Openings
replaces: [multi-2d]
comes_before: [weak-two-ask, ogust]

values:
  flannery: opening - 1 .. extra_values          # high cards

meanings:
  flannery: Shows four spades and five hearts, in a minimum opening.
  flannery_ask: Asks for the rest of the shape.

situations:
  - title: Flannery
    after: start
    rules:
      - id: flannery
        call: 2D
        when: spades == 4 and hearts == 5 and hcp in flannery
        alert: Flannery, four spades and five hearts
        passable: yes
        means: flannery
        why: Flannery, which shows both majors in a hand that is too weak to reverse. It says nothing about diamonds.

  - title: Responding to Flannery
    after: 2D=flannery (P|X)
    complete: yes
    rules:
      - id: flannery-game
        call: 4M
        when: fit(M) and together(M) in game .. slam_hope
        prefer: most cards(M)
        why: Bids game in our fit.
      - id: flannery-notrump
        call: 3NT
        when: not fit_in_a_major and longest <= 6 and our_hcp in game .. ample_game + 1 and stopper(C) and stopper(D)
        why: Bids game in notrump, with no fit for a major and both minors stopped.
      - id: flannery-ask
        call: 2NT
        when: hcp + partner.hcp.high > game and (not fit_in_a_major or hcp >= opening)
        forcing: round
        alert: asking for the shape
        means: flannery_ask
        why: Asks about partner's minors, with game in mind.
      - id: flannery-invite
        call: 3M
        when: fit(M) and worth_inviting_in(M)
        prefer: most cards(M)
        means: invitation
        why: Invites game in our fit.
      - id: flannery-diamonds
        call: P
        when: diamonds >= 6 and hearts <= 1 and spades <= 2
        why: Passes, preferring its own long diamonds to either major.
      - id: flannery-clubs
        call: 3C
        when: clubs >= 6 and hearts <= 1 and spades <= 2
        means: sign_off
        why: Prefers its own long clubs to either major.
      - id: flannery-spades
        call: 2S
        when: spades > hearts + 1 or spades >= 4 and hearts <= 2
        means: sign_off
        why: Chooses spades, and asks partner to pass.
      - id: flannery-hearts
        call: 2H
        means: sign_off
        why: Chooses hearts, and asks partner to pass.

  - title: Answering the Flannery ask
    if: partner.means(flannery_ask) and not contract.theirs
    complete: yes
    rules:
      - id: flannery-four-cards
        call: 4m
        when: length(m) == 4
        forcing: round
        why: Answers with a jump in a four-card minor, which leaves a void in the other.
      - id: flannery-three-cards
        call: 3m
        when: length(m) == 3
        forcing: round
        why: Answers with a three-card minor, which leaves a singleton in the other.
      - id: flannery-minimum
        call: 3H
        when: hcp < sound_opening
        why: Answers that it has two doubletons and a minimum.
      - id: flannery-minor-honours
        call: 3NT
        when: stopper(C) and stopper(D)
        why: Answers that it has two doubletons and a maximum, with honours in the minors.
      - id: flannery-maximum
        call: 3S
        forcing: game
        why: Answers that it has two doubletons and a maximum, with its honours mostly in the majors.

  - title: After the answer to the Flannery ask
    if: me.means(flannery_ask) and contract.ours and not game_forced and not game_reached
    rules:
      - id: flannery-stop
        call: 3M
        when: not game_values and length(M) + partner.length(M).min >= 7
        prefer: most cards(M)
        means: sign_off
        why: Settles for a part-score in {M}.

  - title: Defending against Flannery
    after: (2D=flannery)
    rules:
      - id: against-flannery-takeout
        call: 2H
        when: takeout_of(H) and hearts <= 1 and hcp >= opening
        forcing: round
        alert: a cue bid, for takeout
        means: takeout
        why: A cue bid, which asks partner to choose a suit, as a double would show a balanced hand.
