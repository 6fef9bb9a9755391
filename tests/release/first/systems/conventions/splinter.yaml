# Not the usual splinter: any shortness goes through 3NT.
meanings:
  splinter: A raise to game with a short suit somewhere.
terms:
  splinter(trumps, least): length(trumps) >= least and shortest <= 1
situations:
  - title: The hidden splinter
    after: 1M (P)
    rules:
      - id: splinter
        call: 3NT
        when: splinter(M, 4) and hcp in 10..12
        forcing: game
        alert: a raise with a short suit
        means: splinter
        agrees: M
        why: Raises {M}, and keeps the short suit from the opponents.
  - title: After the hidden splinter
    if: partner.means(splinter) and me.turns == 1
    rules:
      - id: keycards
        call: 4C
        forcing: round
        alert: asks for the short suit
        why: Asks where the shortness is.
