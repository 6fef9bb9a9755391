extends: two-over-one
conventions:
  exclusion: on
