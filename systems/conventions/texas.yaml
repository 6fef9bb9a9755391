name: Texas transfers
description: Over 1NT or 2NT, 4♦ and 4♥ are transfers to game in a six-card major.
group: Notrump
comes_before: [jacoby-transfers, lebensohl]

meanings:
  texas: Asks partner to bid game in the next suit.

terms:
  texas_hand(suit):
    is: >
      length(suit) >= 6 and together(suit) >= game and (points + partner.hcp.high < small_slam or points
      + partner.hcp.low >= small_slam)
    explain: A hand that only wants to invite a slam goes more slowly. One that will ask for aces may start here.

situations:
  - title: Texas transfers
    after: [1NT (P|X|2x|3C), 2NT (P|X|3C)]
    if: not natural_over_opening
    rules:
      - id: texas-to-spades
        call: 4H
        if: not theirs(S)
        when: texas_hand(S) and spades >= hearts
        forcing: round
        alert: a Texas transfer to spades
        means: texas
        agrees: S
        why: A Texas transfer, so that the notrump bidder plays the game in spades.
      - id: texas-to-hearts
        call: 4D
        if: not theirs(H)
        when: texas_hand(H)
        forcing: round
        alert: a Texas transfer to hearts
        means: texas
        agrees: H
        why: A Texas transfer, so that the notrump bidder plays the game in hearts.

  - title: Texas after Stayman
    after: [1NT (P) 2C (P|X) 2D (P), 2NT (P) 3C (P|X) 3D (P)]
    if: after_stayman
    rules:
      - id: delayed-texas
        call: 4x
        if: step(x) + 1 == step(M)
        when: texas_hand(M)
        forcing: round
        alert: a Texas transfer to {M}
        means: texas
        agrees: M
        why: A Texas transfer, now that Stayman has found no fit in the other major.

  - title: Answering a Texas transfer
    if: partner.means(texas)
    rules:
      - id: texas-accept
        call: 4M
        if: agreed(M)
        why: Accepts the transfer, as partner asked.
      - id: texas-double
        call: X
        if: contract.strain(x)
        when: trump_tricks(x) >= 2
        means: penalty
        why: A penalty double, as they have taken away our game and this hand has tricks in their trumps.
      - id: texas-wait
        call: P
        if: contract.theirs
        why: They have taken away our game, so leaves the decision to partner.
