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
        why: Shows a long major and enough for game.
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
        why: Bids game on shape, to shut the opponents out.
      - id: clubs-raise
        call: 3C
        when: clubs >= 3 and points >= response - 1
        means: sign_off
        why: Takes away their room. It does not invite, as a good hand would ask.
      - id: clubs-pass
        call: P
        why: Partner is limited, so game is out of reach.

  - title: Answering the ask after 2C
    if: partner.means(clubs_ask) and not contract.theirs
    complete: yes
    rules:
      - id: clubs-show-major
        call: 2M
        when: length(M) >= 4
        why: Shows the major that partner asked for.
      - id: clubs-maximum
        call: 2NT
        when: hcp >= limited_maximum
        forcing: game
        why: Shows a maximum, with no major.
      - id: clubs-minimum
        call: 3C
        when: hcp < limited_maximum
        why: Shows a minimum, with no major.

  - title: Opener, when responder suggests a major over 2C
    after: 2C=long_clubs (P|X) 2M (P)
    rules:
      - id: clubs-raise-to-game
        call: 4M
        when: length(M) >= 3 and together(M) >= game
        why: The fit makes this hand worth game.
      - id: clubs-raise-major
        call: 3M
        when: length(M) >= 3 and together(M) >= game - reach
        means: invitation
        why: Shows the fit, and invites game.
      - id: clubs-retreat
        call: 3C
        when: length(M) <= 1
        means: sign_off
        why: Has no liking for {M}, so goes back to clubs.
      - id: clubs-accept-major
        call: P
        why: Game is unlikely, and {M} will do as trumps.

  - title: Responding when they overcall the natural 2C
    after: 2C=long_clubs (any x=natural)
    rules:
      - id: clubs-contested-major
        call: cheapest M
        if: level <= 3
        when: length(M) >= 5 and hcp >= limited_inquiry
        prefer: longest
        forcing: round
        why: Shows a long major, with at least a hope of game.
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
