extends: two-over-one
conventions:
  flannery: on
