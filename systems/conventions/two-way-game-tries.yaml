name: Two-way game tries
description: >
  After a raise of a major to two, the next bid up starts a try with a short suit, and any other asks for help in a long
  one.
group: Majors
also_called: [long- and short-suit game tries]

meanings:
  short_try: Tries for game with a singleton or void, which it will name next.
  try_relay: Asks for the short suit.
  shortness_shown: Has a singleton or void in this suit.
  help_try: Tries for game, and asks for help in this suit.

terms:
  points_outside(suit, trumps):
    is: raise_points(trumps) - (if ace(suit) then hcp(suit) - 4 else hcp(suit))
    say: points outside partner's short suit
    explain: Support points, without the king, queen and jack of partner's short suit.
  helps_in(suit):
    is: ace(suit) or king(suit) or length(suit) <= 1 or queen(suit) and jack(suit)
    say: help in {suit}
    explain: A high honour or shortness in partner's long suit.

situations:
  - title: Two-way game tries
    after: [1M=natural (*) 2M (P), 1x=ordinary (P) 1M=natural (P) 2M (P)]
    rules:
      - id: short-suit-try
        call: step 1
        when: shortest <= 1 and worth_inviting_in(M) and not worth_game_in(M)
        forcing: round
        alert: a game try, with a short suit
        means: short_try
        agrees: M
        why: Tries for game in {M}, with a short suit that partner can ask for.
      - id: long-suit-try
        call: 3y
        if: y < M
        when: length(y) >= 4 and worth_inviting_in(M) and not worth_game_in(M)
        prefer: longest, then cheapest
        forcing: round
        means: [invitation, help_try(y)]
        agrees: M
        why: A game try. With {M} agreed, asks partner to bid game with a maximum or with help in {y}.
      - id: long-spade-try
        call: 2NT
        if: M == H
        when: spades >= 4 and worth_inviting_in(M) and not worth_game_in(M)
        forcing: round
        alert: a game try, with long spades
        means: [invitation, help_try(S)]
        agrees: M
        why: A game try in spades, as 2♠ would show a short suit.

  - title: Asking for the short suit
    if: partner.means(short_try) and not contract.theirs
    complete: yes
    rules:
      - id: short-try-relay
        call: step 1
        forcing: round
        alert: asking for the short suit
        means: try_relay
        why: Asks which suit is short.

  - title: Naming the short suit
    if: partner.means(try_relay) and agreed(M) and not contract.theirs
    complete: yes
    rules:
      - id: short-try-suit
        call: 3x
        if: x < M
        when: length(x) <= 1
        forcing: round
        alert: a singleton or void
        means: shortness_shown(x)
        why: Names the short suit, so that partner can judge game.
      - id: short-try-last-suit
        call: 3M
        means: shortness_shown
        why: Returns to {M}, as the short suit is the one that there was no room to name.

  - title: Judging a short-suit try
    if: partner.means(shortness_shown) and agreed(M) and not contract.theirs
    complete: yes
    rules:
      - id: short-try-accept
        call: 4M
        if: partner.length(x).max <= 1
        when: points_outside(x, M) >= me.raise_points(M).likely
        why: Accepts the try, with little wasted opposite partner's short {x}.
      - id: short-try-decline
        call: 3M
        means: sign_off
        why: Declines the try, with a minimum or with honours opposite the short suit.
      - id: short-try-pass
        call: P
        why: Declines the try, with a minimum or with honours opposite the short suit.

  - title: Judging a long-suit try
    if: partner.means(help_try(x)) and agreed(M) and not contract.theirs
    complete: yes
    rules:
      - id: long-try-accept
        call: 4M
        when: worth_game_in(M) or helps_in(x) and raise_points(M) >= me.raise_points(M).likely
        why: Accepts the game try, with the top of the raise or help in {x}.
      - id: long-try-decline
        call: 3M
        means: sign_off
        why: Declines the game try.
