name: Transfer responses to 1♣
description: Over 1♣, 1♦ shows hearts, 1♥ spades and 1♠ diamonds. Opener accepts a transfer to a major with three cards.
group: Minors
also_called: [transfer Walsh, T-Walsh]
replaces: [walsh]
comes_before: [support-doubles, inverted-minors, strong-jump-shifts, new-minor-forcing, checkback, two-way-new-minor,
  xyz]

meanings:
  response_transfer: Shows four or more cards in this suit.
  three_card_acceptance: Has three cards in partner's major.

terms:
  major_first(suit):
    is: length(suit) >= 4 and points >= response and (length(suit) >= diamonds or hcp < opening)
    explain: A four-card major is shown at once, unless longer diamonds come with enough for game.

situations:
  - title: Transfer responses
    after: 1C=ordinary (P)
    rules:
      - id: transfer-response-hearts
        call: 1D
        when: major_first(H) and (hearts > spades or hearts == 4 and spades == 4)
        forcing: round
        alert: a transfer to hearts
        means: response_transfer(H)
        why: A transfer, which looks for a fit in hearts. It says nothing about diamonds.
      - id: transfer-response-spades
        call: 1H
        when: major_first(S)
        forcing: round
        alert: a transfer to spades
        means: response_transfer(S)
        why: A transfer, which looks for a fit in spades. It says nothing about hearts.
      - id: transfer-response-diamonds
        call: 1S
        when: >
          points >= response and diamonds >= clubs and (diamonds >= 5 or diamonds == 4 and (not balanced or hcp >
          three_notrump_response.max))
        forcing: round
        alert: a transfer to diamonds
        means: response_transfer(D)
        why: A transfer, which shows diamonds. It says nothing about spades.

  - title: Accepting a transfer response
    after: 1C=ordinary (P) 1D|1H (P|X)
    if: partner.means(response_transfer(M))
    rules:
      - id: transfer-response-accept
        call: 1M
        when: length(M) == 3 and hcp <= medium + 1
        means: three_card_acceptance
        why: Accepts the transfer, which shows three {M}. With four it would raise.

  - title: After the transfer response is accepted
    if: partner.means(three_card_acceptance) and me.means(response_transfer(M)) and rho.passed
    rules:
      - id: accepted-transfer-raise
        call: 2M
        when: length(M) >= 5 and raise_points(M) in constructive_values .. limit_raise.min
        agrees: M
        why: Shows a fifth card and fair values, in case partner is strong.
      - id: accepted-transfer-spades
        call: 1S
        when: hearts == 4 and spades == 4
        forcing: round
        why: Keeps looking for a fit in a major, at the one level.
      - id: accepted-transfer-notrump
        call: 1NT
        when: length(M) == 4 and hcp in constructive_values .. one_notrump_response.max
        why: Keeps the bidding open, with only four {M}.
      - id: accepted-transfer-pass
        call: P
        when: hcp < constructive_values and raise_points(M) <= limit_raise.min
        why: Stops at the one level, with too little for game.

  - title: The transfer to hearts is answered like hearts
    after: 1C=ordinary (P) 1D=response_transfer (P)
    as_after: 1C (P) 1H (P)

  - title: The transfer to spades is answered like spades
    after: 1C=ordinary (P) 1H=response_transfer (P)
    as_after: 1C (P) 1S (P)

  - title: Opener's rebid after the transfer to diamonds
    after: 1C=ordinary (P) 1S (P|X)
    if: partner.means(response_transfer(D))
    rules:
      - id: diamond-transfer-notrump
        call: 1NT
        when: balanced and hcp <= notrump_rebid.max
        why: Limits the hand, which was outside the range for a notrump opening.
      - id: diamond-transfer-strong-notrump
        call: 2NT
        when: balanced
        why: Jumps in notrump, as the hand is too strong for the cheapest bid there.
      - id: diamond-transfer-reverse
        call: 2M
        when: length(M) >= 4 and points > medium
        prefer: lower
        forcing: round
        why: A reverse. It takes extra strength, as partner must go to the three level to return to clubs.
      - id: diamond-transfer-jump
        call: 3m
        when: length(m) >= (if m == C then 6 else 4) and points in medium + 1 .. maximum
        means: invitation
        why: Jumps in {m} with extra strength, and invites game.
      - id: diamond-transfer-raise
        call: 2D
        when: diamonds >= 4 and points <= medium
        why: Raises partner's diamonds, with a fit but too little for a jump.
      - id: diamond-transfer-clubs
        call: 2C
        when: clubs >= 5 and points <= medium
        why: Repeats the clubs, with too little for a jump.
