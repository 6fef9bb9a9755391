# The answers to Blackwood, and what the asker does next. The question itself is in slam.yaml.

meanings:
  ace_ask: Asks how many aces partner holds.

terms:
  ace_answer(suit): suit == C and aces in (0, 4) or suit == D and aces == 1 or suit == H and aces == 2 or suit == S and aces == 3
  our_aces: aces + partner.aces.min

situations:
  - title: Answering Blackwood
    if: partner.means(ace_ask) and (rho.passed or rho.doubled)
    rules:
      - id: blackwood-answer-in-trumps
        call: 5x
        if: agreed(x)
        when: ace_answer(x)
        why: Answers Blackwood. As this is our trump suit, partner may pass.
      - id: blackwood-answer
        call: 5x
        if: not agreed(x)
        when: ace_answer(x)
        forcing: round
        alert: the number of aces
        why: Answers Blackwood, in steps from clubs for none or all. It says nothing about {x}.

  - title: After the answer to Blackwood
    if: me.means(ace_ask) and partner.level == 5
    rules:
      - id: blackwood-grand
        call: 7x
        if: agreed(x)
        when: our_aces == 4 and together(x) >= grand_slam and (top3(x) >= 2 or partner.bid(x))
        why: We hold every ace, and the strength for all thirteen tricks.
      - id: blackwood-slam
        call: 6x
        if: agreed(x)
        when: our_aces >= 3
        why: At most one ace is missing, so bids the slam.
      - id: blackwood-stop
        call: 5x
        if: agreed(x)
        means: sign_off
        why: Two aces are missing, so stops short of slam.
      - id: blackwood-stay
        call: P
        why: Two aces are missing, so goes no higher.
      - id: blackwood-committed
        call: 6x
        if: agreed(x)
        why: The answer has taken us past five of our suit.

  - title: When the asker has placed the contract
    if: partner.meant(ace_ask) and game_reached and not partner.forcing
    rules:
      - id: blackwood-respect
        call: P
        why: Partner knows about the aces and has chosen the contract.
