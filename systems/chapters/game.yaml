# General rules: choosing a game, looking for the right one, and inviting it.

meanings:
  stopper_ask: Asks partner to bid notrump with a stopper in the suit named.
  stopper_shown: Shows a stopper in the suit named, and asks partner for notrump with the others stopped.

terms:
  invited_to_3nt: partner.means(invitation) and partner.just_bid(NT) and contract.ours
  # Game needs something in hand if partner was only competing, or if there is room to find out by inviting.
  room_to_invite(strain): cheapest(strain) < game_level(strain) and contract.ours and not partner.means(invitation)
  # A hand that has told its strength leaves game to a partner who may have anything, and will go on with enough.
  partner_will_decide: strength_told and partner.hcp.min <= 1 and partner.hcp.max >= game - response and not forced
  doubt(strain): >
    if partner_will_decide then 4 else if partner.means(competing) then 1
    else if room_to_invite(strain) then uncertainty else if contract.theirs and cheapest(strain) <= 2 then 2 else 0
  uncertainty: partner_points - partner.points.low
  worth_game_in(suit): together(suit) >= needed(suit) + doubt(suit)
  # Within a queen of it, in high cards alone.
  nearly_needed(strain): needed(strain) - 2
  game_values: >
    game_forced or together_in_notrump >= needed(NT) + doubt(NT)
    or partner.opened and partner.hcp.low >= opening - 1 and hcp > opening
  # Invite when the top of partner's range reaches the mark. A very wide range counts as a narrow one.
  reach: min(partner.points.high, partner.points.low + 3) - partner_points
  caution: 0                     # what a system wants in hand before it invites
  worth_inviting_in(suit): together(suit) >= game - reach + caution
  worth_inviting_in_notrump: together_in_notrump >= game - reach + caution and our_hcp >= game - reach - 1
  invitation_made: me.meant(invitation) or partner.means(invitation)
  may_invite: not game_forced and not partner.passed and not invitation_made and not partner.means(sign_off)
  # An invitation must not sound like competing, and must be in a suit that one of us has shown.
  may_invite_in(suit): (contract.ours or cheapest(suit) < 3) and (we.bid(suit) or partner_cards(suit) >= 4)

  # A new suit forces a partner who is still in the auction by choice.
  new_suit_forces: >
    not partner.passed and not partner.means(takeout) and not partner.means(sign_off)
    and (not contested or partner.hcp.low >= opening_hcp) and (me.acted or not partner.artificial or we.opened)
  # A first bid over their overcall takes five cards at the two level, as a double would show four.
  new_suit_length(height): if contested and not me.acted and height >= 2 then 5 else 4
  may_introduce(suit): new_suit_forces and unbid(suit) and me.length(suit).low < 4 and not major_agreed
  natural_2nt_by_partner: partner.just_bid(NT) and partner.level == 2 and not partner.means(invitation)
  partner_chose_3nt: partner.just_bid(NT) and partner.level == 3
  partner_may_have_five(suit): partner.bid(suit) and partner.length(suit).min == 4 and partner.length(suit).high >= 5
  partner_raised_to_two(suit): known_fit(suit) and partner.just_bid(suit) and partner.level == 2 and contract.ours
  notrump_is_past: cheapest(NT) > 3

  # A sixth card is always worth showing, and a fifth if partner may have three.
  extra_length_may_fit(suit): >
    unshown(suit)
    and (length(suit) >= 6 or length(suit) == 5 and partner.length(suit).high >= 3 and not me.bid_first(NT))
  # Seven trumps will do for a major, and for a minor when it is too late for 3NT.
  trumps_will_do(suit): fit(suit) or cards(suit) == 7 and length(suit) >= 2 and (major(suit) or notrump_is_past)

  # Between 3NT and a minor
  ready_for_notrump: semi_balanced and covered
  minor_in_view(suit): not major_agreed and (we.bid(suit) or partner.length(suit).low >= 4 or cheapest(suit) > 3)
  wide_open(suit): not we.bid(suit) and length(suit) <= 1 and not stopper(suit) and not partner.stopper(suit)
  unfit_for_notrump:
    is: not partner.bid(NT) and some(s, wide_open(s))
    say: a singleton or void in a suit that we have not bid
  notrump_looks_better(suit): balanced_with_stopper and cheapest(NT) <= 2 or partner.just_bid(NT) and cards(suit) <= 8
  # Once a minor is agreed and no major can be, a new suit below 3NT shows a stopper.
  minor_agreed_for_notrump(suit): >
    (known_fit(suit) or me.bid(suit) and partner.bid(suit)) and not major_agreed and not contested and not we.bid(NT)
  may_show_stopper(suit): >
    unbid(suit) and not we.stopper(suit) and cheapest(suit) <= 3 and (minor(suit) or partner.length(suit).high < 4)

