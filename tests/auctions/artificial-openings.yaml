# Defending against artificial openings. The expected calls are model-labelled.
format: 1
system: systems/multi.yaml
auctions:
  - title: A very strong hand doubles the Multi
    east: AK8.AKJ.KQ87.K75
    calls: 2D X 2H P P 3NT
  - title: A strong hand doubles, then bids its suit
    east: A8.K5.AKQJ87.K75
    calls: 2D X 2H P 2S 3D
  - title: A balanced opening bid doubles
    east: AQ8.KJ5.K987.J75
    west: K74.AQ6.QJ4.9863
    calls: 2D X 2H 3NT
  - title: A strong notrump
    east: AQ8.KJ5.KQ87.Q75
    west: K742.A6.J642.863
    calls: 2D 2NT P 3C P 3D P 3NT
  - title: A long suit
    east: AQJ852.K5.K87.75
    calls: 2D 2S
  - title: Shortness waits for their suit
    east: AQ85.5.KJ87.K753
    calls: 2D P 2H P P X
  - title: Fourth hand is very strong
    west: AK8.AKJ.KQ87.K75
    calls: 2D P 2H X
  - title: The double is not left in on nothing
    west: 742.86.64.986532
    calls: 2D X P 3C
