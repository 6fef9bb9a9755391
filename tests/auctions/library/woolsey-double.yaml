# Woolsey double. The expected calls are model-labelled.
format: 1
system: systems/woolsey-double.yaml
auctions:
  - title: Woolsey major ask, then woolsey major
    north: J972.J763.T4.Q43
    south: AK53.A.J9832.972
    calls: P 1NT X P 2D P 2S P P
  - title: Woolsey minor, then pass the guess
    dealer: E
    north: AKJ3.7.J85.QJ942
    south: 984.T9862.AQ73.3
    calls: 1NT P P X P 2C P P P
  - title: Correct the guess, then accept the correction
    dealer: E
    north: A43.Q874.Q9643.J
    south: QJ2.T6.J8.AQ8632
    calls: P P 1NT X P 2C P 2D P P P
  - title: Woolsey double, then woolsey own major
    dealer: W
    north: AQ92.93.AJ643.72
    south: 8.AJ7642.752.Q43
    calls: 1NT X P 2H P P
  - title: One major relay, then pass the guess
    dealer: E
    north: QT8.KQ3.JT32.A93
    south: K4.987654.Q8.K74
    calls: P P 1NT P P 2D P 2H P P P
