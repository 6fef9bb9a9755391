name: Our XYZ
description: After three bids at the one level, 2♣ starts every invitation and 2♦ forces to game.
meanings:
  xyz: Asks partner to bid 2♦.
values:
  xyz_invitation: 10..12
situations:
  - title: XYZ
    after: 1x (P) 1y (P) 1z (P)
    rules:
      - id: xyz-relay
        call: 2C
        when: hcp in xyz_invitation
        forcing: round
        alert: a relay to 2♦
        means: xyz
        why: Starts an invitation.
      - id: xyz-game-force
        call: 2D
        when: hcp > xyz_invitation.max
        forcing: game
        alert: any game force
        why: Forces to game.
  - title: Answering XYZ
    if: partner.means(xyz) and rho.passed
    rules:
      - id: xyz-accept
        call: 2D
        forcing: round
        alert: as asked
        why: Waits to hear the invitation.
