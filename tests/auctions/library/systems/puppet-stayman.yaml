extends: two-over-one
conventions:
  puppet-stayman: on
