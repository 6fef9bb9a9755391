extends: two-over-one
conventions:
  crosswood: on
