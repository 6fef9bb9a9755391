extends: two-over-one
conventions:
  sandwich-1nt: on
