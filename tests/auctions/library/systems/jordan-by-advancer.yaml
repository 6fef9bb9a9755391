extends: two-over-one
conventions:
  jordan-by-advancer: on
