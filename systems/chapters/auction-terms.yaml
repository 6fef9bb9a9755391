# Words for the state of the auction, and the calls that no rule may make.

include:
  - chapters/plain-bridge
  - chapters/roles

values:
  shading: 2                     # in competition, a call outside the system is counted as so much weaker
  optimism: 1                    # how far above the bottom of partner's range we may count

meanings:
  invitation: Invites partner to bid on with a maximum.
  sign_off: Asks partner to pass.
  competing: Fights for the part-score, without inviting game.
  preempt: A weak hand with a long suit.
  takeout: Asks partner to bid.
  penalty: Expects to defeat the contract.
  ace_ask: Asks how many aces partner holds.
  king_ask: Asks how many kings partner holds.

terms:
  # Whose suit it is
  theirs(suit):
    is: they.bid(suit) and partner.length(suit).min < 5 or lho.length(suit).min >= 5 or rho.length(suit).min >= 5
    explain: The opponents have bid the suit, or shown five cards in it.
    example: theirs(x)
  unbid(suit):
    is: not we.bid(suit) and not theirs(suit) and partner.length(suit).min < 5 and me.length(suit).min < 5
    explain: Nobody has bid the suit, or shown five cards in it.
    example: unbid(M)
  both_majors_unbid:
    is: unbid(H) and unbid(S)
    explain: Nobody has bid or shown either major.
  their_fit:
    is: some(s where theirs(s), lho.length(s).min + rho.length(s).min >= 7)
    explain: The opponents have shown seven cards in a suit of theirs.
    example: their_fit and last_chance
  natural_contract(suit):
    is: contract.strain(suit) and not contract.artificial
    explain: The last bid names this suit, and its side means to play in it.
    example: contract.theirs and natural_contract(x)

  # Fits
  major_implied(suit):
    is: >
      major(suit) and (partner.means(takeout) and not we.bid(suit) and not they.bid(suit) or partner.just_bid(suit)
      and me.length(suit).min == 4)
    explain: Partner has doubled for this major, or has bid it knowing of our four.
  doubleton_promised(suit):
    is: partner.length(suit).min >= 2 or partner.bid(NT) and partner.length(suit).low == 2
    explain: Partner has shown two cards, or has bid notrump.
  partner_cards(suit):
    is: >
      if major(suit) and me.means(takeout) and partner.just_bid(suit) then max(partner.length(suit).low, 4) else if
      major_implied(suit) then partner.length(suit).likely else if partner.acted and partner.length(suit).low >= 3 then
      partner.length(suit).low else if doubleton_promised(suit) then 2 else min(partner.length(suit).low, 1)
    explain: The cards that partner nearly always holds in the suit.
  cards(suit):
    is: length(suit) + partner_cards(suit)
    explain: The trumps that we can count on between the two hands.
    example: cards(x) >= 9
  sure_cards(suit):
    is: length(suit) + partner.length(suit).min
    explain: This hand's cards in the suit, and those that partner has promised for certain.
  fit(suit):
    is: >
      not theirs(suit) and length(suit) + partner_cards(suit) >= 8 and (length(suit) >= 2 or partner.length(suit).min >=
      7)
    explain: This hand can count on eight cards between us. Partner may not know of it yet.
    example: fit(M) and game_values
  fit_in_a_major:
    is: some(s where major(s) and not theirs(s), length(s) >= 2 and length(s) + partner_cards(s) >= 8)
    explain: This hand can count on eight hearts or eight spades between us.
    example: not fit_in_a_major
  misfit:
    is: some(s where contract.strain(s), cards(s) < 7)
    explain: We may have fewer than seven cards in the contract's suit.
  known_fit(suit):
    is: me.length(suit).min + partner.length(suit).min >= 8 or agreed(suit)
    explain: Both partners know of the fit, as the calls have shown eight cards or agreed the suit.
    example: known_fit(M)
  major_agreed:
    is: known_fit(H) or known_fit(S)
    explain: Both partners know of a fit in a major.
    example: not major_agreed
  playable(suit):
    is: not theirs(suit) and (not major_agreed or major(suit) and known_fit(suit))
    explain: The suit is not theirs, and we have not agreed another major.
  unshown(suit):
    is: length(suit) > me.length(suit).min
    explain: The hand has more cards in the suit than its calls have promised.
    example: length(M) >= 6 and unshown(M)
  best_of_partners_suits(suit):
    is: every(s where partner.length(s).min >= 4, length(suit) >= length(s))
    explain: The hand has no more cards in any other suit of partner's.
  enough_trumps(suit, height):
    is: length(suit) + partner_cards(suit) >= height + 6
    explain: We hold a trump for every trick at this level, which the law of total tricks says is safe.
    example: enough_trumps(x, 3)
  trump_merit(suit, height):
    is: 2 * cards(suit) - 3 * height
    explain: How good the suit is as trumps at this level. Going a level higher takes two more trumps.

  # Stoppers and shape
  guarded:
    is: every(s where theirs(s), stopper(s) or partner.stopper(s))
    say: a stopper in their suit
    deny: a suit of theirs unstopped
    explain: Every suit of theirs is stopped, in this hand or in partner's.
    example: balanced and guarded
  covered:
    is: partner.bid(NT) or every(s where unbid(s), stopper(s) or length(s) >= 4 or partner.stopper(s))
    say: length or a stopper in each unbid suit
    deny: an unbid suit unguarded
    explain: Every unbid suit has a stopper or four cards, or partner has bid notrump.
    example: covered and game_values
  balanced_with_stopper:
    is: balanced and guarded
    explain: A balanced hand, with their suits stopped.
  suits_notrump:
    is: semi_balanced and no_long_major and guarded
    explain: No singleton and no five-card major, with their suits stopped.
  takeout_shape:
    is: every(s where unbid(s), length(s) >= 3)
    say: support for the unbid suits
    explain: Three or more cards in each.
    example: takeout_shape and hcp >= opening
  takeout_of(suit):
    is: length(suit) <= 2 and takeout_shape and longest <= 5
    explain: >
      The shape for a takeout double: short in this suit, with support for the others and no six-card suit.
    example: takeout_of(x)

  together(suit):
    is: >
      playing_points(suit) + (if fine_counts == 1 then min(partner.playing_points(suit).likely,
      partner.playing_points(suit).low + optimism + 1) else partner_points)
    explain: The points of the two hands with this suit as trumps, counting on little more than partner's minimum.
    example: together(M) >= game
  partner_in(suit):
    is: >
      if fine_counts == 1 then min(partner.playing_points(suit).likely, partner.playing_points(suit).low + optimism + 1)
      else partner_points
    explain: What we count on from partner, with this suit as trumps.
  together_in_notrump:
    is: notrump_points + partner_in_notrump
    explain: The points of the two hands for notrump, counting on little more than partner's minimum.
    example: together_in_notrump >= game
  partner_in_notrump:
    is: >
      if fine_counts == 1 then partner_hcp + partners_long_suit else min(partner.points.likely, partner.points.low
      + optimism)
    explain: What we count on from partner in notrump.
  partners_long_suit:
    is: if partner.jumped and partner.longest.min >= 6 and partner.opened then 1 else 0
    explain: A point for the long suit that opener has shown with a jump.
  partner_points:
    is: >
      min(partner.points.likely, partner.points.low + optimism) - (if partner.off_system and they.acted then shading
      else 0)
    explain: Partner's average points, or little more than the minimum if the range is wide.
  our_hcp:
    is: hcp + partner_hcp
    explain: The high cards of the two hands, counting on little more than partner's minimum.
    example: our_hcp >= near_game
  partner_hcp:
    is: min(partner.hcp.likely, partner.hcp.low + optimism) - (if partner.off_system and they.acted then shading else 0)
    explain: Partner's average high cards, or little more than the minimum if the range is wide.
  too_many_points:
    is: hcp + partner.hcp.low + claimed_by_them > 41
    explain: The others' calls need more high cards than this hand leaves them, even if somebody has shaded a point.
  claimed_by_them:
    is: (if lho.acted then lho.hcp.low else 0) + (if rho.acted then rho.hcp.low else 0)
    explain: The high cards that the opponents' bids have shown.
  needed(strain):
    is: >
      (if strain == NT then game - 3 * (3 - game_level(NT)) else minor_game - 3 * (5 - game_level(strain))) -
      stretch(strain)
    explain: The points that game takes in this strain. Each level that a part-score saves is worth a king.
  stretch(strain):
    is: >
      if fine_counts == 0 then 0 else if strain == NT then (if invited_to_3nt and we.vulnerable then 1 else 0) else (if
      we.vulnerable then 1 else 0) - (if minor(strain) then 1 else 0)
    explain: With revaluation, a vulnerable game is worth a point's stretch, and game in a minor takes a point more.
  free_bid_points(height):
    is: response + 2 * (height - 1)
    explain: >
      What a bid that nobody forced takes: a response at the one level, and a queen more for each level above.
  partner.limited:
    is: partner.hcp.high - partner.hcp.low <= 4
    explain: Partner's likely range spans no more than an ace.
    example: partner.limited
  me.limited:
    is: me.hcp.high - me.hcp.low <= 4
    explain: This hand's likely range spans no more than an ace.
    example: me.limited
  borrowed:
    is: if last_chance then 3 else 0
    explain: A king of partner's, which a hand may bid in the pass-out seat.
    example: points >= takeout_double - borrowed

  # Who may stop
  contested:
    is: they.acted
    explain: An opponent has done something but pass.
    example: not contested
  game_reached:
    is: contract.ours and contract.game and not contract.artificial
    explain: Our last bid is a game or slam that we mean to play.
    example: game_reached
  last_word_spoken:
    is: >
      game_reached and contested and not partner.forcing and me.acted and not me.means(slam_try) and (me.limited
      or me.passed or me.means(sign_off) or me.means(competing) or me.just_bid(NT) and me.level == 3)
    explain: Partner chose game in competition, and this hand has said its piece.
  thread_is_lost:
    is: me.strayed or partner.strayed and not partner.means(slam_try)
    explain: Our calls are too doubtful to build a slam on, unless partner's was plainly a try for one.
  nothing_new:
    is: partner.passed and me.turns > 0 and not me.forcing and not me.doubled and not me.redoubled
    explain: Partner has only passed since this hand last chose to stay low, so nothing has brought game nearer.
  game_forced:
    is: we.game_forcing and not game_reached and not (contract.theirs and contract.doubled)
    explain: We are committed to game, and have neither reached it nor doubled them.
    example: not game_forced
  forced:
    is: >
      partner.forcing and (rho.passed or rho.doubled and (partner.artificial or partner.level != 1)) or game_forced
      and (last_chance or contract.ours)
    explain: This hand may not pass. A double of a natural bid at the one level frees it, as partner has another turn.
    example: forced
  stranded:
    is: contract.ours and contract.artificial and not contract.passable and (rho.passed or last_chance)
    explain: A pass could leave us playing in an artificial bid.
  doubled_for_penalty:
    is: contract.ours and contract.doubled and they.means(penalty)
    explain: They have doubled our contract for penalties.
  partner_asks_for_suit:
    is: partner.doubled and partner.means(takeout) and (rho.passed or rho.redoubled)
    explain: Partner has doubled for takeout, and the next player has not bid.
  lower_bid(height, suit, other_height, other):
    is: height < other_height or height == other_height and suit < other
    explain: The first bid ranks below the second.
  six_unshown(suit):
    is: length(suit) >= 6 and unshown(suit)
    explain: Six cards or more, which is more than this hand has promised.

never:
  - id: never-pass-a-force
    call: P
    if: partner.forcing and rho.passed
    why: Partner's call is forcing.
  - id: never-drop-a-game-force
    call: P
    if: game_forced and (last_chance or contract.ours and rho.passed)
    why: We are committed to reaching game, or to doubling the opponents.
  - id: never-play-an-artificial-bid
    call: P
    if: stranded
    why: Our last bid was artificial, so it is not a place to play.
  - id: never-rescue-upward
    call: game x
    if: doubled_for_penalty and natural_contract(x) and contract.level >= 2
    why: They have doubled for penalties, so this contract is worth as much as game, and a higher one is no rescue.
