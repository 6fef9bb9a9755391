# General rules: choosing a game, looking for the right one, and inviting it.

include:
  - chapters/game-terms

situations:
  - title: Partner has signed off
    if: >
      partner.means(sign_off) and not partner.off_system and contract.ours and me.acted and me.limited
      and not game_forced
    rules:
      - id: back-to-minor-from-4nt
        call: 5m
        if: me.just_bid(m) and me.level == 4 and partner.just_bid(NT)
        when: fit(m) and shortest <= 1
        why: Prefers game in {m} to notrump, with a fit and a short suit.
      - id: respect-sign-off             # worded in chapters/passes
        call: P
        when: our_hcp <= game
        why: Partner has chosen the contract, and is not asking for more.

  - title: Partner has bid game
    if: game_reached and not partner.forcing
    rules:
      - id: correct-to-major
        call: 4M
        if: partner_chose_3nt and may_correct_to(M)
        when: fit(M) and (unshown(M) or not me.bid(M)) and (sure_cards(M) >= 8 or not contested)
        why: Corrects to the fit in {M}, which should be safer than notrump.
      - id: correct-to-other-major
        call: 4S
        if: partner.just_bid(H) and (partner.bid(S) or partner.spades.min >= 5) and not me.bid(H)
        when: cards(S) > cards(H) and fit(S)
        why: Returns to partner's other suit, where the fit is better.
      - id: slam-is-enough               # worded in chapters/passes
        call: P
        if: contract.level >= 6
        why: A slam has been bid, and this hand has no reason to overrule it.
      - id: correct-to-own-suit
        call: game x
        if: contract.strain(y) and me.bid(x) and not me.bid(y) and not known_fit(y) and not theirs(x)
        when: length(x) >= length(y) + 7 and unshown(x)
        why: Insists on a very long suit, as this hand has next to nothing in partner's {y}.
      - id: correct-with-two-suits
        call: 4M
        if: partner_chose_3nt and me.bid(M)
        when: length(M) >= 5 and unshown(M) and freak_two_suiter
        prefer: longest
        why: With so much shape, a suit should be safer than notrump.
      - id: correct-to-long-major
        call: 4M
        if: partner_chose_3nt and not theirs(M) and not major_agreed
        when: too_long_for_notrump(M)
        why: With so long a suit, {M} should be safer than notrump.
      - id: correct-to-agreed-major
        call: 4M
        if: partner_chose_3nt and known_fit(M)
        when: cards(M) >= 8 and (not balanced or shortest == 2 and length(M) >= 4)
        why: Returns to our fit in {M}, as this hand has a suit to ruff.
      - id: correct-to-partners-major
        call: 4M
        if: partner_chose_3nt and partner.bid(M) and not me.bid(M) and not theirs(M)
        when: length(M) == 3 and partner.length(M).likely >= 5 and shortest <= 1
        why: Shows three {M} at last. With a suit to ruff, they should be safer than notrump.
      - id: correct-to-minor
        call: 5m
        if: partner_chose_3nt and we.bid(m)
        when: >
          fit(m)
          and (too_shapely_for_notrump(m) or may_ruff_in(m) and shortest <= 1 and offence(m) >= our_hcp + ruffing_gain)
        prefer: most cards(m)
        why: With so much shape, our fit in {m} should be safer than notrump.
      - id: run-from-3nt-doubled
        call: 4m
        if: in_3nt_doubled and contested and we.bid(m)
        when: safer_than_3nt(m) and our_hcp < game
        prefer: most cards(m)
        means: sign_off
        why: Runs from the double to our fit in {m}, with too few high cards for notrump.
      - id: run-from-3nt-doubled-to-major
        call: 4M
        if: in_3nt_doubled and contested and me.bid(M)
        when: length(M) >= 6 and our_hcp < game
        means: sign_off
        why: Runs from the double to a long suit, with too few high cards for notrump.
      - id: game-is-enough               # worded in chapters/passes
        call: P
        why: Game is high enough, and this hand has no reason to look for a slam.

  - title: Asked for a stopper
    if: partner.means(stopper_ask) and (rho.passed or rho.doubled)
    rules:
      - id: show-stopper
        call: 3NT
        when: guarded and not fit_in_a_major
        why: Has the stopper that partner asked for.

  - title: Partner has shown a stopper
    if: partner.means(stopper_shown) and (rho.passed or rho.doubled)
    rules:
      - id: stoppers-complete
        call: 3NT
        when: covered and guarded
        why: Between us every suit is guarded, so bids game in notrump.
      - id: stopper-in-return
        call: cheapest x
        if: agreed(m) and may_show_stopper(x)
        when: stopper(x)
        prefer: cheapest
        forcing: round
        alert: a stopper in {x}
        means: stopper_shown
        agrees: m
        why: Shows a stopper in {x}, but another suit is still a worry for notrump.
      - id: stopper-missing-game
        call: 5m
        if: agreed(m)
        when: together(m) >= needed(m)
        why: A suit may be open in notrump, so bids game in our minor.
      - id: stopper-missing
        call: cheapest m
        if: agreed(m)
        why: Cannot be sure of the other suits for notrump, so returns to our minor.

  - title: Choosing a game
    if: partner.acted and not game_reached and contract.level <= 5 and (game_forced or not nothing_new)
    rules:
      - id: double-rather-than-bid
        call: X
        if: contract.theirs and natural_contract(x) and contract.level >= 4
        when: stack(x) and our_hcp >= balance_of_power - 1
        means: penalty
        why: >
          A penalty double, expecting to defeat the contract. With tricks in their trumps, that looks surer than bidding
          on.
      - id: double-rather-than-game
        call: X
        if: may_double_for_penalty(x) and they.vulnerable and level != 4
        when: defensive_points + bad_break(x) >= defence_to_double and (level >= 5 or not fit_in_a_major)
        means: penalty
        why: A penalty double, expecting to defeat the contract. As they are vulnerable, that should beat bidding on.
      - id: major-game
        call: game M
        if: not (major_agreed and unbid(M)) and not partner_tried_for_game_in(OM)
        when: fit(M) and (worth_game_in(M) or game_values)
        prefer: most cards(M)
        why: Bids game in {M}, counting on the strength that partner has shown. There should be an eight-card fit.
      - id: game-in-raised-major
        call: 4M
        if: game_forced and (me.bids(M) >= 2 or me.length(M).min >= 5) and partner.just_bid(M) and partner.level == 3
        when: not balanced or not covered
        why: Goes on to game in the suit that partner has raised.
      - id: bid-a-stopper
        call: cheapest x
        if: minor_agreed_for_notrump(m) and may_show_stopper(x)
        when: game_values and stopper(x) and not covered
        prefer: cheapest
        forcing: round
        alert: a stopper in {x}
        means: stopper_shown
        agrees: m
        why: With {m} agreed, shows a stopper in {x} and asks partner for 3NT with the other suits guarded.
      - id: show-major
        call: cheapest M
        if: may_show_major(M) and level <= 3 and not first_free_response(level)
        when: game_values and length(M) >= new_suit_length(level) and length(M) + partner.length(M).high >= 8
        prefer: longest
        forcing: round
        why: Looks for a fit in {M}, with game in mind.
      - id: repeat-major
        call: cheapest M
        if: level <= 3 and me.bid(M) and not major_agreed and (game_forced or natural_2nt_by_partner)
        when: game_values and extra_length_may_fit(M)
        forcing: game
        why: Shows extra length in {M}, in case that gives us a fit.
      - id: delayed-support
        call: cheapest M
        if: (forced or invited_to_3nt) and level <= 3 and may_support_late(M)
        when: game_values and length(M) == 3
        forcing: game
        why: Shows three {M}, in case partner has five.
      - id: five-card-major-on-the-way
        call: 3M
        if: invited_to_3nt and me.bid_first(NT) and not theirs(M) and not major_agreed
        when: game_values and length(M) == 5 and unshown(M)
        forcing: game
        why: Accepts the invitation, and shows five {M} in case partner has three.
      - id: doubleton-raise
        call: 4M
        if: game_forced and partner_insists_on(M) and (not me.bid(NT) or partner.length(M).low >= 6)
        when: (doubleton_will_do(M) or bare_honour_will_do(M)) and not running_major
        why: Raises the suit that partner has repeated. With an honour, or with notrump in doubt, short support will do.
      - id: long-major-game
        call: game M
        if: not theirs(M) and not major_agreed and may_leap_in(M)
        when: good_long(M) and worth_game_in(M) and plays_without_support(M)
        why: Bids game in {M}, counting on the strength that partner has shown. The suit needs little support.
      - id: show-second-suit
        call: cheapest x
        if: may_introduce(x) and level <= 3 and not first_free_response(level) and still_exploring
        when: game_values and second_suit_to_show(x, level) and not ready_for_notrump
        prefer: longest
        forcing: round
        why: Shows {x}, with game in mind, to help partner choose the strain.
      - id: support-minor-with-shape
        call: 3m
        if: partner.just_bid(NT) and partner.level == 2 and partner.bid(m) and not me.bid(m) and game_forced
        when: length(m) >= 5 and second_longest >= 5
        agrees: m
        why: Shows support for partner's {m}, in a hand that is too shapely for notrump.
      - id: show-five-five
        call: 4m
        if: showed_five_facing_notrump(M) and cheapest(m) == 4 and unbid(m)
        when: game_values and second_suit_needed(M, m) and (shortest == 0 or slam_interest(m))
        forcing: round
        why: Shows a second long suit, in a hand that is too shapely for notrump.
      - id: game-in-second-major
        call: 4H
        if: me.spades.min >= 5 and (me.bid(H) or too_late_to_show_hearts)
        when: game_values and five_five(S, H) and not fit(S)
        why: Offers a choice of games in the majors.
      - id: repeat-long-suit
        call: cheapest m
        if: game_forced and level <= 3 and me.bid(m) and not major_agreed
        when: length(m) >= 6 and unshown(m) and shortest <= 1
        why: Shows extra length in {m}, as game is assured and notrump may not be best.
      - id: repeat-long-suit-past-3nt
        call: 4m
        if: game_forced and cheapest(m) == 4 and me.bid(m) and not major_agreed
        when: length(m) >= 7 and unshown(m) and shortest == 0
        why: Goes past 3NT to show extra length in {m}, as a void makes notrump unsafe.
      - id: long-minor-notrump
        call: 3NT
        if: partner.bid(NT) and me.bid(m) and not major_agreed
        when: good_one_suiter(m) and no_void_and_guarded and worth_game_in(m) and not fit_in_a_major
        why: Expects nine tricks with the help of a long suit.
      - id: notrump-game-facing-long-minor
        call: 3NT
        if: partner.opened and partner_insists_on(m) and not me.acted and rho.passed
        when: hcp >= constructive_values and guarded and length(m) >= 2
        why: Bids game in notrump, hoping to run partner's long {m}. It is at the top of its earlier pass.
      - id: minor-game-on-length
        call: game m
        if: not theirs(m) and not major_agreed and game_forced and cheapest(m) >= 4
        when: length(m) >= 7 and shortest == 0 and hcp <= near_opening
        why: Bids game in {m}, as a hand with so much shape is of little use in notrump.
      - id: minor-game-with-a-suit-open
        call: game m
        if: we.bid(m) and notrump_is_open and contract.level >= 2
        when: fit(m) and notrump_is_unsafe and together(m) >= needed(m) and our_hcp >= near_game
        prefer: most cards(m)
        why: Bids game in {m}, counting on the strength that partner has shown. They might run a suit against notrump.
      - id: minor-game-on-shape
        call: game m
        if: may_ruff_in(m) and notrump_is_open and contract.level >= 2
        when: fit(m) and game_values and shortest <= 1 and offence(m) >= our_hcp + ruffing_gain and not fit_in_a_major
        prefer: most cards(m)
        why: Bids game in our fit in {m}. With a short suit to ruff, that should play better than notrump.
      - id: notrump-game-general
        call: game NT
        when: game_values and guarded and not fit_in_a_major and (covered or level == cheapest(NT) and shortest >= 1)
        why: Bids game in notrump, counting on the strength that partner has shown.
      - id: minor-game
        call: game m
        if: minor_in_view(m) and (cheapest(m) >= 3 or not contested)
        when: >
          fit(m) and worth_game_in(m) and (if pack_is_crowded then our_hcp >= game else high_cards_for_five(m))
          and notrump_is_out and not only_needs_a_stopper and something_in_hand
        prefer: most cards(m)
        why: >
          Bids game in {m}, counting on the strength that partner has shown. Notrump looks unsafe, or has been passed
          by.
      - id: ask-for-stopper
        call: cheapest x
        if: theirs(x) and level <= 3 and may_ask_for_stopper
        when: game_values and our_hcp >= game - 1 and not stopper(x) and not partner.stopper(x)
        forcing: round
        alert: a cue bid, asking for a stopper
        means: stopper_ask
        why: A cue bid, with game in mind. It asks partner for notrump with {x} stopped, or else to describe the hand.
      - id: jump-in-new-suit
        call: jump x
        if: unbid(x) and level <= 3 and contract.ours and not major_agreed and not partner.passed
        when: game_values and length(x) >= 5
        prefer: longest
        forcing: game
        why: Jumps in a long suit, to make sure that we reach game.
      - id: notrump-game-hopeful
        call: game NT
        when: game_values and guarded
        why: Bids game in notrump, counting on the strength that partner has shown. No other game looks better.
      - id: game-in-best-suit
        call: game x
        if: free_to_place and playable(x) and not untried_suit(x)
        when: game_values and our_hcp >= nearly_needed(x) and trumps_will_do(x)
        prefer: most cards(x)
        why: Bids game in {x}, counting on the strength that partner has shown. This looks our best suit.
      - id: game-regardless
        call: game NT
        if: contract.ours and not game_forced and not partner.means(stopper_ask)
        when: our_hcp >= ample_game
        why: >
          Bids game in notrump, counting on the strength that partner has shown. It is a risk, but the hand is too good
          to stop.
      - id: game-in-long-suit
        call: game x
        if: free_to_place and playable(x) and notrump_is_past
        when: our_hcp >= ample_game and (length(x) >= 5 or partner.length(x).min >= 6)
        prefer: most cards(x)
        why: Bids game in {x}, counting on the strength that partner has shown. It is too late for 3NT.

  - title: Inviting game
    if: partner.acted and not game_reached and may_invite and contract.level <= 3
    rules:
      - id: game-try
        call: cheapest x
        if: partner_raised_to_two(M) and me.opened and unbid(x) and (x < M or level == 2)
        when: length(x) >= 4 and worth_inviting_in(M)
        prefer: longest, then cheapest
        forcing: round
        means: invitation
        why: A game try. With {M} agreed, asks partner to bid game with a maximum or with help in {x}.
      - id: game-try-over-their-bid
        call: cheapest x
        if: they_bid_over_raise(M) and unbid(x) and cheapest(M) == 3 and lower_bid(level, x, 3, M)
        when: worth_inviting_in(M) and (length(x) >= 3 or only_room_for(x, M))
        prefer: longest, then cheapest
        forcing: round
        means: invitation
        alert: a try for game in {M}
        agrees: M
        why: A game try, as bidding {M} again would only compete. It need not show length in {x}.
      - id: invite-major
        call: 3M
        if: may_invite_in(M) and game_level(M) == 4
        when: (fit(M) or rebiddable(M) and decent(M)) and worth_inviting_in(M) and sound_jump_in(M)
        prefer: most cards(M)
        means: invitation
        why: Invites game in {M}, if partner has a little extra.
      - id: invite-minor
        call: 3m
        if: may_invite_in(m) and not major_agreed and not raised_in_competition(m)
        when: (fit(m) or rebiddable(m)) and together_in_notrump >= near_game and not notrump_looks_better(m)
        prefer: most cards(m)
        means: invitation
        why: Invites game, and suggests {m} as trumps.
      - id: invite-notrump
        call: 2NT
        if: not major_agreed and not openers_jump_in_notrump
        when: worth_inviting_in_notrump and our_hcp <= ample_game and guarded and not fit_in_a_major and no_open_void
        means: invitation
        why: Invites game in notrump, if partner has a little extra.
      - id: invite-minor-with-short-support
        call: 3m
        if: opener_answered_double_with(m) and not me.bid(m)
        when: length(m) >= 2 and cards(m) >= 7 and hcp > limit_raise.min
        means: invitation
        why: Raises partner's {m} and invites game, with too much to pass and no stopper for notrump.

