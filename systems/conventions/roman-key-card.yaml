name: Roman key-card Blackwood
description: >
  4NT asks for the four aces and the king of trumps, answered 1430, and then for the trump queen and side kings.
group: Slams
also_called: [RKCB, 1430, keycard]
comes_before: [blackwood, king-ask, control-bids, grand-slam-force]

# It takes the place of plain Blackwood whenever a trump suit is in view. `key-card-3014` swaps the first two answers.

include:
  - chapters/lead-directing-doubles

meanings:
  two_counts: Answers the key-card ask with one of two counts, and says nothing of the queen.
  queen_ask: Asks for the queen of trumps.
  queen_shown: Has the queen of trumps, or a tenth trump.
  queen_denied: Lacks the queen of trumps.
  side_king_ask: Promises every key card and the queen of trumps, and asks for a side king.
  side_king: Has the king of the suit named.

terms:
  keycards(suit):
    is: aces + king(suit)
    say: key cards
    explain: The four aces and the king of trumps.
  trump_queen(suit):
    is: queen(suit) or length(suit) + partner.length(suit).min >= 10
    say: the queen of {suit}, or a tenth trump
    deny: no queen of {suit}
    explain: The queen of trumps, or a tenth trump, which will nearly always drop it.
  queen_held(suit):
    is: trump_queen(suit) or partner.meant(queen_shown)
    explain: One of us has the queen of trumps, or a tenth trump.
  queen_missing(suit):
    is: partner.meant(queen_denied) and not trump_queen(suit)
    explain: Neither of us has the queen of trumps.
  assume_higher(suit):
    is: >
      hcp + partner.hcp.low >= slam_hope - 1 or cheapest(suit) > 5 and partner.hcp.low >= near_opening or keycards(suit)
      == 2 and partner.hcp.low >= sound_opening
    explain: >
      The lower of two counts would leave us without three key cards. Allow for that by signing off, and partner goes on
      with the higher. But assume the higher if the hands are too strong, or partner is sound and cannot be consulted.
  our_keycards(suit):
    is: if assume_higher(suit) then combined(keycards(suit)).max else combined(keycards(suit)).min
    say: key cards between us
    explain: The key cards in the two hands, by partner's answer.
  no_loser_on_top(suit):
    is: our_keycards(suit) == 5 and queen_held(suit)
    explain: We hold every key card and the queen of trumps.
  can_stand_any_answer(suit):
    is: keycards(suit) >= (if suit == S then 1 else 2)
    explain: The two highest answers go past five of any suit but spades, so they must be enough for a slam.
  room_below_five(suit):
    is: cheapest(NT) <= 4 or some(s where s < suit, cheapest(s) == 5)
    explain: The queen can be asked for below five of our suit.
  answered_in_steps:
    is: partner.level > 0 and (partner.means(two_counts) or partner.means(queen_shown) or partner.means(queen_denied))
    explain: Partner has answered the key-card ask with a bid.
  asking:
    is: me.means(keycard_ask) or me.means(queen_ask) or me.means(side_king_ask)
    explain: This hand's last call asked for key cards, the queen or a king.

changes:
  - after: grand-slam-notrump
    id: keycard-ask
    call: 4NT
    if: may_ask(x) and not fit_is_news(x)
    when: ready_to_ask(x) and can_stand_any_answer(x)
    forcing: round
    alert: Roman key-card Blackwood
    means: keycard_ask
    agrees: x
    why: Roman key-card Blackwood, which asks for the aces and the king of {x} on the way to a slam.

