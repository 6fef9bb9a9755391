# General rules: whether to stay in a doubled contract, theirs or ours.

terms:
  doubled_into_game(suit):
    is: contract.strain(suit) and contract.level >= (if major(suit) then 2 else 3)
    explain: Their double has made a part-score worth game.
  poor_in_defence:
    is: aces <= 1 and hcp < constructive_values and longest + second_longest >= 10
    say: a weak, shapely hand
    explain: Ten cards in two suits, with few points and at most one ace.
  partner_doubled_for_penalty:
    is: partner.means(penalty) and rho.passed
    explain: Partner has doubled for penalties, and the next player has passed.
  long_and_unshown(suit):
    is: length(suit) >= 6 and length(suit) >= me.length(suit).min + 2
    explain: A long suit, with two cards more than partner knows of.
  no_fit_to_run_to:
    is: >
      not some(s, fit(s) or good_and_unshown(s) and length(s) >= 6) and longest <= 6 and not guarded
      and every(s where major(s) and unbid(s), length(s) <= 3)
    explain: No fit, no major or good long suit to bid, and no stopper for notrump.
  one_notrump_redoubled:
    is: contract.redoubled and contract.strain(NT) and contract.level == 1 and not rho.forcing
    explain: They have redoubled 1NT to play, and not as the start of an escape.
  no_use_in_defence:
    is: poor_in_defence or void_in_their_suit and hcp < near_opening
    explain: A weak hand with great shape, or with no trump to lead.
  partner_doubled_notrump:
    is: partner.means(penalty) and not partner.passed_hand and contract.strain(NT)
    explain: Partner has doubled their notrump for penalties, with a hand that may be strong.
  may_pull_to(suit, height):
    is: partner_doubled_for_penalty and we.bid(suit) and height <= 5
    explain: Partner's penalty double may be taken out to a suit that we have bid, up to the five level.
  built_to_declare(suit):
    is: length(suit) >= 8 or cards(suit) >= 9 and no_use_in_defence
    explain: An eight-card suit, or a nine-card fit in a hand that is of no use in defence.
  trumps_to_spare(suit):
    is: cards(suit) >= 10 or long_and_unshown(suit)
    explain: Ten trumps between the hands, or two more than this hand has promised.
  short_with_few_aces:
    is: singleton_in_their_suit and aces <= 1
    explain: A singleton or void in their trumps and one ace at most, which is poor for defence.
  long_suit_untold(suit):
    is: length(suit) >= 7 and long_and_unshown(suit) and not me.meant(preempt)
    explain: A seven-card suit that partner cannot know of.
  two_suits_for_five(suit):
    is: longest + second_longest >= (if major(suit) then 11 else 10)
    explain: Ten cards in two suits for game in a minor, and eleven to go past game in a major.
  somewhere_to_run(suit):
    is: fit(suit) or length(suit) >= 5 and cards(suit) >= 7
    explain: A fit, or five cards that partner should have two of.
  much_better_trumps(suit, doubled, height):
    is: our_trumps(suit) >= our_trumps(doubled) + 2 + height - contract.level
    explain: We should hold two more trumps than in the doubled suit, or three if it takes us a level higher.
  may_leave_in(suit):
    is: partner_asks_for_suit and rho.passed and contract.strain(suit)
    explain: A pass would turn partner's takeout double of this suit into a penalty double.

