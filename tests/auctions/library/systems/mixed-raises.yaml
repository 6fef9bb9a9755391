extends: two-over-one
conventions:
  mixed-raises: on
