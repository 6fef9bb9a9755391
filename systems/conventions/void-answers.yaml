name: Void answers to 4NT
description: >
  With a useful void, the answer to the key-card ask is 5NT with two key cards, and six of the void with one or three.
group: Slams
needs: [roman-key-card]

meanings:
  void_shown: Has a useful void.

terms:
  useful_void(suit):
    is: length(suit) == 0 and not partner.bid(suit)
    say: a void in {suit}
    explain: A void in a suit that partner has not bid.
  void_to_spare(trumps):
    is: our_keycards(trumps) == 5 and every(s where partner.length(s).max == 0, not ace(s))
    explain: We hold every key card, and no ace is known to be wasted opposite partner's void.

situations:
  - title: Showing a void with the key cards
    if: partner.means(keycard_ask) and partner.named(NT) and contract.strain(NT) and agreed(x) and rho.passed
    rules:
      - id: void-with-two
        call: 5NT
        when: keycards(x) == 2 and some(s, useful_void(s))
        forcing: round
        alert: two key cards and a void
        means: void_shown
        why: Answers the key-card ask with a jump, to show a void as well.
      - id: void-with-odd
        call: 6y
        if: y < x
        when: keycards(x) in (1, 3) and useful_void(y) and length(x) >= 4
        forcing: round
        alert: one or three key cards and this void
        means: void_shown
        why: Answers the key-card ask with a jump in the void.
      - id: void-above-trumps
        call: 6x
        when: keycards(x) in (1, 3) and some(s where s > x, useful_void(s)) and length(x) >= 4
        alert: one or three key cards and a higher void
        passable: in trumps
        means: void_shown
        why: Answers the key-card ask with a jump in trumps, as the void ranks above them.

  - title: After a void answer
    if: partner.means(void_shown) and agreed(x) and not contract.theirs
    complete: yes
    rules:
      - id: void-grand
        call: 7x
        when: >
          our_keycards(x) + count(s where partner.length(s).max == 0, not ace(s)) == 5 and trump_queen(x)
          and (void_to_spare(x) or grand_values(x))
        why: Bids the grand slam, as no key card that matters is missing.
      - id: void-slam
        call: 6x
        why: Settles for the small slam.
      - id: void-stay
        call: P
        why: Settles for the small slam.