situations:
  - title: Leaving partner's double in
    if: contract.theirs and contract.doubled and partner.doubled
    rules:
      - id: run-from-the-double
        call: 2x
        if: partner_doubled_notrump and not me.acted and not theirs(x) and not rho.forcing
        when: length(x) >= 5 and hcp < light_response
        prefer: longest
        means: sign_off
        why: Too weak to help in defence, so runs to a long suit.
      - id: run-from-the-redouble
        call: 2x
        if: one_notrump_redoubled and not me.acted and not theirs(x)
        when: length(x) >= 4 and hcp <= light_response
        prefer: longest, then lower
        means: sign_off
        why: Too weak to help defend a redoubled contract, so runs to the longest suit.
      - id: remove-the-double
        call: cheapest x
        if: may_pull_to(x, level)
        when: >
          fit(x) and built_to_declare(x)
          and (level <= 4 or length(x) >= 8 and contract.level <= 4 or offence(x) > game + price_of_bidding_on)
        means: sign_off
        why: Takes partner's penalty double out, as this hand's shape is worth more with {x} as trumps.
      - id: remove-the-double-with-a-fit
        call: cheapest x
        if: may_pull_to(x, level) and contract.level == 4
        when: >
          fit(x) and short_with_few_aces and trumps_to_spare(x)
          and (level <= 4 or offence(x) >= near_game + price_of_bidding_on)
        means: sign_off
        why: Takes partner's penalty double out. With so many {x} and a short suit, declaring looks better.
      - id: remove-the-double-with-a-long-suit
        call: cheapest x
        if: partner_doubled_for_penalty and not theirs(x) and contract.level == 4 and level <= 5 and me.actions <= 1
        when: long_suit_untold(x) and singleton_in_their_suit
        means: sign_off
        why: Takes partner's penalty double out, as this hand's shape is worth more with {x} as trumps.
      - id: remove-the-double-to-game
        call: cheapest M
        if: partner_doubled_for_penalty and me.bid(M) and level == 4
        when: length(M) >= 7 and unshown(M) and singleton_in_their_suit and hcp <= opening
        means: sign_off
        why: Takes partner's penalty double out, as this hand has long {M} and is of little use in defence.
      - id: remove-the-double-with-nothing
        call: cheapest x
        if: partner_doubled_for_penalty and we.bid(x) and level <= 3
        when: fit(x) and length(x) >= 4 and singleton_in_their_suit and hcp <= response
        means: sign_off
        why: Takes partner's penalty double out, as this hand's shape is worth more with {x} as trumps.
      - id: remove-the-double-with-two-suits
        call: 5x
        if: may_pull_to(x, level) and contract.level == 4 and cheapest(x) == 5
        when: fit(x) and singleton_in_their_suit and two_suits_for_five(x) and offence(x) > game
        prefer: most cards(x)
        means: sign_off
        why: Takes partner's penalty double out. With a fit and two long suits, declaring looks better.
      - id: remove-the-double-on-offence
        call: cheapest x
        if: may_pull_to(x, level) and contract.level <= 4
        when: >
          singleton_in_their_suit and cards(x) >= 7
          and worth_as_declarer(x) - worth_in_defence + case_for_removing(x) >= offence_to_remove_a_double
        prefer: most cards(x)
        means: sign_off
        why: Takes partner's penalty double out. It is short in their suit, and declaring looks better than defending.
      - id: remove-the-double-at-five
        call: 5x
        if: may_pull_to(x, level) and contract.level == 5
        when: >
          cards(x) >= 9 and singleton_in_their_suit and worth_as_declarer(x) - worth_in_defence > five_over_five_margin
        prefer: most cards(x)
        means: sign_off
        why: Takes the double out to our fit in {x}, with a hand that is worth far more as declarer than in defence.
      - id: trust-the-double             # worded in chapters/passes
        call: P
        if: partner.means(penalty)
        why: Leaves partner's double in. It is not for takeout, and this hand has no reason to remove it.
      - id: takeout-leave-in
        call: P
        if: may_leave_in(x)
        when: stack(x) and hcp >= light_response and (level > 1 or length(x) >= 5) or length(x) >= 5 and level >= 2
        means: penalty
        why: Turns the double into a penalty double, as defending looks best.
      - id: takeout-leave-in-for-tricks
        call: P
        if: may_leave_in(x) and level >= 2
        when: length(x) >= 4 and trump_tricks(x) >= 2 and our_hcp >= balance_of_power - 1 and not fit_in_a_major
        means: penalty
        why: Turns the double into a penalty double, as defending looks best. There are tricks in their trumps.
      - id: takeout-leave-in-bad-break
        call: P
        if: may_leave_in(x)
        when: (level >= 2 or length(x) >= 4) and (defending_looks_best(x) or defending_with_the_points(x))
        means: penalty
        why: Turns the double into a penalty double, as defending looks best. It has at least three of their trumps.
      - id: takeout-leave-in-high
        call: P
        if: may_leave_in(x) and level >= 3
        when: (level + length(x) >= 7 or our_hcp >= near_game and no_fit_to_run_to) and not fit_in_a_major
        means: penalty
        why: >
          Turns the double into a penalty double, as defending looks best. At this level there is no safe fit to run to.

  - title: They double our part-score for penalties
    if: contract.ours and contract.doubled and they.means(penalty) and not contract.artificial and not contract.game
    rules:
      - id: stay-doubled-into-game
        call: P
        if: doubled_into_game(x) and not forced
        when: fit(x)
        why: Making this doubled scores game already, so stays put.
      - id: run-from-notrump-doubled
        call: cheapest x
        if: contract.strain(NT) and not theirs(x) and not partner.redoubled and not we.bid_first(NT)
        when: somewhere_to_run(x) and our_hcp < balance_of_power
        prefer: most cards(x)
        means: sign_off
        why: Runs from the double to {x}, which should be safer than notrump.

  - title: They double us in the wrong suit
    if: contract.ours and contract.doubled and not contract.redoubled and (last_chance or doubled_for_penalty)
    rules:
      - id: run-to-a-better-fit
        call: cheapest x
        if: natural_contract(y) and not theirs(x) and level <= 5
        when: our_trumps(x) >= 7 and much_better_trumps(x, y, level)
        prefer: most our_trumps(x)
        means: sign_off
        why: Runs from the double to {x}, hoping for much better trumps than {y}.

  - title: They double three of our major for takeout
    if: contract.ours and contract.level == 3 and rho.doubled and rho.means(takeout) and not partner.forcing
    rules:
      - id: wait-when-doubled-into-game
        call: P
        if: natural_contract(M)
        when: fit(M) and hcp >= near_opening and not nearly_slam(M)
        why: Making this doubled scores game already. If they run, this hand can still double them or bid on.

  - title: They leave a double of partner's suit in
    if: contract.ours and contract.doubled and not contract.redoubled and last_chance and contract.level <= 2
    rules:
      - id: run-to-a-long-suit
        call: cheapest x
        if: natural_contract(y) and not me.bid(y) and unbid(x) and level <= 2
        when: length(y) <= 1 and length(x) >= 6
        prefer: longest
        means: sign_off
        why: Runs from the penalty to a long suit, with next to nothing in partner's {y}.
