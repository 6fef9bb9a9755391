extends: two-over-one
conventions:
  landy: on
