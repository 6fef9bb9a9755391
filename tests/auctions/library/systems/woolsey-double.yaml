extends: two-over-one
conventions:
  woolsey-double: on
