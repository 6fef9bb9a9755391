situations:
  - title: Drury
    after: 1M (P)
    if: me.passed_hand
    rules:
      - id: drury
        call: 2C
        when: length(M) >= 3 and points >= limit_raise.min
        forcing: round
        alert: Drury, a good raise
        agrees: M
        why: Raises {M} without going past the two level, in case partner opened light.

  - title: Answering Drury
    after: 1M (P) 2C (P|X)
    if: partner.artificial
    rules:
      - id: drury-sound
        call: 2D
        when: points > opening
        forcing: round
        alert: a sound opening
        why: Game is still possible.
      - id: drury-light
        call: 2M
        why: The opening was a bare minimum.
