extends: two-over-one
conventions:
  weak-jump-shifts: on
