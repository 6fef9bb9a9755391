# A system small enough that a test can say exactly what each call shows.
name: Tiny
situations:
  - title: Opening
    after: start
    rules:
      - {id: notrump, call: 1NT, when: "hcp in 15..17 and shape in (4333, 4432, 5332)", why: Balanced.}
      - {id: spades, call: 1S, when: "spades >= 5 and ace(spades)", why: Spades headed by the ace.}
  - title: Otherwise
    after: ...
    rules:
      - {id: pass, call: P, why: Nothing to say.}
