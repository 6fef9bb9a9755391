# General rules: choosing a game, looking for the right one, and inviting it.

terms:
  # Game needs something in hand if partner was only competing, or if there is room to find out by inviting.
  doubt(strain): >
    if partner.means(competing) then 1
    else if cheapest(strain) < game_level(strain) and contract.ours and not partner.means(invitation) then uncertainty
    else 0
  uncertainty: partner_points - partner.points.low
  # Invite when the top of partner's range reaches the mark. A very wide range counts as a narrow one.
  reach: min(partner.points.high, partner.points.low + 3) - partner_points
  game_values: >
    game_forced or together_in_notrump >= needed(NT) + doubt(NT)
    or partner.opened and partner.hcp.low >= opening - 1 and hcp > opening
  new_suit_forces: >
    not partner.passed and not partner.means(takeout) and not partner.means(sign_off)
    and (not contested or partner.hcp.low >= opening_hcp) and (me.acted or not partner.artificial or we.opened)
  may_invite: >
    not game_forced and not partner.passed and not me.meant(invitation) and not partner.means(invitation)
    and not partner.means(sign_off)

situations:
  - title: Partner has signed off
    if: partner.means(sign_off) and contract.ours and me.acted and me.limited and not game_forced
    rules:
      - id: respect-sign-off
        call: P
        when: our_hcp <= game
        why: Partner knows this hand within narrow limits, and wants to play here.

  - title: Partner has bid game
    if: game_reached and not partner.forcing
    rules:
      - id: correct-to-major
        call: 4M
        if: partner.just_bid(NT) and partner.level == 3 and not known_fit(M)
        when: fit(M) and (unshown(M) or not me.bid(M))
        why: Partner could not know of the fit in {M}, which should be safer than notrump.
      - id: correct-to-other-major
        call: 4S
        if: partner.just_bid(H) and partner.bid(S) and not me.bid(H)
        when: cards(S) > cards(H) and fit(S)
        why: Returns to partner's other suit, where the fit is better.
      - id: slam-is-enough
        call: P
        if: contract.level >= 6
        why: A slam has been bid, and this hand has no reason to overrule it.
      - id: correct-with-two-suits
        call: 4M
        if: partner.just_bid(NT) and partner.level == 3 and me.bid(M)
        when: length(M) >= 5 and unshown(M) and longest + second_longest >= 11
        prefer: longest
        why: With so much shape, a suit should be safer than notrump.
      - id: game-is-enough
        call: P
        why: Our side has bid as high as game, and this hand has no reason to go further.

  - title: Asked for a stopper
    if: partner.means(stopper_ask) and (rho.passed or rho.doubled)
    rules:
      - id: show-stopper
        call: 3NT
        when: guarded and not fit(H) and not fit(S)
        why: Has the stopper that partner asked for.

  - title: Choosing a game
    if: partner.acted and not game_reached and contract.level <= 5
    rules:
      - id: double-rather-than-bid
        call: X
        if: contract.theirs and contract.strain(x) and contract.level >= 4 and not contract.artificial
        when: stack(x) and our_hcp >= game - 5
        means: penalty
        why: With tricks in their trumps, the penalty looks surer than our own game.
      - id: major-game
        call: game M
        when: fit(M) and (together(M) >= needed(M) + doubt(M) or game_values)
        prefer: most cards(M)
        why: The two hands have a fit in {M} and enough for game.
      - id: show-major
        call: cheapest M
        if: >
          new_suit_forces and level <= 3 and unbid(M) and me.length(M).low < 4 and not major_agreed
          and not me.meant(takeout)
        when: game_values and length(M) >= 4 and length(M) + partner.length(M).high >= 8
        prefer: longest
        forcing: round
        why: There is enough for game, and there may still be a fit in {M}.
      - id: repeat-major
        call: cheapest M
        if: >
          level <= 3 and me.bid(M) and not major_agreed
          and (game_forced or partner.just_bid(NT) and partner.level == 2 and not partner.means(invitation))
        when: >
          game_values and length(M) >= 5 and unshown(M)
          and (length(M) >= 6 or partner.length(M).high >= 3 and not me.bid_first(NT))
        forcing: game
        why: Shows extra length in {M}, in case that gives us a fit.
      - id: delayed-support
        call: cheapest M
        if: >
          forced and level <= 3 and partner.bid(M) and partner.length(M).min == 4 and partner.length(M).high >= 5
          and not me.bid(M) and me.turns >= 2
        when: game_values and length(M) == 3
        forcing: game
        why: Shows three {M}, in case partner has five.
      - id: long-major-game
        call: game M
        if: not theirs(M) and not major_agreed and (me.bid(M) or not new_suit_forces)
        when: length(M) >= 6 and good(M) and together(M) >= needed(M) + doubt(M)
        why: There is enough for game, and this suit needs little support.
      - id: show-second-suit
        call: cheapest x
        if: >
          new_suit_forces and level <= 3 and unbid(x) and me.length(x).low < 4 and not major_agreed
          and not me.meant(invitation) and not partner.means(invitation)
        when: game_values and length(x) >= 4 and (not semi_balanced or not covered) and (length(x) >= 5 or longest >= 5)
        prefer: longest
        forcing: round
        why: There is enough for game. Shows another suit, to help partner choose which.
      - id: repeat-long-suit
        call: cheapest m
        if: game_forced and level <= 4 and me.bid(m) and not major_agreed and not game_reached
        when: unshown(m) and (if level <= 3 then length(m) >= 6 and shortest <= 1 else length(m) >= 7 and shortest == 0)
        why: Shows extra length in {m}, as game is assured and notrump may not be best.
      - id: notrump-game-general
        call: game NT
        when: >
          game_values and guarded and (covered or level == cheapest(NT) and shortest >= 1) and not fit(H)
          and not fit(S)
        why: The two hands hold enough for game, with no fit in a major.
      - id: minor-game
        call: game m
        if: not major_agreed and (we.bid(m) or partner.length(m).low >= 4 or cheapest(m) > 3)
        when: >
          fit(m) and together(m) >= needed(m) + doubt(m) and our_hcp >= needed(NT) - 4
          and (cheapest(NT) > 3 or shortest <= 1 or not guarded)
        prefer: most cards(m)
        why: The two hands have a fit in {m} and enough for eleven tricks, and notrump looks unsafe.
      - id: ask-for-stopper
        call: cheapest x
        if: >
          theirs(x) and level <= 3 and not major_agreed and not me.meant(stopper_ask)
          and not partner.means(stopper_ask)
        when: game_values and not stopper(x) and not partner.stopper(x)
        forcing: round
        alert: a cue bid, asking for a stopper
        means: stopper_ask
        why: >
          There is enough for game. Bidding their suit asks partner for notrump with a stopper, or to describe the
          hand.
      - id: jump-in-new-suit
        call: jump x
        if: unbid(x) and level <= 3 and contract.ours and not major_agreed and not partner.passed
        when: game_values and length(x) >= 5
        prefer: longest
        forcing: game
        why: There is enough for game, so jumps to make sure that partner bids again.
      - id: notrump-game-hopeful
        call: game NT
        when: game_values and guarded
        why: There is enough for game, and notrump is the most likely to make.
      - id: game-in-best-suit
        call: game x
        if: contract.ours and playable(x) and not game_forced
        when: >
          game_values and our_hcp >= needed(x) - 2
          and (fit(x) or cards(x) == 7 and length(x) >= 2 and (cheapest(NT) > 3 or x > D))
        prefer: most cards(x) + (x > D)
        why: Too strong to stop, and notrump is not an option, so bids game in our best suit.
      - id: game-regardless
        call: game NT
        if: contract.ours and not game_forced and not partner.means(stopper_ask)
        when: our_hcp > game + 1
        why: Too strong to stop below game, and no suit offers a fit.
      - id: game-in-long-suit
        call: game x
        if: contract.ours and playable(x) and not game_forced and cheapest(NT) > 3
        when: our_hcp > game + 1 and (length(x) >= 5 or partner.length(x).min >= 6)
        prefer: most cards(x)
        why: Too strong to stop below game, although no fit has come to light.

  - title: Inviting game
    if: partner.acted and not game_reached and may_invite and contract.level <= 3
    rules:
      - id: game-try
        call: cheapest x
        if: >
          known_fit(M) and partner.just_bid(M) and partner.level == 2 and contract.ours and me.opened and unbid(x)
          and (x < M or level == 2)
        when: length(x) >= 4 and together(M) >= game - reach
        prefer: longest, then cheapest
        forcing: round
        means: invitation
        why: A game try. With {M} agreed, asks partner to bid game with a maximum or with help in {x}.
      - id: invite-major
        call: 3M
        if: game_level(M) == 4 and (contract.ours or cheapest(M) < 3) and (we.bid(M) or partner_cards(M) >= 4)
        when: >
          (fit(M) or length(M) >= 6 and me.bid(M) and decent(M)) and together(M) >= game - reach
        prefer: most cards(M)
        means: invitation
        why: Invites game in {M}, which is there if partner has a little extra.
      - id: invite-minor
        call: 3m
        if: not major_agreed and (contract.ours or cheapest(m) < 3) and (we.bid(m) or partner_cards(m) >= 4)
        when: >
          (fit(m) or length(m) >= 6 and me.bid(m)) and together_in_notrump >= game - 2
          and (not balanced or not guarded or cheapest(NT) > 2) and (cards(m) > 8 or not partner.just_bid(NT))
        prefer: most cards(m)
        means: invitation
        why: Invites game, with {m} as a source of tricks.
      - id: invite-notrump
        call: 2NT
        if: not major_agreed
        when: >
          together_in_notrump >= game - reach and our_hcp >= game - reach - 1
          and guarded and not fit(H) and not fit(S) and (covered or shortest >= 1)
        means: invitation
        why: Invites game in notrump, which is there if partner has a little extra.

meanings:
  stopper_ask: Asks partner to bid notrump with a stopper in the suit named.
