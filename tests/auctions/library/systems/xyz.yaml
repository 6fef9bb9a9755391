extends: two-over-one
conventions:
  xyz: on
