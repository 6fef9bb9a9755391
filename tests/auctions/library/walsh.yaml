# Walsh. The expected calls are model-labelled.
format: 1
system: systems/walsh.yaml
auctions:
  - title: Walsh notrump, then walsh reverse
    dealer: E
    north: Q642.K43.AQJ87.K
    south: J73.A92.96.AQJ95
    calls: P 1C P 1D P 1NT P 2S P 2NT
  - title: Walsh reverse, then walsh raise
    north: A953.AK65.Q7.987
    south: K4.QJ987.AKJT42.
    calls: 1C P 1D P 1NT P 2H P 3H P 3S
  - title: Walsh passed hand
    dealer: E
    north: A863.AK63.8.A982
    south: JT52.J87.KT93.JT
    calls: P P P 1C P 1S P 3S
  - title: Walsh major
    north: 742.Q4.AK9.AT876
    south: QJ6.KJ53.5432.Q5
    calls: 1C P 1H P 1NT
