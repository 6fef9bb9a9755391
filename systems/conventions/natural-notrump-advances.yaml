description: Only Stayman applies after our 1NT overcall, and every other suit is natural.
group: Notrump
comes_before: [jacoby-transfers, stayman, gerber, texas]

situations:
  - title: Natural bids facing a 1NT overcall
    after: [(1x=natural) 1NT=natural (P), (1x=natural) P (P) 1NT=natural (P), (1x=natural) P (1z) 1NT=natural (P)]
    rules:
      - id: natural-advance-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 6 and points + partner.hcp.low in game - 1 .. slam_hope
        prefer: longest
        why: Bids game in the long suit, counting on two {M} from partner's notrump.
      - id: natural-advance-force
        call: 3M
        if: not theirs(M)
        when: length(M) >= 5 and points + partner.hcp.low >= game
        prefer: longest
        forcing: game
        why: Offers a choice of games. Partner raises with three {M}, and otherwise bids 3NT.
      - id: natural-advance-sign-off
        call: 2y
        if: y != C and not theirs(y)
        when: length(y) >= (if major(y) then 5 else 6) and points + partner.hcp.high <= game
        prefer: longest
        means: sign_off
        why: Settles for a part-score, as a long suit takes more tricks when it is trumps.

terms:
  transfers_apply:
    is: not they.opened or partner.level > 1
    explain: Partner's notrump is answered with transfers. The convention natural-notrump-advances narrows this.
