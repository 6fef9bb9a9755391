extends: two-over-one
conventions:
  four-notrump-opening: on
