description: Only Stayman applies after our 1NT overcall, and every other suit is natural.
group: Notrump
comes_before: [jacoby-transfers, stayman, gerber, texas]

include:
  - chapters/natural-over-notrump

terms:
  transfers_apply:
    is: (not they.opened or partner.level > 1) and not natural_over_opening
    explain: Partner's notrump is answered with transfers. The convention natural-notrump-advances narrows this.
