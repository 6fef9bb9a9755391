extends: sayc
conventions:
  fourth-suit-one-round: on
