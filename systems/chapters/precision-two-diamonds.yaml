# Precision: the 2D opening, which has a singleton or void in diamonds, no five-card major and no six clubs.

meanings:
  three_suiter: Shows a limited opening that is short in diamonds.
  three_suiter_ask: Asks for the strength and the majors.
  major_ask: Asks for the cheapest four-card major.

situations:
  - title: Responding to the three-suited 2D
    after: 2D=three_suiter (*)
    rules:
      - id: three-suiter-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 5 and together(M) >= game and not slam_values(M)
        prefer: longest
        why: Bids game in the fit, as partner has at least three {M}.
      - id: three-suiter-penalty
        call: X
        if: contract.strain(x)
        when: length(x) >= (if x == D then 5 else 3) and hcp >= positive + 1
        means: penalty
        why: A penalty double, made knowing partner's length in {x}.
      - id: three-suiter-ask
        call: 2NT
        when: hcp >= limited_inquiry
        forcing: round
        alert: asking for the strength and the majors
        means: three_suiter_ask
        why: Interested in game, so asks partner to say more.
      - id: three-suiter-major
        call: 2M
        if: not theirs(M)
        when: length(M) >= 4
        prefer: longest, then lower
        means: sign_off
        why: Chooses one of partner's suits, and wants to play there.
      - id: three-suiter-diamonds
        call: P
        if: contract.ours
        when: diamonds >= 6 and clubs <= 3
        why: Would rather play in this hand's diamonds than in any of partner's suits.
      - id: three-suiter-clubs
        call: 3C
        if: not theirs(C)
        when: clubs >= 4 and hcp < limited_inquiry
        means: sign_off
        why: Chooses one of partner's suits, and wants to play there.
      - id: three-suiter-three-cards
        call: 2M
        if: contract.ours
        prefer: longest, then lower
        means: sign_off
        why: Chooses one of partner's suits, and wants to play there. With no sure fit, it stops low.

  - title: Answering the ask after 2D
    if: partner.means(three_suiter_ask) and not contract.theirs
    complete: yes
    rules:
      - id: three-suiter-minimum
        call: 3C
        when: hcp < limited_maximum
        why: Answers the ask with the cheapest bid, which denies a maximum.
      - id: three-suiter-both-majors
        call: 3D
        when: hearts == 4 and spades == 4
        forcing: game
        alert: a maximum with both majors
        why: Answers the ask. The short suit stands for a maximum with both majors.
      - id: three-suiter-one-major
        call: 3M
        when: length(M) == 4
        forcing: game
        why: Answers the ask by naming the only four-card major, with a maximum.

  - title: Facing a minimum three-suiter
    after: 2D=three_suiter (*) 2NT (P|X) 3C (P|X)
    rules:
      - id: three-suiter-major-ask
        call: 3D
        when: length(M) == 4 and together(M) >= game
        forcing: game
        alert: asking for a major
        means: major_ask
        why: Asks for a four-card major, on the way to game. It says nothing about diamonds.
      - id: three-suiter-notrump
        call: 3NT
        when: stopper(D) and our_hcp in game .. slam_hope - 1 and no_long_major
        why: Bids game in notrump even facing a minimum, as partner's short suit is stopped.

  - title: Showing a major after 2D
    if: partner.means(major_ask) and not contract.theirs
    rules:
      - id: three-suiter-show-major
        call: 3M
        when: length(M) == 4
        prefer: lower
        why: Looks for a fit in {M}. With both majors, hearts come first.
