description: With a trump suit in view, 4NT asks for aces; if they bid over it, a double shows none and a pass one.
group: Slams
also_called: [ace ask]
comes_before: [control-bids]

terms:
  trumps_look_solid(suit):
    is: top3(suit) >= 2 or top3(suit) == 1 and cards(suit) >= 10
    say: top honours in {suit}
    explain: The hand's honours and our length should leave no trump loser.
  useful_void:
    is: some(s where not partner.bid(s) and not partner.controlled(s) and me.length(s).max > 0, length(s) == 0)
    say: a void
    explain: A void that partner does not know of, in a suit where partner has shown nothing.
  next_suit(last, suit):
    is: step(suit) == step(last) + 1 or last == S and suit == C
    explain: The second suit is the next one up from the first.

changes:
  - before: minor-slam-try
    id: blackwood
    call: 4NT
    if: may_ask(x) and not fit_is_news(x)
    when: ready_to_ask(x) and aces >= (if x == C then 2 else 1)
    forcing: round
    alert: Blackwood, asking for aces
    means: ace_ask
    agrees: x
    why: Blackwood, which asks for aces on the way to a slam in {x}.
  - before: preempt-major-game
    id: preempt-slam-ask
    call: 4NT
    if: partner.just_bid(x)
    when: ready_to_ask(x) and aces >= 2
    forcing: round
    alert: Blackwood, asking for aces
    means: ace_ask
    agrees: x
    why: Blackwood, which asks for aces on the way to a slam in {x}.

situations:
  - title: Answering Blackwood
    if: partner.means(ace_ask) and (rho.passed or rho.doubled)
    complete: yes
    rules:
      - id: blackwood-answer-in-trumps
        call: 5x
        if: agreed(x)
        when: answers(aces, step(x))
        why: Answers Blackwood by steps. As this is our trump suit, partner may pass.
      - id: blackwood-answer
        call: 5x
        if: not agreed(x)
        when: answers(aces, step(x))
        forcing: round
        alert: the number of aces
        why: Answers Blackwood by steps. It says nothing about {x}.

  - title: When they bid over Blackwood
    if: partner.means(ace_ask) and contract.theirs and contract.level == 5
    complete: yes
    rules:
      - id: blackwood-contested-none
        call: X
        when: aces == 0
        means: penalty
        why: Answers Blackwood over their bid, where a double is the first step.
      - id: blackwood-contested-one
        call: P
        when: aces == 1
        why: Answers Blackwood over their bid, where a pass is the second step.
      - id: blackwood-contested-trumps
        call: cheapest x
        if: agreed(x) and contract.strain(y) and next_suit(y, x)
        when: aces >= 2
        why: Answers Blackwood over their bid, with the next one up. As this is our trump suit, partner may pass.
      - id: blackwood-contested-more
        call: cheapest x
        if: contract.strain(y) and next_suit(y, x)
        when: aces >= 2
        forcing: round
        alert: two or more aces
        why: Answers Blackwood over their bid, with the next one up. It says nothing about {x}.

  - title: After the answer to Blackwood
    if: me.means(ace_ask) and (partner.level >= 5 or lho.level == 5)
    rules:
      - id: blackwood-grand-in-notrump
        call: 7NT
        if: agreed(x)
        when: our_aces == 4 and thirteen_tricks(x) and our_hcp >= near_slam and shortest >= 2 and top3(x) <= 1
        why: Bids the grand slam, as we hold every ace. With no short suit and modest trumps, it prefers notrump.
      - id: blackwood-grand
        call: 7x
        if: agreed(x)
        when: >
          our_aces == 4 and (grand_values(x) and (trumps_look_solid(x) or nearly_all_the_points)
          or offence(x) > grand_slam or thirteen_tricks(x))
        why: Bids the grand slam, as we hold every ace and should have thirteen tricks.
      - id: blackwood-slam
        call: 6x
        if: agreed(x)
        when: our_aces >= 3
        why: Bids the small slam, as the answer shows enough aces between us.
      - id: blackwood-stop
        call: 5x
        if: agreed(x)
        means: sign_off
        why: Two aces may be missing, so stops short of slam.
      - id: blackwood-stay
        call: P
        if: contract.ours or rho.passed and contract.doubled
        why: Two aces may be missing, so goes no higher.
      - id: blackwood-double
        call: X
        means: penalty
        why: Takes the penalty rather than bid higher.
      - id: blackwood-committed
        call: 6x
        if: agreed(x)
        why: Bids the small slam. The bidding has gone past five of our suit, so it is too late to stop.

  - title: Answering the king ask
    if: partner.means(king_ask) and (rho.passed or rho.doubled)
    complete: yes
    rules:
      - id: king-ask-accept
        call: 7x
        if: agreed(x)
        when: >
          shortest <= 1 and top3(x) >= 2 and slam_points(x) >= me.playing_points(x).likely + 3
          or longest >= 5 and thirteen_tricks(x)
        why: Partner has promised all the aces, so bids the grand slam at once, on its playing strength.
      - id: king-answer-in-trumps
        call: 6x
        if: agreed(x)
        when: answers(kings, step(x))
        why: Answers the king ask by steps. As this is our trump suit, partner may pass.
      - id: king-answer
        call: 6x
        if: not agreed(x)
        when: answers(kings, step(x))
        forcing: round
        alert: the number of kings
        why: Answers the king ask by steps. It says nothing about {x}.

  - title: When the asker has placed the contract
    if: partner.meant(ace_ask) and game_reached and not partner.forcing
    rules:
      - id: blackwood-go-on-with-void
        call: 6x
        if: agreed(x) and partner.just_bid(x) and partner.level == 5
        when: useful_void
        why: Goes on to slam with a void, which the answer could not show, and which makes up for a missing ace.
      - id: blackwood-grand-with-void
        call: 7x
        if: agreed(x) and partner.just_bid(x) and partner.level == 6
        when: useful_void and aces >= 2 and top3(x) >= 2 and hcp >= sound_opening
        why: Goes on to the grand slam with good trumps and a void, which the answer could not show.
      - id: blackwood-grand-with-tricks
        call: 7x
        if: agreed(x) and partner.just_bid(x) and partner.level == 6
        when: our_aces == 4 and (offence(x) > grand_slam or thirteen_tricks(x))
        why: Goes on to the grand slam. We should hold every ace, and this hand has tricks that partner cannot know of.
      - id: blackwood-respect
        call: P
        why: Partner knows about the aces and has chosen the contract.

natural:
  - id: natural-king-ask
    call: 5NT
    if: me.means(ace_ask)
    forcing: round
    alert: asking for kings
    means: king_ask
    why: After Blackwood, taken as asking for kings.
  - id: natural-blackwood
    call: 4NT
    if: partner.acted and may_ask(x)
    forcing: round
    alert: Blackwood, asking for aces
    means: ace_ask
    agrees: x
    why: Taken as Blackwood, with {x} as trumps.
  - id: natural-ace-ask
    call: 4NT
    if: not we.bid(NT) and (partner.acted or not they.acted) and not partner.means(takeout) and not pulls_a_double
    forcing: round
    alert: Blackwood, asking for aces
    means: ace_ask
    why: Taken as Blackwood.
