extends: two-over-one
conventions:
  maximal-doubles: on