# What these rules' calls are for in particular auctions. Roles word a call, and choose nothing.
roles:
  - for: &games [
      major-game, long-major-game, game-in-best-suit, game-in-long-suit, minor-game, minor-game-with-a-suit-open,
      notrump-game-general, notrump-game-hopeful, game-regardless]
    call: game M
    if: invited and known_fit(M) and my_suit(M) and partner.just_bid(x) and partner.forcing
    why: Accepts the game try, with the top of the raise or help in {x}.
  - for: *games
    call: game x
    if: invited and partner.just_bid(x)
    why: Accepts the invitation, and goes on to game.
  - for: *games
    call: game x
    if: invited
    why: Accepts the invitation, and chooses {x} as trumps.
  - for: *games
    call: game NT
    if: invited and partner.just_bid(NT)
    why: Accepts the invitation, and goes on to game.
  - for: *games
    call: game NT
    if: invited
    why: Accepts the invitation, and chooses notrump.
  - for: *games
    call: game x
    if: partner_may_have_nothing and not game_forced and partner.actions <= 1
    why: Bids game in {x} on its own strength, as partner may have very little.
  - for: *games
    call: game NT
    if: partner_may_have_nothing and not game_forced and partner.actions <= 1
    why: Bids game in notrump on its own strength, as partner may have very little.
  - for: *games
    call: game NT
    if: forced and me.limited and cheapest(NT) == 3 and not game_forced and not me.artificial
    why: Has to bid, and chooses notrump.
  - for: *games
    call: game NT
    if: partner.meant(preempt)
    why: Bids game in notrump, counting on its own strength and on partner's long suit.
  - for: *games
    call: game x
    if: partner.meant(preempt) or partner.off_system and not game_forced
    why: Bids game in {x}, expecting enough tricks between the two hands.
  - for: [invite-minor, invite-major]
    call: cheapest x
    if: forced and partners_suit(x) and not known_fit(x)
    why: Has to bid, and supports partner's {x}.
  - for: major-game
    call: cheapest M
    if: partner_asks_for_suit
    why: Answers the double in {M}.
  - for: [repeat-major, show-major]
    call: cheapest M
    if: invited
    why: Accepts the invitation, and offers {M} on the way.
  - for: [minor-game, minor-game-with-a-suit-open]
    call: game x
    if: contract.theirs and contract.game
    why: Bids game in {x}, rather than defend against theirs.
  - for: *games
    call: 3NT
    if: partner.bid_first(NT) and me.length(M).min >= 5 and partner.length(M).high >= 3 and not known_fit(M)
    why: Offers a choice of games. Partner knows of the five {M}, and corrects to them with three.
  - for: *games
    call: game M
    if: we.game_forcing and known_fit(M) and partner.just_bid(M)
    why: Bids the game that we are committed to, and makes no try for a slam.
  - for: *games
    call: game M
    if: game_forced and partners_suit(M) and not my_suit(M)
    why: Bids the game that we are committed to, with partner's {M} as trumps.
  - for: *games
    call: game x
    if: game_forced
    why: Bids the game that we are committed to, with {x} as the best trumps.
  - for: *games
    call: game NT
    if: game_forced
    why: Bids the game that we are committed to, and prefers notrump.
  - for: ask-for-stopper
    if: they.opened and not me.acted
    why: A cue bid, which shows a good hand for the bidding so far, and asks partner to describe theirs.
  - for: show-stopper
    if: they.opened or partner.off_system
    why: Bids notrump over partner's bid in their suit, which it has stopped.
  - for: correct-to-major
    call: 4M
    if: me.bid(M) and not partners_suit(M)
    why: Insists on this hand's long {M}, which should be safer than notrump.
  - for: notrump-game-general
    if: me.bid(M) and partner.bid(M)
    why: Prefers game in notrump to game in {M}.
  - for: major-game
    call: game M
    if: not partners_suit(M) and partner.length(M).min <= 1
    when: length(M) >= 7
    why: Bids game in {M}, with a suit that needs little support.
  - for: major-game
    call: cheapest M
    if: level == 4 and forced and known_fit(M) and my_suit(M) and not partner.just_bid(M)
    why: Returns to our fit in {M}, and settles for game.
  - for: [major-game, game-in-best-suit]
    call: game M
    if: partner.just_bid(M) and not my_suit(M)
    why: Raises partner's {M} to game, counting on the strength that partner has shown.
  - for: major-game
    call: game M
    if: contract.theirs and known_fit(M)
    why: Bids game in our fit over their bid, hoping to make it and to shut them out.
  - for: major-game
    call: game M
    if: partner.just_bid(M) and my_suit(M) and partner.length(M).min >= 3
    why: Goes on to game in our fit, with enough facing what partner has shown.
  - for: invite-major
    call: 3M
    if: known_fit(M) and me.bid(M) and partner.just_bid(x) and me.limited
    why: Returns to our fit in {M}, and leaves game to partner.
  - for: invite-notrump
    if: partner_asks_for_suit and cheapest(NT) == 2
    why: Answers the double in notrump, and leaves game to partner.
  - for: invite-notrump
    if: answering_a_reverse or me.opened and me.actions == 1 and partner.forcing and rho.passed and cheapest(NT) == 2
    why: Has to bid, and suggests notrump.
  - for: invite-major
    call: 3M
    if: partner.just_bid(M) and my_suit(M) and partner.length(M).min >= 3
    why: Invites game in our fit, if partner is at the top of the raise.
  - for: [invite-major, invite-minor]
    call: 3x
    if: partner.just_bid(x) and not my_suit(x)
    why: Raises partner's {x} and invites game.
  - for: [invite-major, invite-minor]
    call: 3x
    if: my_suit(x) and not partners_suit(x)
    why: Repeats the {x}, and invites game if partner has a little extra.