situations:
  - title: Partner has signed off
    if: partner.means(sign_off) and contract.ours and me.acted and me.limited and not game_forced
    rules:
      - id: respect-sign-off
        call: P
        when: our_hcp <= game
        why: Partner has chosen the contract, and is not asking for more.

  - title: Partner has bid game
    if: game_reached and not partner.forcing
    rules:
      - id: correct-to-major
        call: 4M
        if: partner_chose_3nt and not known_fit(M) and not (major_agreed and unbid(M))
        when: fit(M) and (unshown(M) or not me.bid(M)) and (sure_cards(M) >= 8 or not contested)
        why: Corrects to the fit in {M}, which should be safer than notrump.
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
        if: partner_chose_3nt and me.bid(M)
        when: length(M) >= 5 and unshown(M) and freak_two_suiter
        prefer: longest
        why: With so much shape, a suit should be safer than notrump.
      - id: correct-to-partners-major
        call: 4M
        if: partner_chose_3nt and partner.bid(M) and not me.bid(M) and not theirs(M)
        when: length(M) == 3 and partner.length(M).likely >= 5 and shortest <= 1
        why: Shows three {M} at last. With a suit to ruff, they should be safer than notrump.
      - id: correct-to-minor
        call: 5m
        if: partner_chose_3nt and we.bid(m)
        when: fit(m) and some(s where not partner.bid(s), length(s) == 0) and together(m) >= minor_game
        prefer: most cards(m)
        why: With so much shape, our fit in {m} should be safer than notrump.
      - id: run-from-3nt-doubled
        call: 4m
        if: contract.strain(NT) and contract.level == 3 and contract.doubled and contested and we.bid(m)
        when: fit(m) and shortest <= 1 and our_hcp < game
        prefer: most cards(m)
        means: sign_off
        why: Runs from the double to our fit in {m}, with too few high cards for notrump.
      - id: game-is-enough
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
      - id: major-game
        call: game M
        if: not (major_agreed and unbid(M))
        when: fit(M) and (worth_game_in(M) or game_values)
        prefer: most cards(M)
        why: Bids game in {M}, counting on the strength that partner has shown. There should be an eight-card fit.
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
        if: may_introduce(M) and level <= 3 and not me.meant(takeout) and not after_stayman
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
        if: (forced or invited_to_3nt) and level <= 3 and partner_may_have_five(M) and not me.bid(M) and me.turns >= 2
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
        if: game_forced and partner.just_bid(M) and partner.level == 3 and partner.bids(M) >= 2 and not partner.bid(NT)
        when: >
          length(M) == 2 and (top3(M) >= 1 or not stoppers_in_unbid_suits) or length(M) == 1 and top3(M) == 1 and
          partner.length(M).low >= 6
        why: Raises the suit that partner has repeated. With an honour, or with notrump in doubt, short support will do.
      - id: long-major-game
        call: game M
        if: not theirs(M) and not major_agreed and (me.bid(M) or not new_suit_forces)
        when: >
          length(M) >= 6 and good(M) and worth_game_in(M) and (length(M) >= 7 or top5(M) >= 4 or cards(M) >= 7 or not
          ready_for_notrump and not partner.bid(NT))
        why: Bids game in {M}, counting on the strength that partner has shown. The suit needs little support.
      - id: show-second-suit
        call: cheapest x
        if: may_introduce(x) and level <= 3 and not invitation_made
        when: game_values and length(x) >= new_suit_length(level) and longest >= 5 and not ready_for_notrump
        prefer: longest
        forcing: round
        why: Shows {x}, with game in mind, to help partner choose the strain.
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
        if: partner.bid(NT) and me.bid(m) and contract.ours and not major_agreed
        when: length(m) >= 6 and good(m) and shortest >= 1 and guarded and worth_game_in(m) and not fit_in_a_major
        why: Expects nine tricks with the help of a long suit.
      - id: minor-game-on-length
        call: game m
        if: not theirs(m) and not major_agreed and game_forced and cheapest(m) >= 4
        when: length(m) >= 7 and shortest == 0 and hcp <= near_opening
        why: Bids game in {m}, as a hand with so much shape is of little use in notrump.
      - id: minor-game-with-a-suit-open
        call: game m
        if: we.bid(m) and not major_agreed and not notrump_is_past and contract.level >= 2
        when: fit(m) and unfit_for_notrump and together(m) >= needed(m) and our_hcp >= near_game
        prefer: most cards(m)
        why: Bids game in {m}, counting on the strength that partner has shown. They might run a suit against notrump.
      - id: notrump-game-general
        call: game NT
        when: game_values and guarded and not fit_in_a_major and (covered or level == cheapest(NT) and shortest >= 1)
        why: Bids game in notrump, counting on the strength that partner has shown. No fit in a major has come to light.
      - id: minor-game
        call: game m
        if: minor_in_view(m) and (cheapest(m) >= 3 or not contested)
        when: >
          fit(m) and worth_game_in(m) and our_hcp >= clear_majority
          and (notrump_is_past or shortest <= 1 or not guarded)
        prefer: most cards(m)
        why: >
          Bids game in {m}, counting on the strength that partner has shown. Notrump looks unsafe, or has been passed
          by.
      - id: ask-for-stopper
        call: cheapest x
        if: theirs(x) and level <= 3 and not major_agreed and not we.meant(stopper_ask) and not partner.passed
        when: game_values and our_hcp >= near_game and not stopper(x) and not partner.stopper(x)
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
        if: contract.ours and playable(x) and not game_forced and not partner.passed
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
        if: contract.ours and playable(x) and not game_forced and notrump_is_past and not partner.passed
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
      - id: invite-major
        call: 3M
        if: may_invite_in(M) and game_level(M) == 4
        when: (fit(M) or length(M) >= 6 and me.bid(M) and decent(M)) and worth_inviting_in(M)
        prefer: most cards(M)
        means: invitation
        why: Invites game in {M}, if partner has a little extra.
      - id: invite-minor
        call: 3m
        if: may_invite_in(m) and not major_agreed
        when: >
          (fit(m) or length(m) >= 6 and me.bid(m)) and together_in_notrump >= near_game and not notrump_looks_better(m)
        prefer: most cards(m)
        means: invitation
        why: Invites game, with {m} as a source of tricks.
      - id: invite-notrump
        call: 2NT
        if: not major_agreed
        when: >
          worth_inviting_in_notrump and our_hcp <= ample_game and guarded and not fit_in_a_major
          and (covered or shortest >= 1)
        means: invitation
        why: Invites game in notrump, if partner has a little extra.
