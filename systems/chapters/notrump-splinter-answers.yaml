# Opener's answer to a splinter over 1NT.

meanings:
  notrump_splinter: Shows a singleton or void in this suit, and enough for game.

situations:
  - title: Answering a splinter over 1NT
    if: partner.means(notrump_splinter(x)) and not contract.theirs
    complete: yes
    rules:
      - id: notrump-splinter-fit
        call: 4M
        when: length(M) + partner.length(M).min >= 8
        prefer: longest, then lower
        agrees: M
        why: Chooses {M}, where we have eight cards.
      - id: notrump-splinter-stopped
        call: 3NT
        when: stopper(x) and (hcp(x) >= 4 or length(x) >= 4)
        why: Chooses notrump, with partner's short suit stopped.
      - id: notrump-splinter-minor
        call: 4m
        when: length(m) >= 4
        prefer: longest, then lower
        agrees: m
        why: Chooses {m}, with too little in partner's short suit for notrump.
      - id: notrump-splinter-seven
        call: 4M
        when: length(M) >= 4
        why: Chooses {M} even if we have only seven, with too little in partner's short suit for notrump.
      - id: notrump-splinter-hopeful
        call: 3NT
        why: Chooses notrump, with no suit to offer in its place.
