# Acol: the weak notrump and four-card majors. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: acol
auctions:
  - title: The weak notrump
    north: AQ9.KJ9.Q852.863
    south: K43.A87.J76.Q954
    calls: 1NT P P
  - title: Game needs more facing a weak notrump
    north: AQ4.KJ3.Q543.986
    south: KJ9.AQ9.K76.Q542
    calls: 1NT P 3NT P P
  - title: A strong notrump opens a four-card major
    north: AQ5.KJ96.A97.Q97
    south: KJ73.82.KQ4.J543
    calls: 1H P 1S P 1NT P 3NT P P
  - title: Hearts before spades
    north: AQ75.KJ53.A4.Q52
    calls: 1H
  - title: A raise shows four trumps
    south: K854.Q42.Q94.J98
    calls: 1S P 2S
  - title: Three trumps in a flat hand bid 1NT
    south: K84.Q93.Q64.J875
    calls: 1S P 1NT
  - title: A three-suiter opens a minor
    north: AQ53.KJ54.K952.9
    calls: 1D
