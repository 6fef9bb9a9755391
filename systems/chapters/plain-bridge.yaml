# General rules for bidding with people, whose calls may not mean what ours do. They come before the other chapters.

terms:
  unlikely_suit(suit):
    is: >
      natural_contract(suit) and contract.ours and not me.bid(suit) and partner.bids(suit) <= 1 and (contract.level in
      4..5 and partner.actions >= 2 or partner.jumped and contract.level >= 3 and not contract.game
      and not partner.means(preempt))
    explain: Partner names a new suit so high, or with such a jump, that it may be a control, a splinter or a raise.
  first_bid_of(suit):
    is: partner.just_bid(suit) and partner.bids(suit) == 1 and partner.length(suit).min <= 5
    explain: Partner has just named this suit for the first time.
  misunderstood(suit):
    is: partner.just_bid(suit) and partner.off_system and me.named(suit) and not me.bid(suit)
    explain: Partner has raised a bid of ours that did not show the suit.
  worth_going_back(suit, height):
    is: >
      height <= 6 and (major(suit) or known_fit(suit) or height == contract.level or me.just_bid(suit) and me.level ==
      4)
    explain: Our own suit is still a sensible place to play at this level.
  may_be_our_game(suit):
    is: contract.ours and contract.game and contract.artificial and contract.strain(suit)
    explain: Our last bid was taken as artificial, but it is a game in a suit that we could well hold.
  own_calls_in_doubt:
    is: me.strayed
    explain: Our calls have been misread, so partner's answers to them cannot be counted on either.
  may_count_on_partner:
    is: not own_calls_in_doubt and not contested and not partner.passed and contract.level <= 5
    explain: Only partner's call is in doubt, and the auction is our own.
  left_in_artificial_bid(suit):
    is: contract.strain(suit) and me.named(suit) and not me.bid(suit) and partner.off_system
    explain: Partner has passed a bid of ours that did not show the suit.
  trumps_to_bid_on:
    is: some(s where we.bid(s), sure_cards(s) >= 8 and enough_trumps(s, cheapest(s)))
    explain: We have enough trumps for the next level, on what partner has promised for certain.
  trumps_to_double:
    is: some(s where natural_contract(s), stack(s))
    explain: The hand is long and strong in their trumps.
  defence_at_the_five_level:
    is: contract.level >= 5 and not contract.doubled and aces >= 1 and defensive_points >= balance_of_power - 1
    explain: They are at the five level, and we seem to have half the points.
  better_trumps(suit, strange):
    is: length(strange) <= 2 and (length(suit) >= 5 or cards(suit) >= 7) or length(strange) == 3 and fit(suit)
    explain: Our own suit looks better than partner's strange one.
  may_not_be_game(suit, height):
    is: height <= 4 or minor(suit) or contract.level == 5
    explain: Partner's bid is not simply four of a major, or going back costs no level.
  may_stop:
    is: if rho.doubled then not contract.artificial else not forced and not stranded
    explain: Nothing makes this hand bid, or their double has freed it.
  nothing_in_reserve:
    is: hcp <= me.hcp.high and hcp < opening
    explain: No opening bid, and no more than the hand has shown.
  fits_another_suit:
    is: some(s where partner.bid(s) and not contract.strain(s) and cheapest(s) == contract.level, sure_cards(s) >= 8)
    explain: The hand can go back to a fit in partner's other suit, at the same level.
  partner_has_given_up:
    is: partner.passed and me.turns >= 2
    explain: This hand has called twice, and partner has passed.
  minor_was_set(suit):
    is: raised(suit) or me.just_bid(suit) and me.level == 4
    explain: The minor has been raised, or this hand has just bid it past 3NT.
  partner_strayed_to_five(suit):
    is: partner.off_system and natural_contract(suit) and contract.ours and contract.level == 5
    explain: Partner has bid five of the suit, outside the system.
  trumps_to_go_back(suit):
    is: if contract.strain(NT) and not known_fit(suit) then 9 else 8
    explain: Eight trumps; or nine, to overrule partner's notrump with a fit that partner does not know of.
  notrump_slam_likely:
    is: partner_chose_3nt and slam_on_points
    explain: Partner has bid 3NT, and there is enough for a slam facing an average hand for that.
  in_a_part_score:
    is: contract.ours and not contract.game
    explain: The last bid is ours, and is below game.

