name: Runouts from 1NT doubled
description: When our 1NT is doubled, a redouble asks opener to bid 2C, so that a weak hand can stop in either minor.
group: Notrump

meanings:
  runout: Asks partner to bid clubs, which may be corrected to diamonds.

situations:
  - title: Running from a doubled 1NT
    after: 1NT=natural (X)
    rules:
      - id: runout
        call: XX
        when: (clubs >= 5 or diamonds >= 5) and no_long_major and hcp + partner.hcp.high < near_game
        forcing: round
        alert: a weak hand with a minor
        means: runout
        why: An escape to a minor. Partner bids 2♣, which this hand will pass or correct to diamonds.

  - title: The runout to a minor
    after: [1NT=natural (X) XX (P), 1NT=natural (X) XX (P) 2C (P|X)]
    rules:
      - id: runout-relay
        call: 2C
        why: Bids clubs as asked. Partner may pass or correct to diamonds.
      - id: runout-correct
        call: 2D
        when: diamonds > clubs
        means: sign_off
        why: Corrects to diamonds, the long suit, and wants to play there.
      - id: runout-pass
        call: P
        why: Stops in clubs, the long suit that this hand was heading for.

changes:
  - remove: 1nt-redouble
