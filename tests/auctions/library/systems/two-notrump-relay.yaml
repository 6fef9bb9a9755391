extends: two-over-one
conventions:
  two-notrump-relay: on
