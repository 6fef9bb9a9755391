extends: two-over-one
conventions:
  raises-after-double: on
