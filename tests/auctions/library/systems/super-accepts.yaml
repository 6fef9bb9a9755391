extends: two-over-one
conventions:
  super-accepts: on
