extends: two-over-one
conventions:
  unusual-1nt: on
