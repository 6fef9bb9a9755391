# Words for the state of the auction, and the calls that no rule may make.

include:
  - chapters/plain-bridge

values:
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
  # Whose suit it is. A suit that an artificial call has shown counts as bid.
  theirs(suit): >
    they.bid(suit) and partner.length(suit).min < 5 or lho.length(suit).min >= 5 or rho.length(suit).min >= 5
  unbid(suit): not we.bid(suit) and not theirs(suit) and partner.length(suit).min < 5 and me.length(suit).min < 5
  both_majors_unbid: unbid(H) and unbid(S)
  their_fit: some(s where theirs(s), lho.length(s).min + rho.length(s).min >= 7)
  # The last bid names a suit that its side means to play in.
  natural_contract(suit): contract.strain(suit) and not contract.artificial

  # Fits. We count on the cards that partner nearly always holds, and on an average holding in a major that
  # partner has doubled for, or has bid knowing of our four.
  major_implied(suit): >
    major(suit) and (partner.means(takeout) and unbid(suit) or partner.just_bid(suit) and me.length(suit).min == 4)
  doubleton_promised(suit): partner.length(suit).min >= 2 or partner.bid(NT) and partner.length(suit).low == 2
  partner_cards(suit): >
    if major(suit) and me.means(takeout) and partner.just_bid(suit) then max(partner.length(suit).low, 4)
    else if major_implied(suit) then partner.length(suit).likely
    else if partner.acted and partner.length(suit).low >= 3 then partner.length(suit).low
    else if doubleton_promised(suit) then 2 else min(partner.length(suit).low, 1)
  cards(suit): length(suit) + partner_cards(suit)
  sure_cards(suit): length(suit) + partner.length(suit).min
  fit(suit): not theirs(suit) and cards(suit) >= 8 and (length(suit) >= 2 or partner.length(suit).min >= 7)
  fit_in_a_major: fit(H) or fit(S)
  misfit: some(s where contract.strain(s), cards(s) < 7)
  known_fit(suit): me.length(suit).min + partner.length(suit).min >= 8 or agreed(suit)
  major_agreed: known_fit(H) or known_fit(S)
  playable(suit): not theirs(suit) and (not major_agreed or major(suit) and known_fit(suit))
  unshown(suit): length(suit) > me.length(suit).min
  best_of_partners_suits(suit): every(s where partner.length(s).min >= 4, length(suit) >= length(s))
  # The law of total tricks: it is safe to bid for as many tricks as our side holds trumps.
  enough_trumps(suit, height): cards(suit) >= height + 6
  # When we must choose a suit, going a level higher takes two more trumps.
  trump_merit(suit, height): 2 * cards(suit) - 3 * height

  # Stoppers and shape
  guarded:
    is: every(s where theirs(s), stopper(s) or partner.stopper(s))
    say: a stopper in their suit
    deny: no stopper in their suit
  covered:
    is: partner.bid(NT) or every(s where unbid(s), stopper(s) or length(s) >= 4 or partner.stopper(s))
    say: length or a stopper in each unbid suit
    deny: an unbid suit unguarded
  balanced_with_stopper: balanced and guarded
  suits_notrump: semi_balanced and no_long_major and guarded
  takeout_shape:
    is: every(s where unbid(s), length(s) >= 3)
    say: support for the unbid suits
    explain: Three or more cards in each.
  # The classic takeout double: short in their suit, support for the others, and no long suit to bid.
  takeout_of(suit): length(suit) <= 2 and takeout_shape and longest <= 5

  # Strength: this hand added to an average one of those that partner has shown. If partner's range is wide, we
  # count on little more than its bottom, since with extra strength partner will bid again.
  together(suit): playing_points(suit) + partner_in(suit)
  partner_in(suit): partner_points
  together_in_notrump: notrump_points + partner_in_notrump
  partner_in_notrump: partner_points
  partner_points: min(partner.points.likely, partner.points.low + optimism) - discount
  our_hcp: hcp + partner_hcp
  partner_hcp: min(partner.hcp.likely, partner.hcp.low + optimism) - discount
  discount:
    is: if partner.off_system and contested then 2 else 0
    explain: In competition, a call outside the system is counted as a queen weaker than it sounds.
  # The others' calls need more high cards than this hand leaves them, even if somebody has shaded a point.
  too_many_points: hcp + partner.hcp.low + claimed_by_them > 41
  claimed_by_them: (if lho.acted then lho.hcp.low else 0) + (if rho.acted then rho.hcp.low else 0)
  # What game takes. Each level that a part-score saves is worth a king.
  needed(strain): >
    (if strain == NT then game - 3 * (3 - game_level(NT)) else minor_game - 3 * (5 - game_level(strain)))
    - stretch(strain)
  stretch(strain): 0
  # A bid that nobody forced takes a response at the one level, and a queen more for each level above.
  free_bid_points(height): response + 2 * (height - 1)
  # A player is limited whose likely range spans no more than an ace.
  partner.limited: partner.hcp.high - partner.hcp.low <= 4
  me.limited: me.hcp.high - me.hcp.low <= 4
  # In the pass-out seat, bid a king of partner's.
  borrowed: if last_chance then 3 else 0

  # Who may stop
  contested: they.acted
  game_reached: contract.ours and contract.game and not contract.artificial
  # Partner chose game in competition, and this hand has said its piece.
  last_word_spoken: >
    game_reached and contested and not partner.forcing and me.acted and not me.means(slam_try)
    and (me.limited or me.passed or me.means(sign_off) or me.means(competing) or me.just_bid(NT) and me.level == 3)
  # Our calls are too doubtful to build a slam on, unless partner's was plainly a try for one.
  thread_is_lost: me.strayed or partner.strayed and not partner.means(slam_try)
  # Partner has only passed since this hand last chose to stay low, so nothing has brought game nearer.
  nothing_new: partner.passed and me.turns > 0 and not me.forcing and not me.doubled and not me.redoubled
  game_forced: we.game_forcing and not game_reached and not (contract.theirs and contract.doubled)
  forced: partner.forcing and (rho.passed or rho.doubled) or game_forced and (last_chance or contract.ours)
  stranded: contract.ours and contract.artificial and not contract.passable and (rho.passed or last_chance)
  doubled_for_penalty: contract.ours and contract.doubled and they.means(penalty)
  partner_asks_for_suit: partner.doubled and partner.means(takeout) and (rho.passed or rho.redoubled)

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