situations:
  - title: Partner has bid game in their suit
    if: partner.off_system and contract.passable and may_be_our_game(y)
    rules:
      - id: plain-our-suit-after-all
        call: P
        when: length(y) >= (if they.bid(y) then 5 else 3)
        why: With this many {y}, takes partner's bid as natural after all.
      - id: plain-answer-the-cue-bid
        call: cheapest x
        if: not theirs(x)
        prefer: most trump_merit(x, level)
        why: Takes partner's bid in their suit as a cue bid, and chooses our best trumps.

  - title: When the pack seems to hold too many points
    if: contract.theirs and not contract.doubled and not contract.game and partner.acted and partner.passed
    rules:
      - id: plain-somebody-is-light
        call: P
        when: too_many_points and not trumps_to_bid_on and not trumps_to_double and quick_tricks < 3
        why: Has no long fit with which to bid on, and too little defence to double.

  - title: Partner has jumped in a minor over our major
    after: 1M=natural (P) 3m (P)
    if: partner.off_system
    rules:
      - id: plain-game-over-jump
        call: 4M
        when: playing_points(M) >= medium and (length(M) >= 6 or not balanced)
        why: Partner's jump may be a raise or a suit. Either way this hand is worth game in its own {M}.
      - id: plain-wait-over-jump
        call: 3M
        why: Partner's jump may be a raise or a suit, so returns to {M} and waits.

  - title: Partner names a new suit when ours is settled
    if: contract.ours and rho.passed and partner.actions >= 2 and not slam_asked and not partner.forcing
    rules:
      - id: plain-back-to-our-minor
        call: 5m
        if: first_bid_of(M) and partner.level == 4 and not me.bid(M) and minor_was_set(m)
        when: length(M) <= (if partner.off_system then 3 else 2) and cards(m) >= 7
        prefer: most cards(m)
        means: sign_off
        why: Partner's {M} are more likely a control than a place to play, so returns to our {m}.
      - id: plain-back-from-a-leap
        call: 5M
        if: first_bid_of(m) and partner.level == 5 and partner.jumped and raised(M)
        when: length(M) + partner.length(M).likely >= 7
        means: sign_off
        why: Partner's {m} are more likely a void than a place to play, so returns to our {M}.

  - title: Partner bids a slam in a suit that we never showed
    if: contract.ours and contract.level >= 6 and not partner.forcing and not partner.passed
    rules:
      - id: plain-correct-the-slam
        call: cheapest x
        if: level == contract.level and misunderstood(y) and we.bid(x)
        when: cards(x) > cards(y) and cards(x) >= 7
        prefer: most cards(x)
        why: Partner may have taken our bid in {y} as natural, so corrects the slam to {x}.

  - title: When the thread is lost
    if: we.strayed and me.acted
    rules:
      - id: plain-back-to-our-suit
        call: cheapest x
        if: unlikely_suit(y) and partner.off_system and we.bid(x) and worth_going_back(x, level)
        when: better_trumps(x, y) and (length(y) <= 1 or may_not_be_game(y, level))
        prefer: most trump_merit(x, level)
        means: sign_off
        why: Partner's {y} are outside the system and may not be a suit, so falls back on our {x}.
      - id: plain-back-from-five
        call: 5M
        if: partner_strayed_to_five(m) and partner.bid(M)
        when: fit(M) and cards(M) >= cards(m) and me.bid(M)
        means: sign_off
        why: Partner's {m} are more likely a control than a place to play, so returns to our {M}.
      - id: plain-back-to-our-major
        call: 4M
        if: game_reached and not contract.strain(M) and we.bid(M) and partner.off_system
        when: sure_cards(M) >= trumps_to_go_back(M) and every(s where contract.strain(s), sure_cards(s) < 8)
        means: sign_off
        why: Partner's bid is outside the system, so falls back on our fit in {M}.
      - id: plain-run-from-artificial-bid
        call: cheapest x
        if: contract.ours and contract.doubled and not contract.redoubled and left_in_artificial_bid(y) and playable(x)
        when: length(y) <= 3 and cards(x) > cards(y)
        prefer: most trump_merit(x, level)
        means: sign_off
        why: Partner has passed a bid that did not show {y}, so falls back on a real suit.
      - id: plain-suit-slam
        call: 6x
        if: may_count_on_partner and we.bid(x)
        when: >
          sure_cards(x) >= 8 and slam_points(x) + partner.points.low >= small_slam and aces >= 2 and not too_many_points
        prefer: most cards(x)
        why: The bidding has left the system, so falls back on plain counting, which says that there is a slam.
      - id: plain-notrump-slam
        call: 6NT
        if: may_count_on_partner and we.bid(NT)
        when: (hcp + partner.hcp.low >= small_slam or notrump_slam_likely) and not too_many_points
        why: The bidding has left the system, so falls back on plain counting, which says that there is a slam.
      - id: plain-stay-in-game
        call: P
        if: game_reached
        when: every(s where unlikely_suit(s) and partner.off_system and me.level >= 4, length(s) >= 4)
        why: Is content with game.
      - id: plain-defend
        call: P
        if: contract.theirs and not partner_asks_for_suit and (own_calls_in_doubt or partner_has_given_up)
        when: (own_calls_in_doubt or not trumps_to_bid_on) and not trumps_to_double and not defence_at_the_five_level
        why: Has no safe call for now.
      - id: plain-part-score
        call: P
        if: in_a_part_score and own_calls_in_doubt and may_stop
        when: every(s where contract.strain(s), length(s) >= 2) and nothing_in_reserve and not fits_another_suit
        why: Settles for a part-score.

natural:
  - id: natural-game-when-lost
    call: 4M
    if: we.strayed and not theirs(M) and not partner.just_bid(M)
    when: length(M) >= 3
    why: Game in {M} is taken as a place to play.
