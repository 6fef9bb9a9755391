# Gerber: directly over 1NT or 2NT, 4C asks for aces, and then 5C asks for kings.

meanings:
  gerber: Asks for aces or kings, in steps from diamonds.

terms:
  gerber_step(suit): step(suit) - 1

situations:
  - title: Gerber
    after: [1NT (P), 2NT (P)]
    rules:
      - id: gerber
        call: 4C
        when: >
          points + partner.hcp.low >= small_slam and (clubs >= 6 or diamonds >= 6) and no_major_beside(C)
          and shortest >= 1
        forcing: round
        alert: Gerber, asking for aces
        means: gerber
        why: Gerber. A long suit should give twelve tricks, unless two aces are missing.

  - title: Answering Gerber
    if: partner.means(gerber) and (rho.passed or rho.doubled)
    complete: yes
    rules:
      - id: gerber-aces
        call: 4x
        if: x != C
        when: answers(aces, gerber_step(x))
        forcing: round
        alert: the number of aces
        why: Answers Gerber, in steps from diamonds for none or all.
      - id: gerber-three-aces
        call: 4NT
        when: aces == 3
        why: Answers Gerber with the fourth step.
      - id: gerber-kings
        call: 5x
        if: x != C and partner.level == 5
        when: answers(kings, gerber_step(x))
        forcing: round
        alert: the number of kings
        why: Answers the king ask, in steps from diamonds for none or all.
      - id: gerber-three-kings
        call: 5NT
        if: partner.level == 5
        when: kings == 3
        why: Answers the king ask with the fourth step.

  - title: After the answer to Gerber
    if: me.means(gerber) and partner.level == me.level and rho.passed
    rules:
      - id: gerber-ask-kings
        call: 5C
        when: our_aces == 4 and points + partner.hcp.low >= grand_slam - 1
        forcing: round
        alert: Gerber, asking for kings
        means: gerber
        why: We hold every ace, so asks for kings with a grand slam in mind.
      - id: gerber-grand
        call: 7NT
        if: me.level == 5
        when: kings + partner.kings.min == 4
        why: We hold every ace and king, and a long suit.
      - id: gerber-slam
        call: 6NT
        when: our_aces >= 3
        why: At most one ace is missing, so bids the slam.
      - id: gerber-stop
        call: cheapest NT
        if: not partner.just_bid(NT)
        means: sign_off
        why: Two aces are missing, so stops short of slam.

  - title: When the Gerber bidder has placed the contract
    if: partner.meant(gerber) and game_reached and not partner.forcing
    rules:
      - id: gerber-respect
        call: P
        why: Partner knows about the aces and has chosen the contract.
