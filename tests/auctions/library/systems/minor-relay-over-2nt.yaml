extends: two-over-one
conventions:
  minor-relay-over-2nt: on
