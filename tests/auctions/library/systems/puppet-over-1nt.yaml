extends: two-over-one
conventions:
  puppet-over-1nt: on
