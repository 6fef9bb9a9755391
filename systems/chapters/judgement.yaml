# The calls that are worth weighing against the system's own, when judgement is switched on. These rules never choose a
# call: a simulation does. Each `when` bounds the stretch, and so is all that the call then guarantees.

values:
  game_leeway: 3                 # how many points short of the usual count a game may be
  slam_leeway: 4                 # and a slam

terms:
  point_leeway:
    is: if (we.opened or they.opened) and not has_stayed_out then 2 else 0
    explain: The points by which a hand may be upgraded or downgraded, if the rules then make a better call.
  has_stayed_out:
    is: not we.acted and me.turns > 0 and contract.level >= 2 and not last_chance
    explain: Our side has only passed, and they are still bidding.
  has_counted:
    is: me.means(ace_ask) or me.means(king_ask) or me.means(keycard_ask)
    explain: This hand's last call asked for aces, kings or key cards.
  has_an_answer:
    is: has_counted or me.artificial and partner.bid_first(NT)
    explain: Partner has answered this hand's question, so it may judge again.
  level_is_our_choice:
    is: some(s where agreed(s)) and not slam_asked and (contested or partner.means(slam_try))
    explain: With trumps agreed, partner's cue bid leaves the level to us.
  free_to_judge:
    is: (me.acted or partner.acted) and (not partner.artificial or has_an_answer or level_is_our_choice)
    explain: Our side is in the auction, and partner's last call needs no set answer.
  room_is_short:
    is: contested or contract.level >= 2 or contract.strain(NT)
    explain: Alone at the one level, there is still room for the rules to find the best part-score.
  may_come_in:
    is: >
      not we.acted and contract.theirs and not contract.artificial and (last_chance or me.turns == 0 and contract.level
      >= 2)
    explain: Our side's first action is hardest in the pass-out seat, and when they are already high at our first turn.
  may_double:
    is: >
      partner.acted and not contract.artificial and contract.level >= 2
      and (contract.game or contract.level >= 4 or rho.passed or silent_facing_notrump or partner.means(preempt))
    explain: A double here would be taken for penalties.
  choosing_a_suit(suit):
    is: partner.artificial and partner.actions == 1 and they.opened and not me.acted and partner.length(suit).min >= 4
    explain: Partner has come in with a two-suiter, and leaves the level to this hand.
  may_try_for_game:
    is: free_to_judge and partner.acted and rho.passed and not game_reached and may_invite
    explain: An invitation could be made here.
  may_try_for_slam(suit):
    is: free_to_judge and partner.acted and not slam_asked and may_ask(suit)
    explain: An ask for aces could be made here, with this suit as trumps.
  partner_leapt_to_slam:
    is: partner.jumped and partner.level == 6 and not slam_asked
    explain: Partner has bid a small slam without asking for aces, so it may be a stretch, and an ace may be missing.

  likely_cards(suit):
    is: length(suit) + max(partner_cards(suit), partner.length(suit).low)
    explain: The trumps that we nearly always hold between us.
  hoped_for_cards(suit):
    is: length(suit) + partner.length(suit).likely
    explain: The trumps that we hold if partner has an average number.
  trump_candidate(suit):
    is: >
      not theirs(suit) and (length(suit) >= 6 or likely_cards(suit) >= 7 and (likely_cards(suit) >= 8 or we.bid(suit)))
    explain: The suit is worth weighing as trumps.
  slam_in_reach(suit):
    is: slam_points(suit) + partner_in(suit) >= suit_slam - slam_leeway
    explain: The two hands are near enough to a slam for it to be weighed.
  worth_coming_in(suit, height):
    is: length(suit) >= 5 and hcp + 2 * (length(suit) - 5) >= 2 * (height + 1)
    explain: Coming in takes a queen more for each level, and a queen less for each card beyond five.
  tricks_in_their_trumps:
    is: some(s where contract.strain(s), trump_tricks(s) >= 2)
    explain: The hand has two likely tricks in their trumps.
  four_may_find_a_fit(suit, height):
    is: length(suit) == 4 and height <= 3 and partner.acted and hoped_for_cards(suit) >= 7
    explain: Four cards may be bid up to the three level, if partner has bid and may have three.
  silent_facing_notrump:
    is: partner.bid_first(NT) and not me.acted
    explain: Partner began with notrump, and this hand has not bid yet.

