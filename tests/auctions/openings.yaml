# Opening bids. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: standard
auctions:
  - title: A balanced 15-17 opens 1NT
    north: AQ2.KJ8.A983.Q54
    calls: 1NT
  - title: 1NT comes before a five-card major
    north: AQ972.KJ9.A9.Q72
    calls: 1NT
  - title: A balanced 14 opens a suit
    north: AQ8.KJ9.A432.753
    calls: 1D
  - title: A balanced 18 opens a suit
    north: AQ5.KJ6.AJ5.K962
    calls: 1C
  - title: A balanced 20-21 opens 2NT
    north: AQ4.KJ9.AK64.K98
    calls: 2NT
  - title: 22 points open 2C
    north: AKQ875.AK9.AJ6.6
    calls: 2C
  - title: A balanced 23 opens 2C
    north: AK7.AQ6.KQ74.AJ3
    calls: 2C
  - title: Length points make an opening
    north: AQ653.K92.Q72.85
    calls: 1S
  - title: A flat 11 passes
    north: AQ96.K97.Q73.762
    calls: P
  - title: Shape cannot replace ten high-card points
    north: K96542.AQ842.9.9
    calls: P
  - title: The higher of two five-card suits
    north: AQ653.KQ986.K8.2
    calls: 1S
  - title: A six-card minor before a five-card major
    north: AQ982.4.2.AK9642
    calls: 1C
  - title: A four-card major is not opened
    north: AK32.KQ74.95.Q72
    calls: 1C
  - title: Four-four in the minors opens 1D
    north: A43.98.KQ43.KJ92
    calls: 1D
  - title: Three-three in the minors opens 1C
    north: AQ92.K43.Q98.K32
    calls: 1C
  - title: The much better minor
    north: A432.Q86.AKJ.975
    calls: 1D
  - title: A weak two in spades
    north: KQJ953.42.Q92.92
    calls: 2S
  - title: A weak two in diamonds
    north: 72.984.AQJ854.85
    calls: 2D
  - title: There is no weak two in clubs
    north: 65.864.73.AQJ743
    calls: P
  - title: No weak two with a four-card major beside it
    north: Q985.KQJ542.2.93
    calls: P
  - title: No weak two on a poor suit
    north: J85432.K6.K98.52
    calls: P
  - title: A pre-empt comes before one of a suit
    north: AKQ943.84.J83.83
    calls: 2S
  - title: A seven-card suit pre-empts at the three level
    north: 6.84.985.KQJ8642
    calls: 3C
  - title: An eight-card suit goes to four
    north: 5.KQJ97654.85.32
    calls: 4H
  - title: No pre-empt in fourth seat
    west: KQJ875.73.Q83.42
    calls: P P P P
