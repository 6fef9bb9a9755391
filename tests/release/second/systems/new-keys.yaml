# What this release added to the language, and changes to the rules of a convention that it added.
name: New keys
extends: precision
carding:
  attitude: upside-down
conventions:
  bergen-raises: on
  texas: off
retired:
  old-freak: freak
situations:
  - title: Freaks
    after: start
    rules:
      - id: freak
        call: 6M
        when: length(M) >= 10 and aces >= 3
        why: Bids the slam at once.
changes:
  - replace: open-strong-club
    when: hcp >= 18
roles:
  - for: [freak, open-1nt]
    if: we.vulnerable
    why: Says it all, though vulnerable.
judgement:
  - id: long-major-game
    call: game M
    when: length(M) >= 8
    why: Trusts the long suit.
