extends: two-over-one
conventions:
  kickback: on
