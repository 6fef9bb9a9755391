extends: two-over-one
conventions:
  unusual-4nt: on
