# Precision: the natural 2C opening.

meanings:
  long_clubs: Shows a limited opening with six or more clubs.
  clubs_ask: Asks for a four-card major, or else for the strength.

values:
  limited_inquiry: 11            # points to ask about a 2C or 2D opening
  limited_maximum: 14            # high cards in a maximum

situations:
  - title: Responding to the natural 2C
    after: 2C=long_clubs (P|X)
    rules:
      - id: clubs-major-force
        call: 3M
        when: length(M) >= 6 and hcp >= opening
        prefer: longest
        forcing: game
        why: Jumps in a long major, as there is enough for game.
      - id: clubs-major
        call: 2M
        when: length(M) >= 5 and points >= positive and hcp < opening and (length(M) >= 6 or hcp >= positive)
        prefer: longest
        why: Suggests playing in {M}. Partner may pass, or raise with a fit.
      - id: clubs-ask
        call: 2D
        when: hcp >= limited_inquiry
        forcing: round
        alert: asking for a major or the strength
        means: clubs_ask
        why: Interested in game, so asks partner to say more. It says nothing about diamonds.
      - id: clubs-game-raise
        call: 5C
        when: clubs >= 5 and shortest <= 1
        why: Raises to game on shape, to shut the opponents out.
      - id: clubs-raise
        call: 3C
        when: clubs >= 3 and points >= response - 1
        means: sign_off
        why: A raise that takes away their room. It does not invite game, as a good hand would ask with 2♦.
      - id: clubs-pass
        call: P
        why: Partner's opening is limited, so game is unlikely.

  - title: Answering the ask after 2C
    if: partner.means(clubs_ask) and not contract.theirs
    complete: yes
    rules:
      - id: clubs-show-major
        call: 2M
        when: length(M) >= 4
        why: Answers the ask by naming a major.
      - id: clubs-maximum
        call: 2NT
        when: hcp >= limited_maximum
        forcing: game
        why: Answers the ask in notrump, with a maximum and no four-card major.
      - id: clubs-minimum
        call: 3C
        when: hcp < limited_maximum
        why: Answers the ask by repeating clubs, with no four-card major and less than a maximum.

  - title: Opener, when responder suggests a major over 2C
    after: 2C=long_clubs (P|X) 2M (P)
    rules:
      - id: clubs-raise-to-game
        call: 4M
        when: length(M) >= 3 and together(M) >= game
        why: Raises to game, as the fit has improved this hand.
      - id: clubs-raise-major
        call: 3M
        when: length(M) >= 3 and together(M) >= game - reach
        means: invitation
        why: Raises partner's {M}, and invites game.
      - id: clubs-retreat
        call: 3C
        when: length(M) <= 1
        means: sign_off
        why: Has no liking for {M}, so goes back to clubs.
      - id: clubs-accept-major
        call: P
        why: Leaves partner in {M}, as game is unlikely.

  - title: Responding when they overcall the natural 2C
    after: 2C=long_clubs (any x=natural)
    rules:
      - id: clubs-contested-major
        call: cheapest M
        if: level <= 3
        when: length(M) >= 5 and hcp >= limited_inquiry
        prefer: longest
        forcing: round
        why: Offers a long major, with at least a hope of game.
      - id: clubs-negative-double
        call: X
        if: contract.level <= 3
        when: length(M) >= 4 and hcp >= limited_inquiry - 1 and length(x) <= 3
        means: takeout
        why: A negative double, which looks for a fit in a major.
      - id: clubs-contested-raise
        call: 3C
        when: clubs >= 3 and points >= response and hcp < opening
        means: competing
        why: Competes in partner's long suit.
