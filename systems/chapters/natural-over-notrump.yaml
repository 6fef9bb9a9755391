# For the conventions that turn transfers off over some notrumps, and keep them over others.

situations:
  - title: Natural bids facing 1NT, where transfers are off
    after: 1NT=natural (P)
    if: not transfers_apply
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
