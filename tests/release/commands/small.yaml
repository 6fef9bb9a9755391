# A whole system that needs no built-in file, so that its calls never change.
format: 1
name: Small
values:
  opening: 12
  one_notrump: 15..17
terms:
  points: hcp + length_points
  balanced: shape in (4333, 4432, 5332)
situations:
  - title: Opening
    after: start
    rules:
      - {id: open-1nt, call: 1NT, when: balanced and hcp in one_notrump, why: Describes the hand in one bid.}
      - {id: open-suit, call: 1x, when: points >= opening and length(x) >= longest, why: Opens the longest suit.}
  - title: Responding
    after: 1x (P)
    rules:
      - {id: raise, call: 4x, if: x > D, when: length(x) >= 3 and hcp >= 6, agrees: x, why: "Raises {x} to game."}
      - {id: respond, call: 3NT, when: hcp >= 6, why: Hopes for nine tricks.}
  - title: Otherwise
    rules:
      - {id: pass, call: P, why: Has nothing to say.}
