# Over a weak two, 2NT asks for a feature: a side ace or king in a good hand.

meanings:
  feature_ask: Asks for a side ace or king.

values:
  good_weak_two: preempt.max - 2

situations:
  - title: The 2NT ask
    if: partner.means(preempt) and partner.level == 2 and rho.passed and not me.acted and not me.passed_hand
    rules:
      - id: weak-two-ask
        call: 2NT
        if: partner.just_bid(x)
        when: >
          hcp >= medium - 1 and our_hcp >= game - 3 and together(x) < small_slam and length(x) <= 3
          and (length(x) >= 2 or hcp > medium + 1) and every(s where s > D and s != x, length(s) <= 5)
        forcing: round
        alert: asking for a feature
        means: feature_ask
        why: Interested in game. Asks partner to show a side ace or king with a good hand.

  - title: Answering the 2NT ask
    if: partner.means(feature_ask) and (rho.passed or rho.doubled)
    rules:
      - id: weak-two-feature
        call: 3y
        if: me.bid(x)
        when: hcp >= good_weak_two and (ace(y) or king(y) and length(y) >= 2)
        forcing: round
        alert: a side ace or king
        why: Shows a good hand with an ace or king in {y}.
      - id: weak-two-good-suit
        call: 3NT
        if: me.bid(x)
        when: hcp >= good_weak_two and top3(x) == 3
        why: Shows a suit that should run.
      - id: weak-two-minimum
        call: 3x
        if: me.bid(x)
        why: Repeats the suit, with a minimum or with no feature to show.
