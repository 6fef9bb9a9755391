name: Namyats
description: 4♣ and 4♦ open a strong pre-empt in hearts and in spades, and 3NT a pre-empt in a minor.
group: Openings
replaces: [strong-three-notrump]

include:
  - chapters/pass-or-correct

meanings:
  namyats: Shows a long, strong major, with eight or nine playing tricks.
  minor_preempt: Shows a four-level pre-empt in either minor.

terms:
  namyats_hand(suit):
    is: >
      (length(suit) >= 8 and top3(suit) >= 2 or length(suit) == 7 and top_honours(suit)) and losers <= 5 and aces >= 1
      and hcp in simple_raise.max .. sound_opening
    explain: A long suit with at most one loser, and too many tricks for an ordinary pre-empt.

situations:
  - title: Namyats
    after: start
    if: seat < 4
    rules:
      - id: namyats-hearts
        call: 4C
        when: namyats_hand(H)
        forcing: round
        alert: Namyats, with long, strong hearts
        means: namyats
        agrees: H
        why: Namyats, an opening of four hearts that is too strong for a pre-empt.
      - id: namyats-spades
        call: 4D
        when: namyats_hand(S)
        forcing: round
        alert: Namyats, with long, strong spades
        means: namyats
        agrees: S
        why: Namyats, an opening of four spades that is too strong for a pre-empt.
      - id: namyats-minor
        call: 3NT
        when: some(s where minor(s), length(s) >= 8 and decent(s)) and hcp in preempt.min .. opening_hcp - 1
        forcing: round
        alert: a pre-empt in a minor
        means: minor_preempt
        why: A pre-empt in one minor or the other, as four of it would show a major.
      - id: namyats-low-minor
        call: 3m
        when: length(m) >= 8 and hcp in preempt.min .. opening_hcp - 1
        means: preempt
        why: A pre-empt, which makes the opponents start guessing at a high level.

  - title: Responding to Namyats
    if: partner.means(namyats) and agreed(M) and not contract.theirs
    rules:
      - id: namyats-accept
        call: 4M
        when: quick_tricks < 3 or aces == 0
        means: sign_off
        why: Bids partner's {M}, with too few quick tricks for a slam.
      - id: namyats-slam
        call: 6M
        when: quick_tricks >= 4 and aces >= 2 and side_suits_held(M)
        why: Bids the small slam, with quick tricks to add to partner's long suit.
      - id: namyats-try
        call: step 1
        forcing: round
        alert: an interest in slam
        means: slam_try
        why: Suggests a slam, and leaves partner to declare.

  - title: Facing a try after Namyats
    if: me.means(namyats) and partner.means(slam_try) and agreed(M) and contract.ours
    complete: yes
    rules:
      - id: namyats-go-on
        call: 6M
        when: losers <= 4 and aces >= 2 and side_suits_held(M)
        why: Accepts the try for slam, with a trick and an ace to spare.
      - id: namyats-game
        call: 4M
        why: Bids the long suit, with nothing to spare.

  - title: Responding to the pre-empt in a minor
    after: 3NT=minor_preempt (P|X)
    complete: yes
    rules:
      - id: minor-preempt-game
        call: 5C
        when: quick_tricks >= 4 or shortest <= 1 and clubs >= 3 and diamonds >= 3
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Bids game in whichever minor partner holds, to make it or to shut the opponents out.
      - id: minor-preempt-major
        call: 4M
        when: length(M) >= 6 and good(M) and hcp >= extra_values
        why: Prefers game in a good suit of its own.
      - id: minor-preempt-relay
        call: 4C
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Looks for partner's minor. Partner passes with clubs, or corrects to diamonds.
