name: 2NT feature ask
description: Over a weak two, 2NT asks for a feature, which is a side ace or king in a good hand.
group: Openings
also_called: [feature ask]

meanings:
  feature_ask: Asks for a side ace or king.

values:
  good_weak_two: preempt.max - 2     # the top of the range, which shows a feature

terms:
  worth_asking_weak_two(suit):
    is: our_hcp >= clear_majority and (length(suit) >= 2 and hcp >= extra_values or hcp > medium)
    explain: Game is possible facing a good weak two. With no fit it takes more.
  feature(suit):
    is: ace(suit) or king(suit) and length(suit) >= 2
    explain: The ace, or the king with a guard.

situations:
  - title: The 2NT ask
    if: partner.means(preempt) and partner.level == 2 and not me.acted and not me.passed_hand
    rules:
      - id: weak-two-ask
        call: 2NT
        if: partner.just_bid(x)
        when: worth_asking_weak_two(x) and together(x) < small_slam and length(x) <= 3 and hearts <= 5 and spades <= 5
        forcing: round
        alert: asking for a feature
        means: feature_ask
        why: Interested in game, so asks partner to name a side ace or king with a good weak two.

  - title: Answering the 2NT ask
    if: partner.means(feature_ask)
    rules:
      - id: weak-two-feature
        call: 3y
        if: me.bid(x) and not theirs(y) and (contract.ours or y < x)
        when: hcp >= good_weak_two and feature(y)
        forcing: round
        alert: a side ace or king
        why: Answers the ask by naming a side ace or king, which shows a good weak two.
      - id: weak-two-good-suit
        call: 3NT
        if: me.bid(x)
        when: hcp >= good_weak_two and top_honours(x)
        why: Answers the ask by raising notrump, as the suit should run.
      - id: weak-two-crowded
        call: P
        if: contract.theirs
        why: Their bid frees this hand from answering. It has a minimum, or no feature that it can show.
      - id: weak-two-minimum
        call: 3x
        if: me.bid(x)
        why: Answers the ask by repeating the suit, with a minimum or no feature to show.

natural:
  - id: natural-weak-two-ask
    call: 2NT
    if: partner.means(preempt) and partner.opened and partner.level == 2 and not me.acted
    forcing: round
    alert: asking for a feature
    means: feature_ask
    why: Taken as asking partner to name a side ace or king with a good weak two.
