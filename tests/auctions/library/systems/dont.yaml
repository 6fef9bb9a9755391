extends: two-over-one
conventions:
  dont: on
