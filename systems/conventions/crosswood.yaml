name: Crosswood
description: With a minor agreed, four of the other minor asks for key cards.
group: Slams
needs: [roman-key-card]

changes:
  - before: grand-slam-notrump
    id: crosswood
    call: 4om
    if: may_ask(m) and raised(m) and not we.bid(om)
    when: ready_to_ask(m) and keycards(m) >= 1
    forcing: round
    alert: Crosswood, asking for key cards
    means: keycard_ask
    agrees: m
    why: Crosswood, which asks for the aces and the king of {m} on the way to a slam.
