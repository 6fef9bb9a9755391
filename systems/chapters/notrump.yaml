# After a natural notrump opening or overcall. The ranges come from what partner has shown, so they follow
# `one_notrump` and `two_notrump`.

values:
  invitation_margin: 0           # what 2NT needs in hand, beyond reaching game facing a maximum
  transfers_over_opening: 1      # 0 with natural-notrump-responses, which keeps suits natural over a 1NT opening

terms:
  transfers_apply:
    is: partner.just_bid(NT) and not natural_over_opening
    explain: Partner's notrump is answered with transfers. The convention natural-notrump-advances narrows this.
  natural_over_opening:
    is: transfers_over_opening == 0 and partner.opened and partner.level == 1
    explain: Partner has opened 1NT, and the system plays no transfers over that.
  partner_for_game:
    is: if cheapest(NT) < 3 then partner.hcp.low else partner.hcp.low + 1 + cards_are_placed
    explain: >
      What to count on from partner's notrump: the minimum, or a point more when there is no room to invite.
  cards_are_placed:
    is: if they.meant(preempt) then fine_counts else 0
    explain: With revaluation, a point is added after their pre-empt, which tells declarer where the cards lie.

situations:
  - title: Notrump overcalls are answered like the opening
    after: [(1x=natural) 1NT=natural (P), (1x=natural) P (P) 1NT=natural (P), (1x=natural) P (1y) 1NT=natural (P)]
    as_after: 1NT (P)

  - title: A strong 2NT is answered like the opening
    after:
      - 2C=artificial (P) 2D (P|X) 2NT (P)
      - 2C=artificial (X) P (P) 2NT (P)
      - 2NT=natural (X)
      - (1x=natural) P (P) 2NT=natural (P)
      - (2x=natural) 2NT=natural (P)
      - (2x=natural) P (P) 2NT=natural (P)
    as_after: 2NT (P)

  - title: Responding to 2NT
    after: 2NT=natural (P)
    rules:
      - id: 2nt-major-game
        call: 4M
        if: not theirs(M)
        when: length(M) >= 6 and points + partner.hcp.low in near_game .. slam_hope
        prefer: longest
        why: Bids game in the long suit, counting on two {M} from partner's notrump.
      - id: 2nt-five-card-major
        call: 3M
        if: not theirs(M)
        when: length(M) >= 5 and points + partner.hcp.high >= game
        prefer: longest
        forcing: game
        why: Offers a choice of games. Partner raises with three {M}, and otherwise bids 3NT.

  - title: Raising partner's notrump
    after: [1NT=natural (P), 2NT=natural (P)]
    rules:
      - id: notrump-grand
        call: 7NT
        when: hcp + partner.hcp.low >= grand_slam
        why: Even facing a minimum, the two hands hold enough for a grand slam.
      - id: notrump-slam
        call: 6NT
        when: notrump_points + partner.hcp.low >= notrump_slam and hcp + partner.hcp.high >= notrump_slam
        why: Bids the small slam, expecting twelve tricks even facing a minimum.
      - id: notrump-game
        call: game NT
        when: notrump_points + partner_for_game >= needed(NT)
        why: Raises to game, as the two hands together should be strong enough.
      - id: notrump-invitation
        call: 2NT
        when: notrump_points + partner.hcp.high >= game + invitation_margin and hcp + partner.hcp.high >= game
        means: invitation
        why: Invites game. Partner bids 3NT with a maximum, and passes with a minimum.
      - id: notrump-pass                 # worded in chapters/passes
        call: P
        why: Leaves partner in notrump, with too little to try for game.

  - title: Offered a choice of games
    after: [1NT|2NT (*) 3M (P), 1NT|2NT (P) bid (P) bid (P) 3M (P)]
    if: partner.forcing and partner.length(M).min == 5 and count(s where partner.length(s).min >= 5) == 1
    rules:
      - id: choose-major
        call: 4M
        when: length(M) >= 3
        agrees: M
        why: Chooses the major, as partner's five {M} make an eight-card fit.
      - id: choose-notrump
        call: 3NT
        why: Chooses notrump, which denies support for partner's {M}.

  - title: Answering the cue bid over their overcall
    after: [1NT=natural (any x) 3x (P|X), (1y=natural) 1NT=natural (any x) 3x (P|X)]
    if: partner.artificial
    rules:
      - id: 1nt-cue-bid-major
        call: cheapest M
        if: not theirs(M)
        when: length(M) >= 4
        prefer: cheapest
        why: Answers the cue bid by naming a major.
      - id: 1nt-cue-bid-notrump
        call: 3NT
        why: Answers the cue bid in notrump, with no unbid major to show.

  - title: They come in over our 1NT
    after: [1NT=natural (bid|X), (1x=natural) 1NT=natural (bid|X)]
    rules:
      - id: 1nt-contested-major-game
        call: 4M
        when: fit(M) and together(M) >= game
        why: Bids game in the long suit, counting on two {M} from partner's notrump.
      - id: 1nt-redouble
        call: XX
        when: hcp + partner.hcp.low >= (if semi_balanced then clear_majority else near_game)
        means: penalty
        why: Redoubles to play, as we hold most of the points.
      - id: 1nt-contested-force
        call: 3M
        if: not theirs(M) and not rho.doubled
        when: length(M) >= 5 and points + partner.hcp.low >= game
        forcing: game
        why: Offers a choice of games. Partner raises with three {M}, and otherwise bids 3NT.
      - id: 1nt-responsive-double
        call: X
        if: they.opened and their_fit and natural_contract(x) and level == 2
        when: takeout_of(x) and our_hcp >= clear_majority
        means: takeout
        why: A takeout double, as it seldom pays to defend when they have raised to the two level.
      - id: 1nt-contested-double
        call: X
        if: contract.strain(x) and theirs(x)
        when: our_hcp >= clear_majority and length(x) >= 4
        means: penalty
        why: A penalty double, as we hold most of the points. This hand also has length in their {x}.
      - id: 1nt-contested-cue-bid
        call: 3x
        if: theirs(x) and cheapest(x) == 3
        when: together_in_notrump >= game and some(s where major(s) and unbid(s), length(s) == 4)
        forcing: game
        alert: a cue bid, asking for a major
        why: A cue bid in place of Stayman. Partner bids a four-card major, or else 3NT.
      - id: 1nt-contested-game
        call: 3NT
        when: together_in_notrump >= game
        why: Bids game on the strength of the two hands, in spite of their interference.
      - id: 1nt-contested-suit
        call: cheapest y
        if: not theirs(y) and level <= 2
        when: length(y) >= 5 and (if rho.doubled then our_hcp <= balance_of_power else points >= light_response)
        prefer: longest
        means: sign_off
        why: Wants to play a part-score in this long suit, and asks partner to pass.
      - id: 1nt-contested-three-level
        call: 3y
        if: not theirs(y) and cheapest(y) == 3
        when: length(y) >= 6 and points >= response
        prefer: longest
        means: sign_off
        why: Wants to play a part-score in this long suit, and asks partner to pass.
      - id: 1nt-contested-strength
        call: X
        when: our_hcp >= near_game and every(s where natural_contract(s), length(s) >= 3) or our_hcp >= ample_game
        means: penalty
        why: A penalty double, as we hold most of the points.
      - id: 1nt-contested-pass           # worded in chapters/passes
        call: P
        why: Stays quiet, with too little for game and not the hand to compete at this level.

  - title: After the redouble of our 1NT
    after: [1NT=natural (X) XX (*), (1x=natural) 1NT=natural (X) XX (*)]
    if: partner.means(penalty)
    rules:
      - id: 1nt-redoubled-double
        call: X
        if: natural_contract(y)
        when: length(y) >= 4 or length(y) == 3 and top3(y) >= 1
        means: penalty
        why: A penalty double, as partner has shown that the hand is ours and this hand has good {y}.
      - id: 1nt-redoubled-pass
        call: P
        why: Partner has shown that the hand is ours, and will say what to do about it.

  - title: Our 1NT is doubled and passed round
    after: [1NT=natural (X) P (P), (1x=natural) 1NT=natural (X) P (P)]
    rules:
      - id: 1nt-doubled-escape
        call: 2y
        if: not theirs(y)
        when: length(y) >= 5 and decent(y)
        means: sign_off
        why: Runs from the double to a long suit, as partner may have nothing.

roles:
  - for: 1nt-contested-pass
    if: rho.doubled
    why: Leaves partner in 1NT doubled, with too little for game and no reason to run.