judgement:
  # Stopping, and choosing a contract
  - id: judge-pass
    call: P
    if: free_to_judge and (room_is_short or me.acted)
    when: contract.game or our_hcp <= ample_game
    why: Stops here, as bidding on is likely to cost more than it gains.
  - id: judge-part-score
    call: cheapest x
    if: free_to_judge and room_is_short and contract.ours and level < game_level(x)
    when: trump_candidate(x) and together(x) <= needed(x) + 2
    why: Chooses a part-score in {x}.
  - id: judge-own-suit
    call: cheapest x
    if: free_to_judge and room_is_short and contract.ours and not theirs(x) and level <= game_level(x)
    when: length(x) >= 5
    why: Prefers to play in {x}, where this hand is long.
  - id: judge-compete
    call: cheapest x
    if: free_to_judge and contract.theirs and level <= 5
    when: trump_candidate(x) and likely_cards(x) >= level + 4
    why: Bids on in {x} rather than defend.
  - id: judge-new-suit
    call: cheapest x
    if: free_to_judge and contract.theirs and contract.level >= 2 and level <= 4 and unbid(x)
    when: length(x) >= 5 or four_may_find_a_fit(x, level)
    why: Bids on in a new suit rather than defend.
  - id: judge-suit-game
    call: game x
    if: free_to_judge
    when: trump_candidate(x) and together(x) >= needed(x) - game_leeway
    why: Chooses game in {x}.
  - id: judge-major-game
    call: game M
    if: free_to_judge and partner.acted and contract.level >= 2 and not theirs(M)
    when: length(M) >= 3 and hoped_for_cards(M) >= 7 and together(M) >= needed(M) - game_leeway
    why: Chooses game in {M}, though there may be only seven trumps.
  - id: judge-game-facing-two-suits
    call: game x
    if: choosing_a_suit(x)
    when: length(x) >= 3
    why: Bids game in one of partner's suits, to make or as a sacrifice.
  - id: judge-notrump-game
    call: game NT
    if: free_to_judge
    when: together_in_notrump >= needed(NT) - game_leeway
    why: Chooses game in notrump.
  - id: judge-suit-slam
    call: 6x
    if: free_to_judge
    when: trump_candidate(x) and slam_in_reach(x)
    why: Chooses a small slam in {x}.
  - id: judge-notrump-slam
    call: 6NT
    if: free_to_judge
    when: together_in_notrump >= small_slam - slam_leeway
    why: Chooses a small slam in notrump.
  - id: judge-suit-grand-slam
    call: 7x
    if: free_to_judge and not partner_leapt_to_slam
    when: trump_candidate(x) and slam_points(x) + partner_in(x) >= suit_grand - slam_leeway
    why: Chooses a grand slam in {x}.
  - id: judge-notrump-grand-slam
    call: 7NT
    if: free_to_judge and not partner_leapt_to_slam
    when: together_in_notrump >= grand_slam - slam_leeway
    why: Chooses a grand slam in notrump.

  # Doubles and sacrifices
  - id: judge-penalty-double
    call: X
    if: free_to_judge and may_double
    when: our_hcp >= balance_of_power - game_leeway or tricks_in_their_trumps
    means: penalty
    why: Doubles for penalties, as the contract is likely to fail.
  - id: judge-game-double
    call: X
    if: contract.game and not contract.artificial and (free_to_judge or not we.acted)
    when: hcp >= (if partner.acted then light_response else constructive_values) or tricks_in_their_trumps
    means: penalty
    why: Doubles for penalties, as the contract is likely to fail.
  - id: judge-sacrifice
    call: cheapest x
    if: free_to_judge and contract.theirs and contract.game and level <= 6 and not theirs(x)
    when: length(x) >= 2 and hoped_for_cards(x) >= level + 3
    why: Bids on in {x}, as a sacrifice if need be.
  - id: judge-advance-sacrifice
    call: game x
    if: free_to_judge and (contested or partner.means(preempt))
    when: trump_candidate(x) and (likely_cards(x) >= level + 5 or likely_cards(x) >= level + 3 and shortest <= 1)
    why: Bids game in {x} on shape, to make or as a sacrifice.
  - id: judge-five-level-sacrifice
    call: 5M
    if: free_to_judge and contested and not theirs(M)
    when: likely_cards(M) >= 10 and shortest <= 1
    why: Bids five at once in {M}, to take away their room.

  # Our side's first action
  - id: judge-preempt
    call: 3x
    if: not we.acted and me.turns == 0 and contract.theirs and not theirs(x) and cheapest(x) < 3
    when: length(x) >= 6 and hcp <= preempt.max
    means: preempt
    why: Pre-empts in {x} on shape, to take away their room.
  - id: judge-stay-out
    call: P
    if: may_come_in
    when: hcp <= extra_values
    why: Stays out, as coming in is likely to cost more than it gains.
  - id: judge-come-in
    call: cheapest x
    if: may_come_in and not theirs(x) and level <= 5
    when: worth_coming_in(x, level)
    why: Comes in with a long suit.
  - id: judge-come-in-with-game
    call: game x
    if: not we.acted and contract.theirs and not theirs(x)
    when: length(x) >= 7 or length(x) == 6 and playing_points(x) >= extra_values
    why: Bids game at once in a long suit.
  - id: judge-come-in-with-notrump
    call: 3NT
    if: may_come_in
    when: hcp >= extra_values and guarded
    why: Bids game in notrump, with their suit stopped.

  # Invitations and slam tries. Each is weighed only where partner will take it as its `means` says.
  - id: judge-invite-major
    call: 3M
    if: may_try_for_game and may_invite_in(M) and playable(M)
    when: trump_candidate(M) and together(M) in needed(M) - game_leeway - 1 .. needed(M) + 1
    means: invitation
    why: Invites game in {M}, and leaves the choice to partner.
  - id: judge-invite-notrump
    call: 2NT
    if: may_try_for_game and room_is_short and not major_agreed and not partner.means(preempt)
    when: together_in_notrump in needed(NT) - game_leeway .. needed(NT)
    means: invitation
    why: Invites game in notrump, and leaves the choice to partner.
  - id: judge-ace-ask
    call: 4NT
    if: may_try_for_slam(x)
    when: trump_candidate(x) and slam_in_reach(x)
    means: ace_ask
    why: Asks for aces, as a slam in {x} is worth a try.
  - id: judge-keycard-ask
    call: 4NT
    if: may_try_for_slam(x)
    when: trump_candidate(x) and slam_in_reach(x)
    means: keycard_ask
    why: Asks for key cards, as a slam in {x} is worth a try.
