# What follows a transfer to a minor over 1NT. Each such convention includes it.

meanings:
  minor_transfer: Shows six cards in this minor, with any strength.
  likes_minor: Has a top honour and three cards in partner's minor.
  minor_shortness: Shows a singleton or void beside the long minor.

terms:
  minor_transfer_hand(suit):
    is: >
      length(suit) >= 6 and not theirs(suit) and no_long_major and (hcp + partner.hcp.high < game
      or no_major_beside(suit) and (points + partner.hcp.low <= game or shortest <= 1 or our_hcp >= slam_hope))
    explain: A six-card minor, unless the hand should look for a major or simply bid 3NT.
  runs_with_help(suit):
    is: >
      partner.means(likes_minor) and top3(suit) >= 2 or partner.means(likes_minor) and hcp + partner.hcp.low >=
      clear_majority
    explain: Partner's fit should bring in the long suit, and with it nine tricks.

situations:
  - title: After a transfer to a minor
    if: me.means(minor_transfer(m)) and contract.ours and contract.level <= 3
    rules:
      - id: minor-transfer-shortness
        call: 3x
        if: unbid(x)
        when: length(x) <= 1 and points + partner.hcp.low > game
        prefer: most 0 - length(x)
        forcing: game
        alert: a singleton or void
        means: minor_shortness
        agrees: m
        why: Names the short suit, so that partner can choose between 3NT and {m}.
      - id: minor-transfer-slam-try
        call: 4m
        when: slam_interest(m) and our_hcp > ample_game
        forcing: game
        means: slam_try
        agrees: m
        why: Sets {m} as trumps, and goes past 3NT to look for a slam.
      - id: minor-transfer-game
        call: 3NT
        when: runs_with_help(m) or points + partner.hcp.low > game
        why: Bids game in notrump, hoping to run the {m}.
      - id: minor-transfer-sign-off
        call: 3m
        means: sign_off
        why: Settles for a part-score in the long suit.
      - id: minor-transfer-stop
        call: P
        if: contract.strain(m)
        why: Stops in {m}, the long suit that the transfer showed.

  - title: Facing a long minor and a short suit
    if: partner.means(minor_shortness) and agreed(m) and not contract.theirs
    complete: yes
    rules:
      - id: minor-shortness-notrump
        call: 3NT
        when: every(s where partner.length(s).max <= 1, hcp(s) >= 3 and stopper(s))
        why: Chooses notrump, with partner's short suit stopped.
      - id: minor-shortness-suit
        call: 4m
        why: Returns to {m}, with too little in partner's short suit for notrump.

changes:
  - remove: [minor-escape, minor-invitation]
