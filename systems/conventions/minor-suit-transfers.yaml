name: Minor-suit transfers
description: Over 1NT, 2♠ is a transfer to clubs and 3♣ to diamonds, so that 2NT stays natural.
group: Notrump
also_called: [2S for clubs]
needs: [jacoby-transfers]
replaces: [minor-suit-stayman, two-notrump-relay, puppet-over-1nt]

include:
  - chapters/minor-transfers

situations:
  - title: Minor-suit transfers
    after: 1NT=natural (P)
    if: transfers_apply
    rules:
      - id: transfer-to-clubs
        call: 2S
        when: minor_transfer_hand(C)
        forcing: round
        alert: a transfer to clubs
        means: minor_transfer(C)
        why: A transfer, which asks partner to bid clubs. It can be of any strength.
      - id: transfer-to-diamonds
        call: 3C
        when: minor_transfer_hand(D)
        forcing: round
        alert: a transfer to diamonds
        means: minor_transfer(D)
        why: A transfer, which asks partner to bid diamonds. It can be of any strength.

  - title: Answering a transfer to a minor
    if: partner.means(minor_transfer(m)) and not contract.theirs
    complete: yes
    rules:
      - id: minor-transfer-accept
        call: 3m
        why: Accepts the transfer, as partner asked.
