# Meckwell. The expected calls are model-labelled.
format: 1
system: systems/meckwell.yaml
auctions:
  - title: Meckwell minors, then both minors choice
    dealer: E
    north: J8432.A95.KJ.Q42
    south: .QT3.T8765.AT763
    calls: P P 1NT P P 2NT P 3C P P
  - title: Meckwell two suits, then meckwell stay
    dealer: E
    north: 76.98.63.KQ98743
    south: AT954.AT2.KJT2.5
    calls: 1NT 2D P P P
  - title: Meckwell find major, then pass the guess
    dealer: E
    north: A8.KJT5.JT532.AJ
    south: J96.96432.A7.K94
    calls: P P 1NT 2D P 2H P P P
  - title: Meckwell majors, then accept the correction
    dealer: E
    north: J63.52.Q9542.843
    south: Q872.AKQ98.3.QJ9
    calls: 1NT X P 2C P 2H P P P
