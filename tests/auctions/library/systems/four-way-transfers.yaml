extends: two-over-one
conventions:
  four-way-transfers: on
