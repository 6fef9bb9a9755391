name: The booklet's own choices
extends: sayc
conventions:
  natural-notrump-advances: on
  fourth-suit-one-round: on
  stayman-double: off
  notrump-runout: off
values:
  transfers_over_level: 1
  negative_double_level: 2
