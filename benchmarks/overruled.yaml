# The yardstick of overruled.py: today's sayc with a fixed list for judgement, so that only the rules move the figure.
name: SAYC
extends: sayc

values:
  game_leeway: 3                 # how many points short of the usual count a game may be
  slam_leeway: 4                 # and a slam

terms:
  # A convention gets its answer by the rules. Once the answer is in, the asker may judge again.
  has_counted: me.means(ace_ask) or me.means(king_ask) or me.means(keycard_ask)
  has_an_answer: has_counted or me.artificial and partner.bid_first(NT)
  # Our side's first action is by the rules too.
  free_to_judge: (me.acted or partner.acted) and (not partner.artificial or has_an_answer)
  may_double: >
    partner.acted and not contract.artificial and contract.level >= 2
    and (contract.game or contract.level >= 4 or rho.passed)
  likely_cards(suit): length(suit) + max(partner_cards(suit), partner.length(suit).low)
  trump_candidate(suit): not theirs(suit) and likely_cards(suit) >= 7 and (likely_cards(suit) >= 8 or we.bid(suit))

judgement:
  - id: judge-pass
    call: P
    if: free_to_judge
    when: contract.game or our_hcp <= ample_game
    why: Stops here, as bidding on is likely to cost more than it gains.
  - id: judge-part-score
    call: cheapest x
    if: free_to_judge and contract.ours and level < game_level(x)
    when: trump_candidate(x) and together(x) <= needed(x) + 2
    why: Stays below game, with {x} as trumps.
  - id: judge-compete
    call: cheapest x
    if: free_to_judge and contract.theirs and level <= 5
    when: trump_candidate(x) and likely_cards(x) >= level + 4
    why: Bids on in {x} rather than defend.
  - id: judge-penalty-double
    call: X
    if: free_to_judge and may_double
    when: our_hcp >= balance_of_power - game_leeway
    means: penalty
    why: Doubles for penalties, as the contract is likely to fail.
  - id: judge-suit-game
    call: game x
    if: free_to_judge
    when: trump_candidate(x) and together(x) >= needed(x) - game_leeway
    why: Chooses game in {x}.
  - id: judge-notrump-game
    call: game NT
    if: free_to_judge
    when: together_in_notrump >= needed(NT) - game_leeway
    why: Chooses game in notrump.
  - id: judge-suit-slam
    call: 6x
    if: free_to_judge
    when: trump_candidate(x) and slam_points(x) + partner_in(x) >= suit_slam - slam_leeway
    why: Chooses a small slam in {x}.
  - id: judge-notrump-slam
    call: 6NT
    if: free_to_judge
    when: together_in_notrump >= small_slam - slam_leeway
    why: Chooses a small slam in notrump.
  - id: judge-suit-grand-slam
    call: 7x
    if: free_to_judge
    when: trump_candidate(x) and slam_points(x) + partner_in(x) >= suit_grand - slam_leeway
    why: Chooses a grand slam in {x}.
  - id: judge-notrump-grand-slam
    call: 7NT
    if: free_to_judge
    when: together_in_notrump >= grand_slam - slam_leeway
    why: Chooses a grand slam in notrump.
