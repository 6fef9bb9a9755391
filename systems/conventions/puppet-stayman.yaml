name: Puppet Stayman over 2NT
description: Over 2NT, 3♣ asks for a five-card major. Opener bids 3♦ with a four-card one, and 3NT with neither.
group: Notrump
needs: [jacoby-transfers]
comes_before: [stayman, smolen, texas, control-bids, quantitative]

include:
  - chapters/puppet-answers

terms:
  puppet_shape:
    is: no_long_major and (hearts == 4 or spades == 4 or (hearts == 3 or spades == 3) and shortest <= 2)
    say: a three- or four-card major
    explain: A four-card major, or a three-card major and a short suit.

situations:
  - title: Puppet Stayman
    after: 2NT=natural (P)
    rules:
      - id: puppet-stayman
        call: 3C
        when: puppet_shape and notrump_points + partner_for_game >= game and hcp + partner.hcp.high >= game - 1
        forcing: game
        alert: Puppet Stayman
        means: puppet
        why: Puppet Stayman, which asks for a five- or four-card major and says nothing about clubs.
      - id: puppet-five-spades
        call: 3H
        if: not theirs(S)
        when: spades == 5 and hearts == 4
        joins: transfer-to-spades
        why: A transfer, which asks partner to bid spades. It can be of any strength.
      - id: puppet-five-hearts
        call: 3D
        if: not theirs(H)
        when: hearts == 5 and spades == 4
        joins: transfer-to-hearts
        why: A transfer, which asks partner to bid hearts. It can be of any strength.

  - title: Answering Puppet Stayman
    after: 2NT=natural (P) 3C (P|X)
    if: partner.means(puppet)
    complete: yes
    rules:
      - id: puppet-five
        call: 3M
        when: length(M) >= 5
        why: Answers Puppet Stayman with a five-card major.
      - id: puppet-four
        call: 3D
        when: hearts == 4 or spades == 4
        forcing: round
        alert: a four-card major
        why: Answers Puppet Stayman with a four-card major, but not five. It says nothing about diamonds.
      - id: puppet-none
        call: 3NT
        why: Answers Puppet Stayman, with no four-card major.

  - title: Showing the second major after a transfer
    after: 2NT=natural (P) 3H (P|X) 3S (P)
    if: me.means(transfer)
    rules:
      - id: puppet-second-major
        call: 4H
        when: hearts >= 4 and spades == 5 and our_hcp in game - 1 .. slam_hope
        why: Offers partner a choice of majors.

  - title: Choosing between responder's majors
    after: 2NT=natural (P) 3H (P|X) 3S (P) 4H (P)
    if: partner.meant(transfer)
    rules:
      - id: puppet-back-to-spades
        call: 4S
        when: hearts <= 3 or spades >= 4
        why: Returns to partner's longer major.

  - title: Showing spades after a transfer to hearts
    after: 2NT=natural (P) 3D (P|X) 3H (P)
    if: me.means(transfer) and not theirs(S)
    rules:
      - id: puppet-spades-too
        call: 3S
        when: spades == 4 and hearts == 5 and our_hcp >= game - 1
        forcing: game
        why: Offers partner a choice of majors.
