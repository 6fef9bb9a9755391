extends: two-over-one
conventions:
  minor-suit-stayman: on
