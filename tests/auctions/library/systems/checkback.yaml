extends: two-over-one
conventions:
  checkback: on
