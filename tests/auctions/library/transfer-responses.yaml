# Transfer responses to 1♣. The expected calls are model-labelled.
format: 1
system: systems/transfer-responses.yaml
auctions:
  - title: Transfer response hearts, then transfer response accept
    dealer: W
    north: A954.A63.T7.AT64
    south: Q8.KJ975.AKQJ3.7
    calls: P 1C P 1D P 1H P 4H
  - title: Transfer response spades, then transfer response accept
    dealer: E
    north: 9873.A86.J8.AKT9
    south: AT6.K2.AQ4.76432
    calls: P 1C P 1H P 1S P 3NT
  - title: Transfer response accept, then accepted transfer raise
    dealer: E
    north: QJ3.Q532.A82.A76
    south: AT864.KJT8.74.94
    calls: P P P 1C P 1H P 1S P 2S P P
  - title: Transfer response accept, then accepted transfer notrump
    dealer: S
    north: 96.AKT.QJ.KQJ943
    south: K54.Q543.9864.A7
    calls: P P 1C P 1D P 1H P 1NT P 3NT
  - title: Four trumps raise
    north: K943.Q3.AJ5.K853
    calls: 1C P 1H P 2S
  - title: Two cards rebid notrump
    north: K9.Q743.AJ5.K853
    calls: 1C P 1H P 1NT
  - title: A support double after the transfer
    north: K94.Q73.AJ5.K853
    calls: 1C P 1H 2D X
