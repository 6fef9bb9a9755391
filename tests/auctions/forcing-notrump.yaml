# The forcing 1NT. The expected calls are model-labelled.
format: 1
system: two-over-one
auctions:
  - title: Opener rebids a three-card minor, and responder gives preference
    north: AQ863.K72.84.KJ5
    south: K4.Q865.Q972.863
    calls: 1S P 1NT P 2C P 2S P P
  - title: A limit raise with three trumps
    north: AQ863.K72.84.KJ5
    south: K74.A865.K972.73
    calls: 1S P 1NT P 2C P 3S
  - title: An invitation in notrump
    north: AQ863.K72.84.KJ5
    south: K4.AJ65.K972.863
    calls: 1S P 1NT P 2C P 2NT P P
  - title: A weak hand with a long suit
    north: AQ863.K2.K84.J52
    south: T2.AQ7653.53.873
    calls: 1S P 1NT P 2C P 2H P P
  - title: A fit for opener's hearts
    north: AQ863.KJ72.84.K5
    south: 74.AQ65.K972.983
    calls: 1S P 1NT P 2H P 3H
  - title: Four spades and five hearts
    north: KJ63.AQ872.84.K5
    calls: 1H P 1NT P 2C
  - title: A strong balanced opener
    north: AQ863.KQ2.A4.KJ5
    calls: 1S P 1NT P 2NT
  - title: A passed hand's 1NT may be passed
    south: AQ863.K72.84.KJ5
    calls: P P 1S P 1NT P P
  - title: Their double frees a balanced minimum
    north: AQ863.K72.84.KJ5
    calls: 1S P 1NT X P
  - title: Their overcall frees opener too
    north: AQ863.K72.84.KJ5
    calls: 1S P 1NT 2D P
  - title: Over an overcall 1NT is natural
    north: K72.AQ863.84.KJ5
    calls: 1H 1S 1NT P P
