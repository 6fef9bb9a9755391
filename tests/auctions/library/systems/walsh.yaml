extends: two-over-one
conventions:
  walsh: on
