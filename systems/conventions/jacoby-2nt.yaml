name: Jacoby 2NT
description: 2NT over one of a major is a game-forcing raise, which asks opener for a short suit.
group: Majors
comes_before: [strong-jump-shifts]

situations:
  - title: Jacoby 2NT
    after: 1M=natural (P)
    if: not me.passed_hand
    rules:
      - id: jacoby-2nt
        call: 2NT
        when: length(M) >= 4 and raise_points(M) > limit_raise.max and hcp >= limit_raise.min
        forcing: game
        alert: Jacoby 2NT, a strong raise
        agrees: M
        why: Jacoby 2NT, a strong raise of {M}, which asks partner for a singleton or void.

  - title: Answering Jacoby 2NT
    after: 1M=natural (P) 2NT (P|X)
    if: partner.artificial
    rules:
      - id: jacoby-second-suit
        call: 4x
        if: x < M
        when: length(x) >= 5 and top3(x) >= 2
        forcing: round
        means: slam_try
        why: Answers Jacoby 2NT with a good second suit, as a source of tricks for a slam.
      - id: jacoby-shortness
        call: 3x
        when: length(x) <= 1
        prefer: cheapest
        forcing: round
        alert: a singleton or void
        means: slam_try
        why: Answers Jacoby 2NT by naming a short suit, so that partner can tell which honours are working.
      - id: jacoby-maximum
        call: 3M
        when: points > medium + 1
        why: Answers Jacoby 2NT with a strong hand and no short suit, leaving room for slam.
      - id: jacoby-medium
        call: 3NT
        when: points >= medium
        forcing: round
        alert: extra strength with no short suit
        why: Answers Jacoby 2NT with something extra and no short suit.
      - id: jacoby-minimum
        call: 4M
        why: Answers Jacoby 2NT by going straight to game, with a minimum and no short suit.

  - title: When they bid over Jacoby 2NT
    after: 1M=natural (P) 2NT (any x)
    if: partner.artificial and agreed(M)
    rules:
      - id: jacoby-contested-double
        call: X
        when: stack(x)
        means: penalty
        why: A penalty double, as the hand is ours and their trumps break badly.
      - id: jacoby-contested-pass
        call: P
        when: not controlled(x)
        why: A forcing pass. We are committed to game, so partner must double or bid on.
