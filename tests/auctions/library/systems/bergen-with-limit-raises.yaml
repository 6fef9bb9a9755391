extends: two-over-one
conventions:
  bergen-with-limit-raises: on
