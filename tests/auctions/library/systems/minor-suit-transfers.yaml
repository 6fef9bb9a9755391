extends: two-over-one
conventions:
  minor-suit-transfers: on
