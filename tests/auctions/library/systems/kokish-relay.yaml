extends: two-over-one
conventions:
  kokish-relay: on
