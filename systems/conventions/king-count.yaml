name: 5NT for the number of kings
description: After the key-card ask, 5NT is answered with the number of side kings, and not by naming one.
group: Slams
needs: [roman-key-card]

meanings:
  kings_counted: Shows the number of side kings, in steps from clubs.

terms:
  side_kings(trumps):
    is: kings - king(trumps)
    say: side kings
    explain: The kings outside trumps.

situations:
  - title: Counting side kings
    if: partner.means(side_king_ask) and agreed(x) and contract.strain(NT) and not contract.theirs
    complete: yes
    rules:
      - id: king-count-grand
        call: 7x
        when: side_kings(x) > step(x) and side_kings(x) >= 2
        why: Bids the grand slam, with too many kings to show below six {x}.
      - id: king-count
        call: 6y
        if: y < x
        when: side_kings(x) == step(y)
        forcing: round
        alert: the number of side kings
        means: kings_counted
        why: Answers the king ask by steps. It says nothing about {y}.
      - id: king-count-in-trumps
        call: 6x
        means: kings_counted
        why: Answers the king ask by steps. As this is our trump suit, partner may pass.

  - title: After the count of side kings
    if: partner.means(kings_counted) and agreed(x) and contract.strain(y) and contract.ours
    rules:
      - id: king-count-enough
        call: 7x
        when: side_kings(x) + step(y) == 3 or side_kings(x) + step(y) == 2 and nearly_grand(x)
        why: Bids the grand slam, as we hold every key card, and kings or shape enough for thirteen tricks.

changes:
  - replace: keycard-king-ask
    alert: asking for the number of side kings
    why: Asks how many side kings partner has, with a grand slam in mind. It promises that no key card is missing.

natural:
  - id: natural-king-count-ask
    call: 5NT
    if: me.meant(keycard_ask) and agreed(x)
    forcing: round
    alert: asking for the number of side kings
    means: side_king_ask
    why: Taken as asking how many side kings partner has.
