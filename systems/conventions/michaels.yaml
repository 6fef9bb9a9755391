name: Michaels cue bids
description: A cue bid of their minor shows both majors, and of their major the other major and a minor.
group: Competing
comes_before: [unusual-notrump, weak-jump-overcalls]

values:
  natural_in_openers_suit: 1     # 0 if, when they have bid two suits, only responder's can be bid naturally

meanings:
  michaels: Shows a two-suited hand.
  minor_ask: Asks for partner's minor.

terms:
  michaels_strength:
    is: points >= (if we.vulnerable then opening - 1 else overcall.min + 1)
    explain: Enough for a two-suited cue bid at this vulnerability.
  minor_unknown:
    is: partner.length(H).min < 5 or partner.length(S).min < 5
    explain: Partner's cue bid showed one major and an unknown minor.

situations:
  - title: Michaels
    after: [(1x=natural), (1x=natural) P (P)]
    rules:
      - id: michaels-majors
        call: 2x
        if: minor(x)
        when: five_five(H, S) and michaels_strength
        forcing: round
        alert: Michaels, both majors
        means: michaels
        why: A Michaels cue bid, which asks partner to choose a major. It says nothing about {x}.
      - id: michaels-major-minor
        call: 2x
        if: major(x)
        when: length(M) >= 5 and (clubs >= 5 or diamonds >= 5) and michaels_strength
        forcing: round
        alert: Michaels, {M} and a minor
        means: michaels
        why: A Michaels cue bid, which offers {M} and an unnamed minor. It says nothing about {x}.

  - title: Michaels after two bids
    after: [(1x=natural) P (1NT), (1x=natural) P (2x=natural), (1x=natural) P (1y=natural)]
    if: lho.length(x).min >= 5 or count(s where they.bid(s)) == 1
    rules:
      - id: michaels-late-majors
        call: cheapest x
        if: minor(x)
        when: five_five(H, S) and michaels_strength and (level == 2 or points >= opening)
        joins: michaels-majors
        why: A Michaels cue bid, which asks partner to choose a major. It says nothing about {x}.
      - id: michaels-late-major-minor
        call: cheapest x
        if: major(x) and unbid(M)
        when: length(M) >= 5 and (clubs >= 5 or diamonds >= 5) and michaels_strength and losers + level <= 8
        joins: michaels-major-minor
        why: A Michaels cue bid, which offers {M} and an unnamed minor. It says nothing about {x}.

  - title: When they have bid two suits, a cue bid is natural
    after: (bid) P (bid)
    if: contract.level == 1 and count(s where they.bid(s)) == 2
    rules:
      - id: natural-bid-of-their-suit
        call: 2z
        if: they.bid(z) and lho.length(z).min < 5 and (rho.bid(z) or natural_in_openers_suit == 1)
        when: length(z) >= 6 and good(z) and points >= opening
        why: A natural overcall. Once they have bid two suits, bidding one of them is not a cue bid.

  - title: Answering Michaels
    if: partner.means(michaels) and not me.acted
    rules:
      - id: michaels-game
        call: 4M
        if: partner.length(M).min >= 5
        when: fit(M) and together(M) in game .. small_slam and (length(M) >= 4 or hcp >= opening) or length(M) >= 5
        prefer: longest
        why: Bids game in our fit, to make it or to shut the opponents out.
      - id: michaels-jump
        call: 3M
        if: partner.length(M).min >= 5 and cheapest(M) == 2
        when: fit(M) and together(M) in (if length(M) >= 4 then clear_majority else game) .. small_slam
        prefer: longest
        means: invitation
        why: Jumps in partner's {M}, to invite game.
      - id: michaels-support
        call: cheapest M
        if: partner.length(M).min >= 5 and level <= 3 and not contract.theirs
        when: length(M) >= 3 and together(M) < game
        prefer: longest, then lower
        why: Chooses partner's {M}, and may be very weak.
      - id: michaels-own-suit
        call: cheapest x
        if: unbid(x) and not minor_unknown and level <= 3
        when: length(x) >= 7 and good(x) and together_in_notrump < game
        means: sign_off
        why: Would rather play in a very long suit of its own than in either of partner's.
      - id: michaels-ask
        call: 2NT
        if: minor_unknown
        when: not fit_in_a_major and clubs + diamonds >= 6 and together_in_notrump < game
        forcing: round
        alert: asking for the minor
        means: minor_ask
        why: Has no fit for the major, so asks which minor partner holds.
      - id: michaels-find-minor
        call: 4C
        if: minor_unknown and contract.ours and contract.level == 3
        when: not fit_in_a_major and clubs + diamonds >= 6 and together_in_notrump < game
        why: Looks for partner's minor, with no fit for the major. Partner passes with clubs, or corrects to diamonds.
      - id: michaels-pass-or-correct
        call: cheapest C
        if: minor_unknown and contract.theirs and level <= 4
        when: clubs >= 4 and diamonds >= 4 and not fit_in_a_major and hcp in response .. opening
        why: Competes in whichever minor partner holds. Partner passes with clubs, or corrects to diamonds.
      - id: michaels-ask-at-game
        call: 4NT
        if: minor_unknown and contract.theirs and contract.level == 4
        when: clubs >= 4 and diamonds >= 4 and not fit_in_a_major and hcp >= response
        forcing: round
        alert: asking for the minor
        means: minor_ask
        why: Has a fit for either minor, so asks which one partner holds.
      - id: michaels-preference
        call: cheapest M
        if: partner.length(M).min >= 5 and not contract.theirs
        when: together_in_notrump < game
        prefer: longest, then lower
        why: Chooses partner's {M}, and may be very weak. It need not have a real fit.

  - title: Showing the minor
    if: partner.means(minor_ask) and (rho.passed or rho.doubled)
    rules:
      - id: michaels-minor-jump
        call: 4m
        if: cheapest(m) == 3
        when: length(m) >= 5 and hcp > medium
        prefer: longest
        means: invitation
        why: Names the minor with a jump, to show the strong kind of Michaels.
      - id: michaels-minor
        call: cheapest m
        prefer: longest
        why: Names the minor, as partner asked.

  - title: After partner has chosen a major
    if: me.means(michaels) and partner.just_bid(M) and me.length(M).min >= 5 and partner.level == 2 and contract.ours
    rules:
      - id: michaels-strong-raise
        call: 3M
        when: hcp in medium .. maximum
        means: invitation
        why: Raises to show the strong kind of Michaels. Partner may have nothing.
      - id: michaels-enough
        call: P
        when: hcp < medium and not freak_two_suiter
        why: Has shown both suits, and partner may have nothing.

  - title: Passing or correcting after Michaels
    if: me.means(michaels) and (theirs(H) or theirs(S)) and partner.just_bid(C) and contract.ours
    rules:
      - id: michaels-correct
        call: cheapest D
        when: diamonds > clubs
        why: Corrects to diamonds, the minor that this hand holds.
      - id: michaels-clubs
        call: P
        when: hcp < medium
        why: Stays in clubs, the minor that this hand holds.

roles:
  - call: game M
    if: partner.means(michaels) and partner.length(M).min >= 5
    why: Bids game in our fit, to make it or to shut the opponents out.
  - call: 3M
    means: invitation
    if: partner.means(michaels) and partner.length(M).min >= 5
    why: Chooses partner's {M}, and invites game.
