name: Natural responses to 1NT
description: Only Stayman applies over a 1NT opening. Transfers stay on over 2NT and over a notrump overcall.
group: Notrump
also_called: [weak takeouts]
needs: [jacoby-transfers]
comes_before: [jacoby-transfers, gerber, texas]

include:
  - chapters/natural-over-notrump

values:
  transfers_over_opening: 0
