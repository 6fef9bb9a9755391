# The SOS redouble. The expected calls are model-labelled.
format: 1
system: sayc
auctions:
  - title: Opener runs from a short minor
    north: KQ85.A952.K7.J53
    south: 974.63.86542.862
    calls: 1C X P P XX P 1D
  - title: Opener stays with a real suit
    north: KQ8.A95.73.KJ953
    calls: 1C X P P P
  - title: Advancer asks for a rescue
    east: 985.K52.A7.AKJ53
    west: 7.Q9863.J86542.2
    calls: 1S 2C P P X P P XX P 2H P P
  - title: A redouble of a takeout double shows strength
    south: KJ76.6.KJ765.A87
    north: A2.KQJ52.Q4.9532
    calls: 1H X XX P P
  - title: A rescue to one of partner's two suits
    east: AQT832.K2.AK876.
    calls: 1NT X 2D P 2H 3D 3H P P 4S P 5C X P P XX P 5S
    from: 18
