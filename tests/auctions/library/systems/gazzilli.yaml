extends: two-over-one
conventions:
  gazzilli: on
