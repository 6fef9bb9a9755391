extends: two-over-one
conventions:
  weak-jumps-in-competition: on
