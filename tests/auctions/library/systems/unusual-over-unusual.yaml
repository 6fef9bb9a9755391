extends: two-over-one
conventions:
  unusual-over-unusual: on
