description: Over a weak two, 2NT asks how good the hand and the suit are, in place of asking for a feature.
group: Openings
replaces: [weak-two-ask]

meanings:
  ogust: Asks how good the weak two and its suit are.

values:
  ogust_ask: 15                  # high cards to ask
  ogust_maximum: 8               # high cards in a good weak two

terms:
  game_in_doubt(suit):
    is: if major(suit) then together(suit) < game else our_hcp < ample_game and no_long_major
    explain: In diamonds the game will be 3NT, and a long major is worth showing first.

situations:
  - title: Ogust
    after: 2x=preempt (P|X|2y)
    if: partner.length(x).min == 6 and not me.passed_hand
    rules:
      - id: ogust
        call: 2NT
        when: hcp >= ogust_ask and length(x) >= 2 and game_in_doubt(x)
        forcing: round
        alert: Ogust, asking about the hand and the suit
        means: ogust
        agrees: x
        why: Ogust, which asks how good partner's hand and suit are, with game in mind.

  - title: Answering Ogust
    if: partner.means(ogust) and not contract.theirs
    complete: yes
    rules:
      - id: ogust-solid
        call: 3NT
        if: agreed(x)
        when: top_honours(x)
        alert: a solid suit
        passable: yes
        why: Answers Ogust, with a suit that should run.
      - id: ogust-bad-bad
        call: 3C
        if: agreed(x)
        when: hcp < ogust_maximum and top3(x) <= 1
        forcing: round
        alert: a minimum with a poor suit
        why: Answers Ogust with the first step, for a minimum with a poor suit.
      - id: ogust-bad-good
        call: 3D
        if: agreed(x)
        when: hcp < ogust_maximum and top3(x) == 2
        forcing: round
        alert: a minimum with a good suit
        passable: in trumps
        why: Answers Ogust with the second step, for a minimum with a good suit.
      - id: ogust-good-bad
        call: 3H
        if: agreed(x)
        when: hcp >= ogust_maximum and top3(x) <= 1
        forcing: round
        alert: a maximum with a poor suit
        passable: in trumps
        why: Answers Ogust with the third step, for a maximum with a poor suit.
      - id: ogust-good-good
        call: 3S
        if: agreed(x)
        when: hcp >= ogust_maximum and top3(x) == 2
        forcing: round
        alert: a maximum with a good suit
        passable: in trumps
        why: Answers Ogust with the fourth step, for a maximum with a good suit.

  - title: When they bid over Ogust
    if: partner.means(ogust) and contract.theirs
    complete: yes
    rules:
      - id: ogust-contested-suit
        call: cheapest x
        if: agreed(x) and level <= 4
        when: hcp >= ogust_maximum and top3(x) >= 2
        why: They have taken away the answers, so repeats the suit to show a maximum with a good one.
      - id: ogust-contested-double
        call: X
        when: hcp >= ogust_maximum
        means: penalty
        why: They have taken away the answers, so doubles to show a maximum.
      - id: ogust-contested-pass
        call: P
        when: hcp < ogust_maximum
        why: They have taken away the answers, so passes to show a minimum.

  - title: After the answer to Ogust
    if: me.means(ogust) and partner.artificial and contract.ours
    rules:
      - id: ogust-major-game
        call: 4M
        if: agreed(M)
        when: partner.hcp.min >= ogust_maximum or together(M) >= game
        why: Partner's answer makes game in {M} worth bidding.
      - id: ogust-run-the-suit
        call: P
        if: contract.strain(NT)
        why: Partner's solid suit should give nine tricks.
      - id: ogust-notrump
        call: 3NT
        if: agreed(D)
        when: partner.hcp.min >= ogust_maximum or our_hcp >= game
        why: Partner's answer makes game worth bidding, and nine tricks are easier than eleven.
      - id: ogust-stay
        call: P
        if: agreed(x) and contract.strain(x)
        why: Partner has a minimum, so stops in a part-score.
      - id: ogust-sign-off
        call: cheapest x
        if: agreed(x)
        means: sign_off
        why: Partner has a minimum, so stops in a part-score.
