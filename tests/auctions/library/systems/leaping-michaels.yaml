extends: two-over-one
conventions:
  leaping-michaels: on
