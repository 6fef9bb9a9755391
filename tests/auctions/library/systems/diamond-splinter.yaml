extends: two-over-one
conventions:
  diamond-splinter: on
