extends: two-over-one
conventions:
  pick-a-slam: on
