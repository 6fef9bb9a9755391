extends: two-over-one
conventions:
  jump-cue-bids: on
