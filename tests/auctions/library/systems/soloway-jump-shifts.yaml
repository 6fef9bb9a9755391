extends: two-over-one
conventions:
  soloway-jump-shifts: on
