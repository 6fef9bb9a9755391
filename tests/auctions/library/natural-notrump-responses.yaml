# Natural responses to 1NT. The expected calls are model-labelled.
format: 1
system: systems/natural-notrump-responses.yaml
auctions:
  - title: Two of a major is to play
    north: AQ4.KJ3.K964.QJ5
    south: J8652.74.J32.862
    calls: 1NT P 2S P P
  - title: Three of a major offers a choice of games
    north: AQ4.KJ3.K964.QJ5
    south: KJ652.A4.Q32.862
    calls: 1NT P 3S P 4S
  - title: Transfers stay on over 2NT
    north: AQ4.KJ3.AK96.QJ5
    south: J8652.74.J32.862
    calls: 2NT P 3H P 3S P P
