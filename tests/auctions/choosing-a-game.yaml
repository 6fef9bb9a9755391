# Notrump or a minor, and hands at the very top of their range. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: sayc
auctions:
  - title: Stoppers are shown on the way to 3NT
    north: 84.AQ5.AKJ73.862
    south: AQ5.73.QT842.KT5
    calls: 1D P 3D P 3H P 3NT P P
  - title: With a suit open, notrump is avoided
    north: 84.AQ5.AKJ73.862
    south: 975.K3.QT842.AQ5
    calls: 1D P 3D P 3H P 4D
  - title: A void pulls 3NT to the minor
    north: .Q85.AQJ73.QJ962
    calls: 1D P 2NT P 3C P 3NT P 5C
  - title: A seven-card major pulls 3NT
    east: Q2.AQJ9653.4.Q63
    calls: 2S 3H P 3NT P 4H
  - title: With the fourth suit unstopped, responder supports a minor
    south: AQ74.832.KJ4.K85
    calls: 1D P 1S P 2C P 2H P 3D P 4D
  - title: A huge hand with a long major bids game, not an invitation
    north: K2.AKJT742.AQ.K5
    calls: 1H P 1S P 4H
  - title: A good six-card suit comes before preference
    south: T2.AQ7653.54.872
    calls: 1S P 1NT P 2D P 2H
  - title: Thirteen tricks in one hand
    north: AKQJT98765432...
    calls: 7S
  - title: Twelve tricks in one hand
    north: AKQJT987654.2..A
    calls: 6S
