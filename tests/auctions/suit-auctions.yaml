# Uncontested auctions that start with one of a suit. The expected calls are model-labelled.
# The format is in docs/workbench.md.
format: 1
system: standard
auctions:
  - title: A simple raise is passed by a minimum
    north: AQ865.K42.K65.42
    south: K74.Q87.Q432.J85
    calls: 1S P 2S P P
  - title: A strong opener goes on over a simple raise
    north: AKJ62.AQ5.KQ74.2
    south: Q54.K92.J85.Q876
    calls: 1S P 2S P 4S P P
  - title: An invitation is declined by a minimum raise
    north: AQ762.KJ9.KQ32.8
    south: K83.Q43.984.J764
    calls: 1S P 2S P 3D P 3S P P
  - title: An invitation is accepted by a maximum raise
    north: AQ542.KJ3.KQ96.3
    south: K973.Q7.A85.9842
    calls: 1S P 2S P 3D P 4S P P
  - title: A limit raise is accepted
    north: K3.AKJ95.A863.52
    south: A82.Q873.K9.Q943
    calls: 1H P 3H P 4H P P
  - title: A limit raise is declined
    north: QJ3.KJ964.Q95.K7
    south: K97.AQ7.J873.983
    calls: 1H P 3H P P
  - title: Game values raise to game
    north: AQ542.K76.Q43.J2
    south: KJ87.A9.K87.K986
    calls: 1S P 4S P P
  - title: Too weak to respond
    north: AQ753.K43.K62.72
    south: 42.J752.Q43.8543
    calls: 1S P P
  - title: The 1NT response
    north: AQ862.K84.K85.73
    south: 53.QJ9.Q973.K965
    calls: 1S P 1NT P P
  - title: The 2NT response is accepted
    north: AQ987.KQ2.K72.63
    south: K2.A75.QJ54.Q875
    calls: 1S P 2NT P 3NT P P
  - title: The 3NT response
    north: A72.K73.AJ92.953
    south: KQ8.AQ5.Q87.J876
    calls: 1D P 3NT P P
  - title: Four-card majors are bid up the line
    south: KJ87.Q982.53.Q76
    calls: 1C P 1H
  - title: The higher of two five-card majors
    south: KJ843.Q7654.7.Q8
    calls: 1C P 1S
  - title: A major before a raise of a minor
    south: KJ95.64.Q9842.J2
    calls: 1D P 1S
  - title: Opener raises with a minimum
    north: A752.K6.AJ63.762
    south: KQ93.Q92.85.8543
    calls: 1D P 1S P 2S P P
  - title: Responder goes to game over the raise
    north: A743.K9.AJ85.732
    south: KQ865.A83.K9.Q54
    calls: 1D P 1S P 2S P 4S P P
  - title: Opener jump-raises with extras
    north: AQ98.K7.KQJ65.42
    south: KJ54.A53.92.Q865
    calls: 1D P 1S P 3S P 4S P P
  - title: Opener raises to game with a maximum
    north: AQ86.AK.AQ832.62
    south: KJ52.Q72.65.9843
    calls: 1D P 1S P 4S P P
  - title: Opener shows spades at the one level
    north: AQ84.54.K32.A943
    south: K732.KJ76.64.876
    calls: 1C P 1H P 1S P 2S P P
  - title: The 1NT rebid
    north: A84.86.KQ9.KJ643
    south: K92.KJ54.832.Q95
    calls: 1C P 1H P 1NT P P
  - title: Game over the 1NT rebid
    north: A97.74.KQ4.KJ753
    south: KQ2.AK82.J65.Q82
    calls: 1C P 1H P 1NT P 3NT P P
  - title: Signing off over the 1NT rebid
    north: A76.86.KQ2.KJ842
    south: 92.KQJ543.873.97
    calls: 1C P 1H P 1NT P 2H P P
  - title: A six-card major goes to game over 1NT
    north: A64.94.KQ9.KJ965
    south: K7.AKJ765.A75.72
    calls: 1C P 1H P 1NT P 4H P P
  - title: The 2NT rebid
    north: AQ7.K5.AJ8.KQ973
    south: K62.AJ86.763.652
    calls: 1C P 1H P 2NT P 3NT P P
  - title: A six-card suit is rebid
    north: 62.AQJ874.K42.Q3
    south: KQ95.3.Q865.9842
    calls: 1H P 1S P 2H P P
  - title: A jump rebid is accepted
    north: A4.AKJ743.KJ6.65
    south: KQ82.Q6.Q852.743
    calls: 1H P 1S P 3H P 4H P P
  - title: Simple preference
    north: 76.AQ842.KQ92.Q8
    south: KQ84.J7.83.J9642
    calls: 1H P 1S P 2D P 2H P P
  - title: Responder passes the second suit
    north: 54.AQ863.KQ84.Q3
    south: KQ32.7.J965.9872
    calls: 1H P 1S P 2D P P
  - title: A reverse shows extra strength
    north: 3.AQ75.AK983.KQ9
    calls: 1D P 1S P 2H
  - title: Too weak to reverse
    north: 5.AQ82.AQ982.J54
    calls: 1D P 1S P 2D
  - title: A reverse is not passed
    south: KQ832.43.874.J93
    calls: 1D P 1S P 2H P 2S
  - title: A jump shift forces to game
    north: AKJ74.5.AKQ5.K42
    calls: 1S P 1NT P 3D
  - title: Two over one
    south: 8.K76.AQJ74.Q872
    calls: 1S P 2D
  - title: Too weak for two over one
    south: 65.764.AQJ72.942
    calls: 1S P 1NT
  - title: Two hearts over a spade is raised on three
    north: AQ542.K93.K32.97
    south: 83.AQJ62.A95.K53
    calls: 1S P 2H P 3H P 4H P P
  - title: A raise of a minor
    south: 65.K96.KJ732.986
    calls: 1D P 2D
  - title: Blackwood finds enough aces
    north: AKJ543.6.KQ3.AQ9
    south: Q962.A97.AJ97.87
    calls: 1S P 3S P 4NT P 5H P 6S P P
  - title: Blackwood stops when two aces are missing
    north: KQJ942.2.KQJ.AK3
    calls: 1S P 3S P 4NT P 5D P 5S
  - title: Blackwood leads to slam when one ace is missing
    north: AKJ953.8.KQ8.AQ8
    calls: 1S P 3S P 4NT P 5D P 6S
  - title: The asker's choice is respected
    south: Q963.KQ9.AJ92.72
    calls: 1S P 3S P 4NT P 5D P 5S P P
  - title: No aces
    south: KQ97.KJ5.Q973.83
    calls: 1S P 3S P 4NT P 5C
