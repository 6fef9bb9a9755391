name: Minor-suit Stayman over 2NT
description: Over 2NT, 3♠ shows both minors and an interest in slam, and asks for a four-card minor.
group: Notrump
needs: [jacoby-transfers]
replaces: [minor-relay-over-2nt]

meanings:
  minor_stayman: Shows both minors, and asks for a four-card minor.
  minor_stayman_shortness: Shows a singleton or void in this major, beside both minors.

terms:
  both_minors:
    is: clubs >= 4 and diamonds >= 4 and clubs + diamonds >= 9 and hearts <= 3 and spades <= 3
    explain: At least five-four in the minors, and no four-card major.

situations:
  - title: Minor-suit Stayman over 2NT
    after: 2NT=natural (P)
    rules:
      - id: minor-stayman-over-2nt
        call: 3S
        when: both_minors and points + partner.hcp.high >= slam_hope
        forcing: game
        alert: minor-suit Stayman
        means: minor_stayman
        why: Minor-suit Stayman, which asks for a four-card minor. It says nothing about spades.

  - title: Answering minor-suit Stayman
    if: partner.means(minor_stayman) and not contract.theirs
    complete: yes
    rules:
      - id: minor-stayman-fit
        call: cheapest m
        when: length(m) >= 4
        prefer: longest, then lower
        agrees: m
        why: Answers minor-suit Stayman, and sets {m} as trumps.
      - id: minor-stayman-denial
        call: cheapest NT
        why: Answers minor-suit Stayman, with no four-card minor.

  - title: After the answer to minor-suit Stayman
    if: me.means(minor_stayman) and contract.ours and not game_reached
    rules:
      - id: minor-stayman-shortness
        call: 3M
        when: length(M) <= 1
        prefer: most 0 - length(M)
        forcing: round
        alert: a singleton or void
        means: minor_stayman_shortness
        why: Names the short major, so that partner can choose between 3NT and a minor.

  - title: Facing both minors and a short major
    if: partner.means(minor_stayman_shortness) and not contract.theirs
    complete: yes
    rules:
      - id: minor-stayman-notrump
        call: 3NT
        when: every(s where partner.length(s).max <= 1, hcp(s) >= 3 and stopper(s))
        why: Chooses notrump, with partner's short suit stopped.
      - id: minor-stayman-suit
        call: 4m
        prefer: longest
        agrees: m
        why: Chooses {m}, with too little in partner's short suit for notrump.
