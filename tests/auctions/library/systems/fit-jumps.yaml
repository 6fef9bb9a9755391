extends: two-over-one
conventions:
  fit-jumps: on
