extends: two-over-one
conventions:
  king-count: on
