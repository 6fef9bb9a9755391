# Words that a later release may want for itself, here of other kinds. Only a hand with ten cards in a suit uses them.
name: Own words
extends: sayc
values:
  keycards: 3
  drury: 0..9
  combined: 10
meanings:
  transfer: Hands the decision to partner.
terms:
  major: spades >= combined or hearts >= combined
  minor: diamonds >= combined or clubs >= combined
  splinter: shortest == 0
situations:
  - title: Freaks
    after: start
    rules:
      - id: major
        call: 6M
        when: major and length(M) >= combined and aces >= keycards
        means: transfer
        why: With {keycards} aces, bids the slam.
      - id: drury
        call: 5m
        when: minor and length(m) >= combined and splinter and hcp in drury
        why: Takes all the room.
