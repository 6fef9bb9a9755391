extends: two-over-one
conventions:
  specific-kings: on