situations:
  - title: Asking for key cards facing a pre-empt
    if: partner.means(preempt) and not me.acted and partner.actions == 1
    rules:
      - id: keycard-ask-over-preempt
        call: 4NT
        if: partner.just_bid(x)
        when: ready_to_ask(x) and keycards(x) >= 3
        forcing: round
        alert: Roman key-card Blackwood
        means: keycard_ask
        agrees: x
        why: Roman key-card Blackwood, which asks for the aces and the king of {x} on the way to a slam.

  - title: Answering the key-card ask
    if: partner.means(keycard_ask) and agreed(x) and rho.passed
    complete: yes
    rules:
      - id: keycard-first-step
        call: step 1
        when: keycards(x) in (1, 4)
        forcing: round
        alert: the number of key cards
        passable: in trumps
        means: two_counts
        why: Answers the key-card ask by steps, counting the four aces and the king of {x}.
      - id: keycard-second-step
        call: step 2
        when: keycards(x) in (0, 3)
        forcing: round
        alert: the number of key cards
        passable: in trumps
        means: two_counts
        why: Answers the key-card ask by steps, counting the four aces and the king of {x}.
      - id: keycard-third-step
        call: step 3
        when: keycards(x) in (2, 5) and not trump_queen(x)
        forcing: round
        alert: the number of key cards, without the queen
        passable: in trumps
        means: queen_denied
        why: Answers the key-card ask by steps, and denies the queen of {x}.
      - id: keycard-fourth-step
        call: step 4
        when: keycards(x) in (2, 5) and trump_queen(x)
        forcing: round
        alert: the number of key cards, with the queen
        passable: in trumps
        means: queen_shown
        why: Answers the key-card ask by steps, counting the four aces and the king of {x}.

  - title: When they double the key-card ask, or bid below five of our suit
    if: partner.means(keycard_ask) and agreed(x) and cheapest(x) <= 5
    complete: yes
    rules:
      - id: keycard-dopi-none
        call: step 1 from double
        when: keycards(x) in (0, 3)
        alert: the number of key cards (DOPI and ROPI)
        means: two_counts
        why: They have come in over the key-card ask, so a double or redouble is the first step.
      - id: keycard-dopi-one
        call: step 2 from double
        when: keycards(x) in (1, 4)
        alert: the number of key cards (DOPI and ROPI)
        means: two_counts
        why: They have come in over the key-card ask, so a pass is the second step.
      - id: keycard-dopi-two
        call: step 3 from double
        when: keycards(x) in (2, 5) and not trump_queen(x)
        forcing: round
        alert: the number of key cards, without the queen
        passable: in trumps
        means: queen_denied
        why: They have come in over the key-card ask, so the cheapest bid is the third step. It denies the queen of {x}.
      - id: keycard-dopi-two-and-queen
        call: step 4 from double
        when: keycards(x) in (2, 5) and trump_queen(x)
        forcing: round
        alert: the number of key cards, with the queen
        passable: in trumps
        means: queen_shown
        why: They have come in over the key-card ask, so the second bid up is the fourth step.

  - title: When they bid past five of our suit
    if: partner.means(keycard_ask) and agreed(x) and contract.theirs
    complete: yes
    rules:
      - id: keycard-even
        call: X
        when: keycards(x) in (0, 2, 4)
        alert: an even number of key cards (DEPO)
        why: They have left no room for steps, so answers the key-card ask with a double for an even number.
      - id: keycard-odd
        call: P
        when: keycards(x) in (1, 3, 5)
        alert: an odd number of key cards (DEPO)
        why: They have left no room for steps, so answers the key-card ask with a pass for an odd number.

  - title: Answering the queen ask
    if: partner.means(queen_ask) and agreed(x) and not contract.theirs
    complete: yes
    rules:
      - id: keycard-no-queen
        call: cheapest x
        when: not trump_queen(x)
        means: queen_denied
        why: Answers no to the queen ask, by returning to trumps as cheaply as possible.
      - id: keycard-queen-and-king
        call: cheapest y
        if: level <= 5 or y < x
        when: trump_queen(x) and king(y)
        prefer: cheapest
        forcing: round
        alert: the queen of trumps and this king
        means: [queen_shown, side_king]
        why: Answers yes to the queen ask, and shows the cheapest side king on the way.
      - id: keycard-queen
        call: 6x
        if: cheapest(x) == 5
        when: trump_queen(x)
        means: queen_shown
        why: Jumps in trumps to answer yes to the queen ask, with no side king that can be shown.
      - id: keycard-queen-in-notrump
        call: cheapest NT
        when: trump_queen(x)
        forcing: round
        alert: the queen of trumps
        means: queen_shown
        why: Answers yes to the queen ask, with no side king that can be shown.

  - title: Answering the ask for a side king
    if: partner.means(side_king_ask) and agreed(x) and not contract.theirs
    complete: yes
    rules:
      - id: keycard-accept-grand
        call: 7x
        when: slam_points(x) + partner.playing_points(x).low >= suit_grand
        why: Accepts the try for a grand slam, with enough to expect all thirteen tricks.
      - id: keycard-side-king
        call: cheapest y
        if: level <= 5 or y < x
        when: king(y)
        prefer: cheapest
        forcing: round
        alert: this king
        means: side_king
        why: Answers the king ask by naming the cheapest side king.
      - id: keycard-no-king
        call: 6x
        why: Returns to trumps, with no side king that can be shown below six {x}.

  - title: Asking again
    if: me.means(keycard_ask) and agreed(x) and answered_in_steps and not contract.theirs
    rules:
      - id: keycard-queen-ask
        call: step 1 skipping x
        if: partner.means(two_counts)
        when: >
          not trump_queen(x)
          and (our_keycards(x) == 4 and room_below_five(x) or our_keycards(x) == 5 and grand_interest(x))
        forcing: round
        alert: asking for the queen of trumps
        means: queen_ask
        why: Asks for the queen of {x}, which will decide how high to go.
      - id: keycard-king-ask
        call: 5NT
        when: no_loser_on_top(x) and grand_interest(x) and not grand_values(x)
        forcing: round
        alert: asking for a side king
        means: side_king_ask
        why: Asks for a side king, with a grand slam in mind. It promises that no key card is missing.

  - title: Placing the contract after the key-card ask
    if: asking and agreed(x)
    rules:
      - id: keycard-leave-grand
        call: P
        if: contract.level == 7 and game_reached
        why: Partner has bid the grand slam.
      - id: keycard-grand
        call: 7x
        when: no_loser_on_top(x) and (grand_values(x) or nearly_grand(x) and partner.means(side_king))
        why: Bids the grand slam, counting on every key card, solid trumps and thirteen tricks.
      - id: keycard-slam
        call: 6x
        when: our_keycards(x) >= 5 or our_keycards(x) == 4 and not queen_missing(x)
        why: Bids the small slam. By this hand's count, at most one key card is missing.
      - id: keycard-stop
        call: 5x
        means: sign_off
        why: Stops short of slam, as we may be missing two key cards, or one and the queen.
      - id: keycard-stay
        call: P
        if: contract.ours and contract.strain(x)
        why: Partner's answer is in our trump suit, and this is high enough.
      - id: keycard-defend
        call: X
        means: penalty
        why: Takes the penalty rather than bid higher.
      - id: keycard-leave-double
        call: P
        if: contract.theirs
        why: Takes the penalty rather than bid higher.
      - id: keycard-committed
        call: cheapest x
        why: Bids the small slam. The bidding has gone past five of our suit, so it is too late to stop.

  - title: When the key-card asker has placed the contract
    if: partner.meant(keycard_ask) and agreed(x) and game_reached and not partner.forcing
    rules:
      - id: keycard-go-on
        call: 6x
        if: me.means(two_counts) and partner.just_bid(x)
        when: keycards(x) >= 3
        why: Goes on to slam. Partner signed off in case of the lower count, and this hand has the higher.
      - id: keycard-back-to-trumps
        call: 6x
        if: partner.just_bid(NT) and partner.level == 5
        why: Returns to our trumps, as 5NT is no place to play once a suit is agreed.
      - id: keycard-respect
        call: P
        why: Partner knows about the key cards and has chosen the contract.

natural:
  - id: natural-keycard-ask
    call: 4NT
    if: partner.acted and may_ask(x)
    forcing: round
    alert: Roman key-card Blackwood
    means: keycard_ask
    agrees: x
    why: Taken as asking for key cards, with {x} as trumps.
