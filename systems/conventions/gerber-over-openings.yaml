name: Gerber only over notrump openings
description: 4♣ asks for aces only straight after an opening bid of 1NT or 2NT.
group: Slams
needs: [gerber]

changes:
  - replace: gerber
    if: partner.bid_first(NT)
  - remove: gerber-with-major
