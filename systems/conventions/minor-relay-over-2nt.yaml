name: Minor-suit relay over 2NT
description: Over 2NT, 3♠ asks opener to bid 4♣, so that responder can show a six-card minor and look for a slam.
group: Notrump
also_called: [minor-suit transfers after 2NT]
needs: [jacoby-transfers]

meanings:
  minor_relay: Shows a six-card minor, and asks partner to bid clubs.

situations:
  - title: The minor-suit relay
    after: 2NT=natural (P)
    rules:
      - id: minor-relay
        call: 3S
        when: (clubs >= 6 or diamonds >= 6) and hearts <= 3 and spades <= 3 and points + partner.hcp.high >= near_slam
        forcing: game
        alert: a relay, with a long minor
        means: minor_relay
        why: Asks partner to bid 4♣, on the way to a game or slam in a long minor.

  - title: Answering the minor-suit relay
    if: partner.means(minor_relay) and not contract.theirs
    complete: yes
    rules:
      - id: minor-relay-clubs
        call: 4C
        forcing: round
        alert: the relay
        why: Bids clubs as asked.

  - title: After the minor-suit relay
    if: me.means(minor_relay) and contract.ours
    complete: yes
    rules:
      - id: minor-relay-slam
        call: 6m
        when: length(m) >= 6 and slam_values(m)
        prefer: longest
        why: Bids the small slam in the long suit, counting on the strength that partner has shown.
      - id: minor-relay-game
        call: 5m
        prefer: longest
        agrees: m
        why: Names the long suit, with not quite enough to bid a slam alone.
