extends: two-over-one
conventions:
  bergen-raises: on
