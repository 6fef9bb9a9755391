extends: sayc
conventions:
  off-shape-notrump: on
