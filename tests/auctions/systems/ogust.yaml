extends: sayc
conventions:
  ogust: on
