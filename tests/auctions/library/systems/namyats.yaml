extends: two-over-one
conventions:
  namyats: on
