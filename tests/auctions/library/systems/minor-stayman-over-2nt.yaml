extends: two-over-one
conventions:
  minor-stayman-over-2nt: on
