extends: two-over-one
conventions:
  two-way-drury: on
