extends: two-over-one
conventions:
  natural-notrump-responses: on
