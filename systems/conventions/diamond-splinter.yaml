name: 3♦ splinter over 1NT
description: Over 1NT, 3♦ shows a singleton or void in diamonds, four cards in each major, and enough for game.
group: Notrump
needs: [jacoby-transfers]
comes_before: [stayman]

include:
  - chapters/notrump-splinter-answers

situations:
  - title: The diamond splinter over 1NT
    after: 1NT=natural (P)
    if: transfers_apply
    rules:
      - id: diamond-splinter
        call: 3D
        if: not they.opened
        when: diamonds <= 1 and hearts == 4 and spades == 4 and hcp + partner.hcp.low >= game - 1
        forcing: game
        alert: a splinter
        means: notrump_splinter(D)
        why: A splinter, which names the short suit so that partner can choose the right game.
