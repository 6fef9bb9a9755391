name: Three-level splinters over 1NT
description: Over 1NT, three of a major shows a singleton or void there, three or four in the other, and both minors.
group: Notrump
also_called: [31(54)]
needs: [jacoby-transfers]
comes_before: [stayman, minor-suit-transfers, four-way-transfers]

include:
  - chapters/notrump-splinter-answers

situations:
  - title: Splinters over 1NT
    after: 1NT=natural (P)
    if: transfers_apply
    rules:
      - id: notrump-splinter
        call: 3M
        when: >
          length(M) <= 1 and length(OM) in 3..4 and clubs in 4..5 and diamonds in 4..5 and hcp + partner.hcp.low >= game
          - 1
        forcing: game
        alert: a splinter
        means: notrump_splinter(M)
        why: A splinter, which names the short suit so that partner can choose the right game.

changes:
  - remove: 1nt-major-slam-try
