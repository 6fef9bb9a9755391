name: Multi 2♦
description: 2♦ shows a weak two in either major, which frees 2♥ and 2♠ for weak hands with five cards and a minor.
group: Openings
also_called: [Multicoloured 2♦]
comes_before: [weak-two-ask, ogust]

meanings:
  multi: Shows a weak two in hearts or in spades.
  pass_or_correct: Asks partner to pass with this major, or else to bid the other.
  multi_ask: Asks which major partner holds, and how good the hand is.
  major_and_minor: Shows a weak hand with five cards in the major, and a minor.
  minor_wanted: Asks partner to bid the minor.

values:
  multi_inquiry: 15              # high cards to ask
  good_multi: 8                  # high cards in a maximum

terms:
  multi_suit:
    is: some(s where major(s), length(s) == 6 and decent(s) and no_major_beside(s))
    say: a decent six-card major
    explain: A weak two's suit in either major.
  side_minor:
    is: max(clubs, diamonds) >= (if we.vulnerable then 5 else 4)
    say: a long minor
    explain: A four-card minor, or five when vulnerable.

changes:
  - before: open-weak-two
    id: open-major-and-minor
    call: 2M
    if: seat < 4
    when: length(M) == 5 and decent(M) and side_minor and hcp in preempt and not opening_hand
    means: [preempt, major_and_minor]
    why: A weak two-suited opening, as the Multi takes care of six-card suits.
  - replace: open-weak-two
    call: 2D
    if: seat < 4
    when: multi_suit and hcp in preempt and not opening_hand
    alert: Multi, a weak two in either major
    passable: yes
    means: multi
    why: The Multi, a weak two in either major, which takes bidding room from the opponents.

