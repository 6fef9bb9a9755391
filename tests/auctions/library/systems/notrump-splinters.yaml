extends: two-over-one
conventions:
  notrump-splinters: on
