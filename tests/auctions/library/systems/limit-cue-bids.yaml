extends: two-over-one
conventions:
  limit-cue-bids: on