situations:
  - title: Responding to the Multi
    after: 2D=multi (*)
    rules:
      - id: multi-own-spades
        call: 4S
        if: not theirs(S)
        when: spades >= 7 and good(S) and points >= multi_inquiry
        why: Bids game in a suit that needs no support.
      - id: multi-ask
        call: 2NT
        when: hcp >= multi_inquiry
        forcing: round
        alert: asking for the major and the strength
        means: multi_ask
        why: Interested in game. Asks which major partner holds, and how good the hand is.
      - id: multi-game
        call: 4H
        if: not theirs(H) and not theirs(S)
        when: hearts >= 4 and spades >= 4 and not balanced
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Bids game in whichever major partner holds, to make it or to shut them out. Partner passes or corrects.
      - id: multi-raise
        call: 3H
        if: not theirs(H) and not theirs(S)
        when: hearts >= 3 and spades >= 3
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Extends the pre-empt in whichever major partner holds. Partner passes or corrects.
      - id: multi-diamonds
        call: P
        if: contract.ours
        when: diamonds >= 6 and good(D) and hearts <= 2 and spades <= 2
        why: Would rather play in this hand's diamonds than in either major.
      - id: multi-two-spades
        call: 2S
        if: contract.ours
        when: hearts >= 3 and spades <= 2
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Wants to stop here if partner has spades, and can go higher if it is hearts.
      - id: multi-two-hearts
        call: 2H
        if: contract.ours
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Asks partner to pass with hearts, or to bid spades.

  - title: Responding when they overcall the Multi in a major
    after: 2D=multi (2M=natural|3M=natural)
    rules:
      - id: multi-contested-game
        call: 4OM
        when: length(OM) >= 4 or length(OM) >= 2 and hcp >= multi_inquiry
        why: Takes partner's suit to be {OM}, and bids game, to make it or to shut the opponents out.
      - id: multi-contested-raise
        call: cheapest OM
        if: level <= 3
        when: length(OM) >= 3
        means: sign_off
        why: Takes partner's suit to be {OM}, and competes in the fit.

  - title: Responding when they overcall the Multi
    after: 2D=multi (bid)
    rules:
      - id: multi-contested-either-game
        call: 4H
        if: not theirs(H) and not theirs(S)
        when: hcp >= multi_inquiry and hearts >= 2 and spades >= 2
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Bids game in whichever major partner holds. Partner passes or corrects.
      - id: multi-contested-double
        call: X
        when: hcp >= multi_inquiry
        means: penalty
        why: A penalty double, on this hand's own strength.
      - id: multi-contested-pass
        call: P
        why: Stays quiet, with too little fit or strength to compete at this level.

  - title: Showing the major after the Multi
    if: me.means(multi)
    rules:
      - id: multi-maximum-hearts
        call: 3C
        if: partner.means(multi_ask)
        when: hearts >= 6 and hcp >= good_multi
        forcing: round
        alert: a maximum with hearts
        why: Answers the ask. Clubs stands for hearts, in a good hand.
      - id: multi-maximum-spades
        call: 3D
        if: partner.means(multi_ask)
        when: spades >= 6 and hcp >= good_multi
        forcing: round
        alert: a maximum with spades
        why: Answers the ask. Diamonds stands for spades, in a good hand.
      - id: multi-minimum
        call: 3M
        if: partner.means(multi_ask)
        when: length(M) >= 6
        why: Answers the ask by naming the major.
      - id: multi-pass
        call: P
        if: partner.means(pass_or_correct) and contract.ours and contract.strain(M)
        when: length(M) >= 6
        why: Passes, as partner has bid this hand's major.
      - id: multi-heart-game
        call: 4H
        if: partner.means(pass_or_correct) and contract.strain(S) and contract.level == 2
        when: hearts >= 6 and hcp >= good_multi and shortest <= 1
        why: Partner likes hearts, so jumps to game with a shapely maximum.
      - id: multi-correct
        call: cheapest M
        if: partner.means(pass_or_correct) and contract.ours
        when: length(M) >= 6
        why: Corrects to this hand's major.
      - id: multi-wrong-guess
        call: cheapest M
        if: partner.just_bid(OM) and contract.doubled
        when: length(M) >= 6
        why: Partner has guessed the wrong major, so runs to the real one.

  - title: Once the major is known
    if: partner.meant(multi) and partner.turns <= 3 and contract.ours and not game_reached
    rules:
      - id: multi-place-game
        call: 4M
        if: partner.length(M).min >= 6
        when: length(M) >= 2 and together(M) >= game - 1 and not slam_values(M) or length(M) >= 4
        why: Bids game in partner's {M}, to make it or to shut the opponents out.
      - id: multi-accept
        call: 4M
        if: partner.length(M).min >= 6 and partner.artificial
        when: length(M) >= 2 and not slam_values(M)
        why: Partner has a maximum, which makes game in {M} worth bidding.
      - id: multi-notrump
        call: 3NT
        if: partner.length(M).min >= 6
        when: length(M) <= 1 and our_hcp in game .. small_slam
        why: Bids game in notrump, with no fit for partner's {M}.
      - id: multi-stop
        call: 3M
        if: partner.length(M).min >= 6 and partner.artificial
        when: our_hcp < game
        means: sign_off
        why: Stops in partner's {M}, with no fit and too little for game without one.
      - id: multi-leave-it
        call: P
        when: our_hcp < game
        why: Partner's hand is weak, so game is unlikely.

  - title: The Multi opener's later calls
    if: me.meant(multi) and not partner.forcing
    rules:
      - id: multi-no-more
        call: P
        why: The hand has been described, so the decisions are partner's.

  - title: Responding to a major and a minor
    after: 2M=major_and_minor (P|X)
    rules:
      - id: two-suiter-ask
        call: 2NT
        when: length(M) <= 1 and clubs >= 3 and diamonds >= 3 or length(M) <= 2 and hcp > multi_inquiry
        forcing: round
        alert: asking for the minor
        means: minor_wanted
        why: Has no fit for {M}, so asks which minor partner holds.

  - title: Showing the minor that goes with the major
    if: partner.means(minor_wanted) and not contract.theirs
    rules:
      - id: two-suiter-minor
        call: 3m
        when: length(m) >= 4
        prefer: longest
        why: Names the minor, as partner asked.
