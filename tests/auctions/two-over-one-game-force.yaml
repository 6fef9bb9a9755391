# The two-over-one game force. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: Responder sets trumps at the two level
    north: AQ863.KJ72.84.Q5
    south: KJ4.A5.K72.AJ963
    calls: 1S P 2C P 2H P 2S P 4S
  - title: Opener raises hearts without jumping
    north: AK863.KJ7.A842.5
    south: Q4.AQ865.K7.Q963
    calls: 1S P 2H P 3H
  - title: A balanced minimum with stoppers
    north: KQ863.KJ7.A84.95
    south: A4.Q65.K72.AQ863
    calls: 1S P 2C P 2NT P 3NT P P
  - title: A waiting rebid of five cards
    north: AKQ63.874.A84.95
    calls: 1S P 2C P 2S
  - title: A solid suit sets trumps
    north: AKQJ63.K74.A8.95
    calls: 1S P 2C P 3S
  - title: A second suit at the three level takes extras
    north: AKJ63.K7.84.AQJ5
    calls: 1S P 2D P 3C
  - title: A minimum does not go to the three level
    north: AQJ63.87.84.AQ95
    calls: 1S P 2D P 2S
  - title: Responder's 2NT is forcing
    north: AQ8632.K7.K84.95
    south: J4.AQ5.Q97.KQ863
    calls: 1S P 2C P 2S P 2NT P 4S
  - title: Eleven points are too few
    south: K4.Q65.972.AQ863
    calls: 1S P 1NT
  - title: Long clubs invite over diamonds
    south: K4.Q65.72.AQT863
    calls: 1D P 3C
  - title: Over an overcall it is not a game force
    north: AQ863.K72.84.K95
    south: 4.Q65.K72.AQJ863
    calls: 1S 2D 3C
  - title: Their double changes nothing
    north: AQ863.KJ72.84.Q5
    calls: 1S P 2C X 2H
  - title: A forcing pass over their bid
    north: AQ863.KJ7.84.Q52
    calls: 1S P 2C 2D P
  - title: A penalty double of their bid
    north: AQ863.K7.KJT8.52
    calls: 1S P 2C 2D X
  - title: A jump to three hearts invites
    north: AQ986.Q32.4.AQ75
    south: 54.AKJ987.T92.J6
    calls: 1S P 3H P 4H
  - title: A minimum does not reverse into spades
    north: Q983.KJ842.A.Q74
    calls: 1H P 2C P 2H
    from: 5
