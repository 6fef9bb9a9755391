name: Kokish relay
description: After 2♣ and 2♦, 2♥ shows hearts or a balanced hand with enough for game, and asks partner to bid 2♠.
group: Notrump
also_called: [Birthright]
replaces: [strong-three-notrump]
comes_before: [second-negative]

meanings:
  kokish: Shows hearts, or a balanced hand with enough for game.

situations:
  - title: The Kokish relay
    after: 2C=artificial (P) 2D (P|X)
    rules:
      - id: kokish-balanced
        call: 2H
        when: (balanced or longest == 4) and hcp in game .. ample_game
        forcing: game
        alert: hearts, or a very strong balanced hand
        means: kokish
        why: The Kokish relay, which asks for 2♠. This hand will bid notrump next.
      - id: kokish-hearts
        call: 2H
        when: hearts >= 5 and hearts >= longest and hearts > spades and not balanced
        joins: kokish-balanced
        why: The Kokish relay, which asks for 2♠. This hand will show its hearts next.

  - title: Answering the Kokish relay
    if: partner.means(kokish) and not contract.theirs
    complete: yes
    rules:
      - id: kokish-relay
        call: 2S
        forcing: round
        alert: the relay
        why: Bids 2♠ as asked, to hear which hand partner has.

  - title: After the Kokish relay
    if: me.means(kokish) and contract.ours
    complete: yes
    rules:
      - id: kokish-notrump
        call: 2NT
        when: (balanced or longest == 4) and hcp in game .. ample_game
        forcing: game
        why: Describes a notrump hand with enough for game, and leaves room for Stayman and transfers.
      - id: kokish-second-suit
        call: 3x
        if: x != H
        when: length(x) >= 4 and hearts >= 5
        prefer: longest
        why: Names a second suit, and confirms that the relay was made with hearts.
      - id: kokish-long-hearts
        call: 3H
        when: hearts >= 5
        why: Confirms that the relay was made with hearts.
      - id: kokish-no-suit
        call: 3NT
        why: Bids game in notrump on this hand's own strength.

  - title: Notrump after the Kokish relay is answered like the opening
    after: 2C=artificial (P) 2D (P|X) 2H=kokish (P|X) 2S (P|X) 2NT (P)
    as_after: 2NT (P)

changes:
  - remove: 2c-rebid-3nt
