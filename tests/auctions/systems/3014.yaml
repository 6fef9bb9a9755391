extends: two-over-one
conventions:
  key-card-3014: on
