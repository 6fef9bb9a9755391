# Exclusion Blackwood. The expected calls are model-labelled.
format: 1
system: systems/exclusion.yaml
auctions:
  - title: Exclusion two, then exclusion slam
    north: AQ8532.QJ9.AJ86.
    south: 974.AK874.2.AQT9
    calls: 1S P 2H P 5C P 5S P 6H P P
  - title: Exclusion one, then exclusion slam
    dealer: E
    north: KQ64.Q852.Q6.Q73
    south: AJ853.A4.AKT542.
    calls: P 1D P 1H P 2S P 3S P 5C P 5H P 6S P P
  - title: Exclusion two and queen, then exclusion grand
    dealer: W
    north: AJ985.AJ65.KQ63.
    south: Q2.KQ932.AJ.KQJ9
    calls: P 1S P 2H P 5C P 5NT P 7H P P
  - title: The ace of the void is not counted
    south: K974.Q73.J52.A53
    calls: 1S P 2S P 5C P 5H
    from: 7
  - title: A jump to 4S past our hearts is answered as Exclusion
    south: K74.AKQ965.J6.T7
    calls: 1D 2S 3H P 4S P 5H
    from: 7
