name: Walsh
description: Over 1♣, responder bids a four-card major before longer diamonds, unless the hand has enough for game.
group: Minors
also_called: [major first, MAFIA]
comes_before: [new-minor-forcing, fourth-suit-forcing]

terms:
  walsh_hand:
    is: >
      diamonds >= 4 and points >= response and hcp < opening and (hearts in 4..5 or spades in 4..5) and hearts + spades
      <= 8
    explain: Diamonds and a major, with too little to force to game.

situations:
  - title: Walsh
    after: 1C=ordinary (P)
    rules:
      - id: walsh-major
        call: 1M
        if: not me.passed_hand
        when: walsh_hand and length(M) >= 4
        prefer: longest, then lower
        forcing: round
        why: Bids the major before the diamonds, as the hand is not worth two forcing bids.
      - id: walsh-passed-hand
        call: 1M
        if: me.passed_hand
        when: walsh_hand and length(M) >= 4
        prefer: longest, then lower
        why: Bids the major before the diamonds. Partner may pass, as this hand could not open.
      - id: walsh-strong-diamonds
        call: 1D
        if: not me.passed_hand
        when: diamonds >= 5 and diamonds > hearts and diamonds > spades and hcp in opening .. medium
        forcing: round
        why: Starts with the longest suit, as the hand is strong enough to show a major later.

  - title: Opener's rebid after a Walsh 1D
    after: 1C=ordinary (P) 1D=natural (P)
    rules:
      - id: walsh-notrump
        call: 1NT
        when: balanced and hcp in notrump_rebid
        why: Limits the hand. It may hide a major, as partner would have bid one unless strong.

  - title: Responder's major after a Walsh 1D
    after: 1C=ordinary (P) 1D=natural (P) 1NT (P)
    rules:
      - id: walsh-reverse
        call: 2M
        when: length(M) >= 4
        prefer: lower
        forcing: game
        why: Shows the major at last, and with it enough for game.

  - title: Facing responder's major after Walsh
    after: 1C=ordinary (P) 1D=natural (P) 1NT (P) 2M=natural (P)
    rules:
      - id: walsh-raise
        call: 3M
        when: length(M) >= 4
        agrees: M
        why: Raises partner's {M}, and leaves room for slam.
