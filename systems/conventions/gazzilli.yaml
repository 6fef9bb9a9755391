name: Gazzilli
description: >
  After one of a major and 1NT or 1♠, opener's 2♣ shows clubs or any strong hand. Responder bids 2♦ with enough for game
  facing that.
group: Majors
comes_before: [forcing-notrump, semi-forcing-notrump]

values:
  gazzilli_strong: medium + 1                # high cards
  gazzilli_positive: game - gazzilli_strong

meanings:
  gazzilli: Shows clubs, or any strong hand.
  gazzilli_relay: Has enough for game facing the strong hand.

terms:
  gazzilli_clubs(trumps):
    is: >
      length(trumps) == 5 and (trumps == H or hearts <= 3) and (clubs >= 4 and not balanced or forced
      and partner.just_bid(NT) and diamonds <= 3)
    explain: A second suit of clubs or, facing a forcing 1NT, no second suit at all.

situations:
  - title: Gazzilli
    after: 1M=natural (P) 1NT|1S (P)
    rules:
      - id: gazzilli-strong
        call: 2C
        when: hcp >= gazzilli_strong and no_major_fit
        forcing: round
        alert: Gazzilli, clubs or a strong hand
        means: gazzilli
        why: Gazzilli, with clubs or any strong hand. This one will show its strength next.
      - id: gazzilli-clubs
        call: 2C
        when: gazzilli_clubs(M) and hcp < gazzilli_strong and no_major_fit
        joins: gazzilli-strong
        why: Gazzilli, with clubs or any strong hand. This one will stop low.

  - title: Answering Gazzilli
    after: 1M=natural (P) 1NT|1S (P) 2C (P|X)
    if: partner.means(gazzilli)
    complete: yes
    rules:
      - id: gazzilli-relay
        call: 2D
        when: hcp >= gazzilli_positive
        forcing: round
        alert: enough for game facing a strong hand
        means: gazzilli_relay
        why: Asks which hand partner has. It says nothing about diamonds.
      - id: gazzilli-weak-major
        call: 2OM
        if: me.bid(OM) or OM == H
        when: length(OM) >= 6 or length(OM) == 5 and length(M) <= 1
        why: Offers a long suit, with too little for game facing the strong hand.
      - id: gazzilli-weak-preference
        call: 2M
        when: length(M) >= 2
        why: Returns to partner's {M}, with too little for game facing the strong hand.
      - id: gazzilli-weak-minor
        call: 3m
        when: length(m) >= (if m == C then 5 else 6)
        prefer: longest
        why: Offers a long minor, with too little for game facing the strong hand.
      - id: gazzilli-weak-notrump
        call: 2NT
        why: Has no liking for partner's {M} and no long suit, with too little for game facing the strong hand.

  - title: Opener after the Gazzilli relay
    after: 1M=natural (P) 1NT|1S (P) 2C (P|X) 2D (P|X)
    if: partner.means(gazzilli_relay)
    complete: yes
    rules:
      - id: gazzilli-minimum
        call: 2M
        when: hcp < gazzilli_strong
        why: Returns to {M}, to say that this is not the strong hand.
      - id: gazzilli-three-spades
        call: 2S
        if: partner.bid(S)
        when: spades == 3
        forcing: game
        why: Shows the strong hand, with three spades in case partner has five.
      - id: gazzilli-other-major
        call: 2OM
        if: not partner.bid(OM) and cheapest(OM) == 2
        when: length(OM) >= 4
        forcing: game
        why: Shows the strong hand, with a second suit.
      - id: gazzilli-long-major
        call: 3M
        when: length(M) >= 6
        forcing: game
        why: Shows the strong hand, with a long suit.
      - id: gazzilli-minor
        call: 3m
        when: length(m) >= 4
        prefer: longest
        forcing: game
        why: Shows the strong hand, with a second suit.
      - id: gazzilli-notrump
        call: 2NT
        forcing: game
        why: Shows the strong hand, with no second suit to bid.

  - title: Responder facing a minimum after Gazzilli
    after: 1M=natural (P) 1NT|1S (P) 2C (P|X) 2D (P|X) 2M (P)
    if: me.means(gazzilli_relay)
    rules:
      - id: gazzilli-back-to-clubs
        call: 3C
        when: length(M) <= 1 and clubs >= 5 and hcp <= limit_raise.min
        means: sign_off
        why: Prefers clubs, with no liking for partner's {M}.
      - id: gazzilli-own-diamonds
        call: 3D
        when: length(M) <= 1 and diamonds >= 6 and hcp <= limit_raise.min
        means: sign_off
        why: Wants to play a part-score in this long suit.

  - title: Opener facing a weak answer to Gazzilli
    if: me.means(gazzilli) and not partner.means(gazzilli_relay) and contract.ours and partner.acted
    rules:
      - id: gazzilli-to-clubs
        call: 3C
        if: partner.just_bid(NT)
        when: clubs >= 4 and hcp < gazzilli_strong
        means: sign_off
        why: Shows that 2♣ was natural, and wants to play there.
      - id: gazzilli-stop
        call: P
        if: not contract.artificial
        when: hcp < gazzilli_strong
        why: Stops, as this is not the strong hand and partner is weak.
