name: Hand revaluation
description: >
  A hand is revalued for its fit, shortness and honours as the auction goes on, in place of counting plain
  points.
group: Hand valuation
also_called: [support points, dummy points]

# The counts themselves are in chapters/hand-valuation, and each term that they change says so.
values:
  fine_counts: 1
  invitation_margin: 1
  suit_slam: small_slam - 1
  suit_grand: grand_slam - 1
  perfect_fit: 1
  ruffing_trick: 0               # playing points count short suits already
