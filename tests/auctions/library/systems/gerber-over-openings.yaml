extends: two-over-one
conventions:
  gerber-over-openings: on
