name: Puppet Stayman over 1NT
description: Over 1NT, 3♣ forces to game and asks for a five-card major. Opener denies one with 3♦.
group: Notrump
also_called: [3C Puppet]
needs: [jacoby-transfers]
comes_before: [stayman, quantitative]

include:
  - chapters/puppet-answers

situations:
  - title: Puppet Stayman over 1NT
    after: 1NT=natural (P)
    if: transfers_apply
    rules:
      - id: puppet-over-1nt
        call: 3C
        when: >
          no_long_major and (hearts == 3 or spades == 3) and shortest == 2 and longest <= 5 and notrump_points
          + partner.hcp.low in game .. slam_hope
        forcing: game
        alert: Puppet Stayman
        means: puppet
        why: Puppet Stayman, which asks for a five-card major and says nothing about clubs.

  - title: Answering Puppet Stayman over 1NT
    after: 1NT=natural (P) 3C (P|X)
    if: partner.means(puppet)
    complete: yes
    rules:
      - id: puppet-1nt-five
        call: 3M
        when: length(M) >= 5
        why: Answers Puppet Stayman with a five-card major.
      - id: puppet-1nt-denial
        call: 3D
        forcing: round
        alert: no five-card major
        why: Answers Puppet Stayman, with no five-card major. It says nothing about diamonds.
