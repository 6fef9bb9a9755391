extends: two-over-one
conventions:
  reverse-bergen: on
