extends: sayc
conventions:
  multi-2d: on
