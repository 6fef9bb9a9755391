extends: two-over-one
conventions:
  transfer-responses: on
