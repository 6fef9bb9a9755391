name: Exclusion Blackwood
description: >
  With a major in view, a jump to five of a lower suit shows a void there and asks for the key cards outside it.
group: Slams
also_called: [Voidwood, exclusion key-card]
needs: [roman-key-card]
comes_before: [splinters, kickback, void-answers]

meanings:
  exclusion: Shows a void in this suit, and asks for the key cards outside it.
  none_outside: Has no key card outside the void, or three.
  one_outside: Has one key card outside the void, or four.
  two_outside: Has two key cards outside the void.

terms:
  keycards_outside(void, trumps):
    is: aces + king(trumps) - ace(void)
    say: key cards outside {void}
    explain: The king of trumps, and the aces apart from the one that faces partner's void.
  keycards_answered:
    is: if partner.means(two_outside) then 2 else if partner.means(one_outside) then 1 else 0
    explain: What partner has shown. The asker holds two, so it is never the higher count.
  exclusion_hand(void, trumps):
    is: length(void) == 0 and keycards(trumps) >= 2 and every(s where s != trumps and s != void, controlled(s))
    explain: A void, two key cards, and no side suit with two quick losers.

situations:
  - title: Exclusion Blackwood
    if: may_ask(M) and contract.ours and not slam_asked and not partner.passed and not we.strayed
    rules:
      - id: exclusion
        call: 5x
        if: x < M and cheapest(x) <= 4 and not me.bid(x)
        when: exclusion_hand(x, M) and fit(M) and slam_values(M) and hcp >= sound_opening
        forcing: round
        alert: Exclusion Blackwood
        means: [exclusion(x), keycard_ask]
        agrees: M
        why: Exclusion Blackwood, which asks for key cards but not for the ace of {x}.

  - title: Answering Exclusion
    if: partner.means(exclusion(x)) and agreed(M) and not contract.theirs
    complete: yes
    rules:
      - id: exclusion-none
        call: step 1
        when: keycards_outside(x, M) in (0, 3)
        forcing: round
        alert: the number of key cards
        passable: in trumps
        means: none_outside
        why: Answers by steps, without counting the ace of {x}.
      - id: exclusion-one
        call: step 2
        when: keycards_outside(x, M) in (1, 4)
        forcing: round
        alert: the number of key cards
        passable: in trumps
        means: one_outside
        why: Answers by steps, without counting the ace of {x}.
      - id: exclusion-two
        call: step 3
        when: not trump_queen(M)
        forcing: round
        alert: two key cards, without the queen
        passable: in trumps
        means: [two_outside, queen_denied]
        why: Answers by steps. It has two key cards, not counting the ace of {x}, and no queen of {M}.
      - id: exclusion-two-and-queen
        call: step 4
        forcing: round
        alert: two key cards, with the queen
        passable: in trumps
        means: [two_outside, queen_shown]
        why: Answers by steps. It has two key cards, not counting the ace of {x}, and the queen of {M} or a tenth trump.

  - title: When they bid over Exclusion
    if: partner.means(exclusion(x)) and agreed(M)
    complete: yes
    rules:
      - id: exclusion-contested-none
        call: X
        when: keycards_outside(x, M) == 0
        alert: no key card
        means: none_outside
        why: They have come in over the ask, so a double shows no key card.
      - id: exclusion-contested-some
        call: P
        alert: at least one key card
        means: one_outside
        why: They have come in over the ask, so a pass shows at least one key card.

  - title: Placing the contract after Exclusion
    if: me.means(exclusion) and agreed(M)
    complete: yes
    rules:
      - id: exclusion-grand
        call: 7M
        when: keycards(M) + keycards_answered == 4 and queen_held(M) and nearly_grand(M)
        why: Bids the grand slam, with every key card that matters and the queen of trumps.
      - id: exclusion-slam
        call: 6M
        when: keycards(M) + keycards_answered >= 3
        why: Bids the small slam. At most one key card that matters is missing.
      - id: exclusion-stop
        call: 5M
        means: sign_off
        why: Stops short of slam, as two key cards are missing.
      - id: exclusion-defend
        call: X
        means: penalty
        why: Takes the penalty rather than bid higher.
      - id: exclusion-stay
        call: P
        why: Goes no higher, now that the key cards are known.
      - id: exclusion-committed
        call: cheapest M
        why: Returns to our trumps, as cheaply as possible.

natural:
  - id: natural-exclusion
    call: 5x
    if: (may_ask(M) or partner.bid_last(M)) and x < M and cheapest(x) <= 4 and not me.bid(x) and partner.acted
    when: length(x) == 0
    forcing: round
    alert: Exclusion Blackwood
    means: [exclusion(x), keycard_ask]
    agrees: M
    why: Taken as Exclusion Blackwood, with {M} as trumps.
  - id: natural-exclusion-in-spades
    call: 4S
    if: (may_ask(H) or partner.bid_last(H)) and cheapest(S) <= 3 and not we.bid(S) and me.acted
    when: spades == 0
    forcing: round
    alert: Exclusion Blackwood
    means: [exclusion(S), keycard_ask]
    agrees: H
    why: A jump past game, taken as Exclusion Blackwood with hearts as trumps.
