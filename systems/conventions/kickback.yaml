name: Kickback
description: The key-card ask is the bid just above four of the agreed suit, which leaves room for every answer.
group: Slams
also_called: [Redwood]
needs: [roman-key-card]
replaces: [crosswood]

terms:
  kicks_back(trumps, suit):
    is: >
      raised(trumps) and suit > trumps and count(s where s > trumps and s < suit) == 0 and not we.bid(suit)
      and cheapest(suit) <= 4
    explain: The trumps are agreed, and four of the next suit up cannot be natural.

situations:
  - title: The king ask after Kickback
    if: me.means(keycard_ask) and not me.named(NT) and agreed(x) and answered_in_steps and not contract.theirs
    rules:
      - id: kickback-king-ask
        call: 5y
        if: step(y) == step(x) + 1 and contract.level == 4
        when: no_loser_on_top(x) and grand_interest(x) and not grand_values(x)
        forcing: round
        alert: asking for a side king
        means: side_king_ask
        why: Asks for a side king, with a grand slam in mind. It promises that no key card is missing.

changes:
  - before: grand-slam-notrump
    id: kickback
    call: 4y
    if: may_ask(x) and kicks_back(x, y)
    when: ready_to_ask(x) and keycards(x) >= 1
    forcing: round
    alert: Kickback, asking for key cards
    means: keycard_ask
    agrees: x
    why: Kickback, which asks for the aces and the king of {x} on the way to a slam.
