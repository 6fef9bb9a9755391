extends: two-over-one
conventions:
  notrump-takeout-doubles: on
