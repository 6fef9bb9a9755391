# Precision: what changes after 1D, 1H and 1S, now that opener cannot be strong. The rest is as in the natural system.

values:
  no_slam_facing_limited: 14     # the most high cards with which responder gives up on slam at once

situations:
  - title: Responding to a limited major
    after: 1M=natural (P)
    rules:
      - id: limited-game-raise
        call: 4M
        when: length(M) >= 3 and hcp in limit_raise.max + 1 .. no_slam_facing_limited and shortest >= 2
        agrees: M
        why: >
          Raises straight to game, to make it or to shut the opponents out. Facing a limited opening, slam is unlikely.

  - title: Responding to a limited opening
    after: 1x=natural (P)
    rules:
      - id: limited-pass
        call: P
        when: hcp < positive and points <= positive and not major_to_mention(x)
        why: Too weak to respond. Partner's opening is limited, so game is unlikely.

  - title: The limited opener, when partner jumps to game in a major
    if: me.opened and not me.meant(strong_club) and game_reached and partner.jumped and not partner.forcing
    rules:
      - id: limited-respect-game
        call: P
        if: partner.just_bid(M) and rho.passed
        when: fit(M)
        why: Partner has chosen the contract, knowing that this hand is limited.

terms:
  major_to_mention(opened):
    is: if major(opened) then length(opened) >= 3 else hearts >= 4 or spades >= 4
    say: a major to raise or to bid
    deny: no major to raise or to bid
    explain: Support for partner's major, or a major of its own over a minor.
