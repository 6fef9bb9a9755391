extends: two-over-one
conventions:
  meckwell: on
