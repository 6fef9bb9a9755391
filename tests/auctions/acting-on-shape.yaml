# Shape makes up for high cards, and a flat hand holds back. The expected calls are model-labelled.
format: 1
system: sayc
auctions:
  - title: One honour will do for a weak two with a singleton
    north: J98754.AT6.3.642
    calls: 2S
  - title: A suit with no honour is no weak two
    north: QJ7.A42.976432.J
    calls: P
  - title: With both sides vulnerable, a singleton makes up for a poor seven-card suit
    vul: All
    north: A75.JT96432..764
    calls: 3H
  - title: A weak jump overcall may rest on shape
    east: Q97632.3.952.A76
    calls: 1H 2S
  - title: A six-card suit and a void come in between two bidders
    west: J96543..Q74.AQ42
    calls: 1H P 2C 2S
  - title: The hand that is short in their suit overcalls a pre-empt light
    east: 8.AQ754.QT82.KT5
    calls: 2S 3H
  - title: So does a six-card minor
    east: 2.KJT8.QJT942.A6
    calls: 2S 3D
  - title: Three small cards in their suit do not bar a sound double
    east: 972.J54.AT3.AKQ5
    calls: 2S X
  - title: A flat hand with half the points competes for partner's weak two
    south: KJT.K42.K53.KT72
    calls: 2H 2S 3H
  - title: A cue bid of their weak two is a good raise
    west: KT87.K52.AT94.A7
    calls: 2H 2S P 3H
  - title: A plain eleven bids 1NT over an overcall
    south: QJ64.752.J8.AK54
    calls: 1D 1S 1NT
  - title: Nine trumps and a void in their suit bid on
    south: QT8754.K32..AK92
    calls: 1S 3D 3S 5D P P 5S
    from: 7
  - title: A long suit runs when they pass a double of partner's overcall
    west: Q64..QT76543.A85
    calls: 1C 1H P P X P P 2D
    from: 8
  - title: A long major comes before 3NT facing a double
    west: .KQT9762.A65.A85
    calls: 3C X P 6H
  - title: Opener prefers the major that partner transferred to
    north: AKQ9.QJ.JT65.AKQ
    calls: 2C P 2D P 2NT P 3H P 3S P 4H P 4S
    from: 13
  - title: A king and nineteen points raise opener's six-card suit to a slam
    south: K.AK98.A743.AJ86
    calls: 1S P 2C P 2S P 3NT P 4S P 6S
    from: 11
  - title: The 2NT bidder doubles when they bid on
    south: Q82.K84.KT4.KJ32
    calls: 1D 1H 2NT 3H P P X
    from: 7
  - title: Five of their trumps and an opening bid leave a takeout double in at the one level
    west: Q32.AT975.KQ9.74
    calls: 1H X P P
    from: 4
  - title: Four trumps and an ace bid on over their game when partner has pre-empted
    south: T7.AT98.QJT7.T43
    calls: 3D 4S 5D
    from: 3
