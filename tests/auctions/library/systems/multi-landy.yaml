extends: two-over-one
conventions:
  multi-landy: on
