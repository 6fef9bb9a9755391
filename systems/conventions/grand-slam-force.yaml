description: With a major agreed, a jump to 5NT asks partner to bid seven with two of the top three trumps.
group: Slams
also_called: [Josephine]
comes_before: [king-ask, blackwood]

meanings:
  trump_ask: Asks for a grand slam with two of the top three trumps.

situations:
  - title: The grand slam force
    if: major_agreed and contract.ours and contract.level <= 4 and not slam_asked and not partner.passed
    rules:
      - id: grand-slam-force
        call: 5NT
        if: may_ask(M)
        when: fit(M) and together(M) >= grand_slam and top3(M) == 1 and every(s where s != M, control(s))
        forcing: round
        alert: the grand slam force
        means: trump_ask
        agrees: M
        why: The grand slam force, which asks partner to bid seven with two top trumps.

  - title: Answering the grand slam force
    if: partner.means(trump_ask) and (rho.passed or rho.doubled)
    rules:
      - id: grand-slam-force-yes
        call: 7M
        if: agreed(M)
        when: top3(M) >= 2
        why: Bids the grand slam, with the trump honours that partner asked for.
      - id: grand-slam-force-no
        call: 6M
        if: agreed(M)
        why: Stops in six, without the two top trumps that partner asked for.
