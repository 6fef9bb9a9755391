extends: two-over-one
conventions:
  semi-forcing-notrump: on
