name: 2NT transfer to clubs
description: Over 1NT, 2NT is a transfer to clubs and 3♣ to diamonds, which leaves 2♠ for minor-suit Stayman.
group: Notrump
needs: [jacoby-transfers, stayman]
replaces: [puppet-over-1nt]

include:
  - chapters/minor-transfers
  - chapters/stayman-invitations

situations:
  - title: The 2NT transfer
    after: 1NT=natural (P)
    if: transfers_apply
    rules:
      - id: relay-to-clubs
        call: 2NT
        when: minor_transfer_hand(C)
        forcing: round
        alert: a transfer to clubs
        means: minor_transfer(C)
        why: A transfer, which asks partner to bid clubs. It can be of any strength.
      - id: relay-to-diamonds
        call: 3C
        when: minor_transfer_hand(D)
        forcing: round
        alert: a transfer to diamonds
        means: minor_transfer(D)
        why: A transfer, which asks partner to bid diamonds. It can be of any strength.

  - title: Answering the transfer to a minor
    if: partner.means(minor_transfer(m)) and not contract.theirs
    complete: yes
    rules:
      - id: minor-relay-accept
        call: 3m
        why: Accepts the transfer, as partner asked.
