# Minor-suit Stayman. The expected calls are model-labelled.
format: 1
system: systems/minor-suit-stayman.yaml
auctions:
  - title: Minor stayman shortness, then minor stayman notrump
    north: K8.KQJ98.AQ2.J62
    south: 974.6.JT985.AKQ7
    calls: 1NT P 2S P 2NT P 3H P 3NT P P
  - title: Minor stayman shortness, then minor stayman suit
    dealer: W
    north: KQ.Q5.J863.AKJ98
    south: A76.3.KQ942.QT42
    calls: P 1NT P 2S P 3C P 3H P 4C P 5C
