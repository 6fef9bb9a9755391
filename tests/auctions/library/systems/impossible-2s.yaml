extends: two-over-one
conventions:
  impossible-2s: on
