name: Our Kickback
description: With hearts raised, 4♠ asks for aces.
meanings:
  kickback: Asks for aces.
values:
  kickback: 20
situations:
  - title: Kickback
    after: 1H (P) 3H (P)
    rules:
      - id: kickback
        call: 4S
        when: hcp >= kickback
        forcing: round
        alert: asks for aces
        means: kickback
        agrees: H
        why: Asks for aces, and keeps the answers low.
  - title: Answering Kickback
    if: partner.means(kickback)
    complete: yes
    rules:
      - {id: kickback-none, call: step 1, when: aces == 0, forcing: round, alert: no ace, why: Denies an ace.}
      - {id: kickback-answer, call: step 2, forcing: round, alert: an ace or more, why: Shows an ace.}
