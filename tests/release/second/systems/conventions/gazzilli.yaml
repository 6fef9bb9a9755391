name: Our Gazzilli
description: After 1♠ and 1NT, 2♣ is any strong hand.
meanings:
  gazzilli: Shows a strong hand.
values:
  gazzilli: 17
  gazzilli_positive: 8
situations:
  - title: Gazzilli
    after: 1S (P) 1NT (P)
    rules:
      - id: gazzilli
        call: 2C
        when: hcp >= gazzilli
        forcing: round
        alert: any strong hand
        means: gazzilli
        why: Shows the strength first.
  - title: Answering Gazzilli
    if: partner.means(gazzilli) and rho.passed
    rules:
      - id: gazzilli-positive
        call: 2D
        when: hcp >= gazzilli_positive
        forcing: game
        alert: enough for game
        why: Accepts game.
      - {id: gazzilli-weak, call: 2S, why: Goes back to partner's suit.}
