extends: two-over-one
conventions:
  gambling-3nt: on
