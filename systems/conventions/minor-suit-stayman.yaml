name: Minor-suit Stayman
description: Over 1NT, 2♠ shows both minors and enough for game, and asks for a four-card minor.
group: Notrump
also_called: [MSS]
needs: [minor-stayman-over-2nt]
comes_before: [two-notrump-relay, notrump-splinters]

situations:
  - title: Minor-suit Stayman
    after: 1NT=natural (P)
    if: transfers_apply
    rules:
      - id: minor-stayman
        call: 2S
        when: both_minors and points + partner.hcp.low >= game and (shortest <= 1 or our_hcp >= slam_hope - 1)
        forcing: game
        alert: minor-suit Stayman
        means: minor_stayman
        why: Minor-suit Stayman, which asks for a four-card minor. It says nothing about spades.

changes:
  - remove: minor-escape
