extends: two-over-one
conventions:
  two-way-new-minor: on
