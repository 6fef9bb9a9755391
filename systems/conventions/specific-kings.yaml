name: Specific kings
description: The 5NT king ask is answered by naming the cheapest side king, and a new suit then asks for that one.
group: Slams
needs: [king-ask]
replaces: [king-count]
comes_before: [roman-key-card, blackwood]

meanings:
  side_king_ask: Promises every key card and the queen of trumps, and asks for a side king.
  side_king: Has the king of the suit named.
  one_king_ask: Asks for a grand slam with the king of this suit.

situations:
  - title: Naming a specific king
    if: (partner.means(king_ask) or partner.means(side_king_ask)) and agreed(x) and not contract.theirs
    complete: yes
    rules:
      - id: specific-king-accept
        call: 7x
        when: slam_points(x) + partner.playing_points(x).low >= suit_grand
        why: Accepts the try for a grand slam, with enough to expect all thirteen tricks.
      - id: specific-king
        call: cheapest y
        if: level <= 5 or y < x
        when: king(y)
        prefer: cheapest
        forcing: round
        alert: this king
        means: side_king
        why: Answers the king ask by naming the cheapest side king.
      - id: no-specific-king
        call: 6x
        why: Returns to trumps, with no side king that can be shown below six {x}.

  - title: After a specific king
    if: (me.means(king_ask) or me.means(side_king_ask)) and agreed(x) and not contract.theirs
    complete: yes
    rules:
      - id: specific-king-grand
        call: 7x
        if: partner.means(side_king)
        when: kings >= 3 or nearly_grand(x)
        why: Bids the grand slam, as partner has a king that this hand needed.
      - id: specific-king-ask-again
        call: 6y
        if: partner.means(side_king) and y < x
        when: not king(y) and length(y) >= 2 and queen(y)
        prefer: longest
        forcing: round
        alert: asking for this king
        means: one_king_ask(y)
        why: Asks partner to bid the grand slam with the king of {y}.
      - id: specific-king-small
        call: 6x
        why: Thirteen tricks are not sure enough, so settles for the small slam.
      - id: specific-king-stay
        call: P
        why: Thirteen tricks are not sure enough, so stays in the small slam.

  - title: Asked for one king
    if: partner.means(one_king_ask(y)) and agreed(x) and not contract.theirs
    complete: yes
    rules:
      - id: one-king-yes
        call: 7x
        when: king(y)
        why: Bids the grand slam, with the king that partner asked for.
      - id: one-king-no
        call: 6x
        why: Stops in six, without the king that partner asked for.
