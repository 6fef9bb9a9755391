extends: two-over-one
conventions:
  two-way-game-tries: on
