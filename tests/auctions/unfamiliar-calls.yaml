# Partner makes a call that the system does not, but that many pairs do. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: A minimum returns to its major over a jump that may be a raise
    north: KJ765.62.AT62.A6
    calls: 1S P 3D P 3S
    from: 5
  - title: A good hand bids game over it
    north: AKT85.T3.AK.K932
    calls: 1S P 3D P 4S
    from: 5
  - title: Three of our major accepts the invitation
    south: QJ43.986.AJ.K764
    calls: 1D P 1S P 1NT P 2NT P 3S P 3NT
    from: 11
  - title: A leap to five of a new suit is no place to play
    south: Q6432.65.Q5.AKJT
    calls: 1H P 2C P 2H P 3H P 5D P 5H
    from: 11
  - title: A redouble of 1NT in the pass-out seat asks for a rescue
    south: 743.T72.QJ8.T532
    calls: 1NT X P P XX P 2C
    from: 7
  - title: 4NT asks for key cards after a redoubled splinter
    south: KQ932.K54.J6.A53
    calls: 1H P 1S P 4C X XX P 4NT P 5S
    from: 11
  - title: Five of our minor is a control once a major is agreed
    north: AQ96.3.AQT762.K7
    calls: 1D P 1S P 4S P 5D P 5S
    from: 9
  - title: A jump past 3NT in our minor is forcing
    north: A54.KJ52.AT.6432
    calls: 1C P 2C P 2NT P 4C P 5C
    from: 9
  - title: A jump over Drury is forcing
    north: A92.JT83.Q765.A8
    calls: P P 1S P 2C P 3S P 4C
    from: 9
  - title: A redouble by opener does not excuse a hand from answering the double
    east: KQ.JT5.986.J8763
    calls: 1D P 1S X XX 2C
    from: 6
  - title: 2NT after a raise is a try, which a maximum accepts
    south: K74.Q983.AJ85.32
    calls: 1H P 2H P 2NT P 4H
    from: 7
  - title: A minimum declines that try
    south: 874.Q98.KJ85.732
    calls: 1H P 2H P 2NT P 3H
    from: 7
  - title: A jump in their suit is a raise, and is not passed
    north: AQ974.Q9.KJ8.732
    calls: 1S 2H 4H P 4S
    from: 5
  - title: 2NT in answer to a transfer shows a fit
    south: K9742.93.J84.732
    calls: 1NT P 2H P 2NT P 3S
    from: 7
  - title: 5NT in answer to 4NT shows a void, and is not passed
    north: AK974.A9.KQJ8.A3
    calls: 1S P 3S P 4NT P 5NT P 6S
    from: 9
  - title: A passed hand's 1NT between two bidders shows the other suits
    south: 83.J65.QT72.K843
    calls: P 1C P 1H 1NT P 2D
    from: 7
  - title: Opener's new major over 2NT is not passed
    south: AK92.K2.Q87.T963
    calls: 1D 1S 2NT P 3H P 3NT
    from: 7
  - title: All five key cards bid the slam, though partner's answer makes six
    north: A62.AQ.AKQT3.A32
    calls: 2C P 2NT P 3D P 4D P 4NT P 5C P 6D
    from: 13
  - title: Four key cards bid the slam over an answer of two
    north: A2.AKJ32.AK3.KQ2
    calls: 2C P 2D P 2H P 3H P 4NT P 5H P 6H
    from: 13
