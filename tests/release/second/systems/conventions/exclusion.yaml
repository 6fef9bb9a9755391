name: Our Exclusion
description: After a raise, five of a minor shows a void and asks for the other aces.
meanings:
  exclusion: Asks for aces outside this suit.
terms:
  exclusion(suit): length(suit) == 0 and hcp >= 18
situations:
  - title: Exclusion
    after: 1M (P) 3M (P)
    rules:
      - id: exclusion
        call: 5m
        when: exclusion(m)
        forcing: round
        alert: a void, asking for the other aces
        means: exclusion(m)
        agrees: M
        why: Asks for the aces outside {m}.
  - title: Answering Exclusion
    after: 1M (P) 3M (P) 5m=exclusion (P)
    complete: yes
    rules:
      - {id: exclusion-none, call: 5M, when: aces - ace(m) == 0, why: Has no useful ace.}
      - {id: exclusion-answer, call: 6M, why: Has a useful ace.}
