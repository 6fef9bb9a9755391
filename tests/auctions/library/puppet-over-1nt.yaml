# Puppet Stayman over 1NT. The expected calls are model-labelled.
format: 1
system: systems/puppet-over-1nt.yaml
auctions:
  - title: Puppet other major, then puppet no fit
    north: A43.AK.JT75.AT76
    south: QJ5.QJ94.A943.J8
    calls: 1NT P 3C P 3D P 3S P 3NT P P
  - title: Puppet 1nt five, then puppet raise
    north: QJ6.92.AJ8.QJ862
    south: A9874.KQJ.KT.KT5
    calls: P P 1NT P 3C P 3S P 4S P P
  - title: Puppet 1nt denial, then puppet no major
    dealer: S
    north: K6.653.Q74.AT863
    south: AT75.KQ.AJ96.QJ5
    calls: 1NT P 3C P 3D P 3NT P P
  - title: Puppet 1nt five, then puppet misfit
    dealer: W
    north: 98.Q76.A62.AJT74
    south: AKQ76.J52.KT.K65
    calls: P P P 1NT P 3C P 3S P 3NT P P
