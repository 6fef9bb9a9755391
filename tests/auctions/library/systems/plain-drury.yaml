extends: two-over-one
conventions:
  plain-drury: on
