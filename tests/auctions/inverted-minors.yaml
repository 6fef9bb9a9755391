# Inverted minor raises. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: Two minimums stop in 2NT
    north: KJ4.QT7.AJ84.Q52
    south: A5.J62.KQ752.J63
    calls: 1D P 2D P 2NT P P
  - title: Stoppers lead to 3NT
    north: 8.AK73.AQJ84.Q52
    south: KQ5.62.K9752.K63
    calls: 1D P 2D P 2H P 3NT P P
  - title: An open suit keeps us out of 3NT
    north: 84.AK7.AQJ843.75
    south: J5.Q62.K9752.AQ3
    calls: 1D P 2D P 2H P 3C P 3D P 5D P P
  - title: An unbalanced minimum
    north: 8.K72.AQJ843.Q52
    calls: 1D P 2D P 3D
  - title: A strong balanced opener
    north: AQ4.KJ7.AJ84.K52
    calls: 1D P 2D P 3NT
  - title: The jump raise is weak
    north: KJ4.QT7.AJ84.Q52
    south: 5.862.KQ752.J863
    calls: 1D P 3D P P
  - title: Their double of the raise changes nothing
    north: 8.K72.AQJ843.Q52
    calls: 1D P 2D X 3D
  - title: Over an overcall the single raise is weak
    south: 953.86.KQ752.Q63
    calls: 1D 1S 2D
