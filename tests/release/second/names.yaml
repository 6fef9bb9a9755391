# Every name that this release's systems defined. A term is listed as a condition that uses it.
# The other systems have standard's names, less those under `without`, and their own.
# Under `switched_on` are the further names of each convention that no system plays, when sayc takes it up.
chapters: >
  advancing artificial-openings auction-terms competing defending game game-force hand-valuation interference
  judgement lead-directing-doubles notrump off-system opener opener-third-call part-score passes plain-meanings
  precision-limited precision-one-club precision-one-club-contested precision-two-clubs precision-two-diamonds
  preempts responder roles slam strong-two
conventions: >
  balancing-doubles bergen-raises blackwood control-bids cue-bid-raises forcing-notrump fourth-suit-forcing
  fourth-suit-one-round garbage-stayman gerber grand-slam-force inverted-minors jacoby-2nt jacoby-transfers
  jordan-2nt key-card-3014 king-ask lebensohl michaels multi-2d natural-notrump-advances negative-doubles
  new-minor-forcing notrump-defence notrump-runout ogust preempt-defence quantitative redouble reopening-doubles
  responsive-doubles revaluation reverse-drury roman-key-card second-negative smolen sos-redouble splinters stayman
  stayman-double strong-jump-shifts strong-three-notrump support-doubles texas two-over-one-game-force
  unusual-notrump weak-jump-overcalls weak-two-ask
systems:
  standard:
    rules: >
      stayman stayman-major stayman-redouble stayman-denial stayman-contested-major stayman-contested-double
      stayman-contested-pass stayman-game stayman-invite stayman-five-card-game stayman-five-card-invite stayman-minor
      stayman-2nt stayman-other-major blackwood-answer-in-trumps blackwood-answer blackwood-contested-none
      blackwood-contested-one blackwood-contested-trumps blackwood-contested-more blackwood-grand blackwood-slam
      blackwood-stop blackwood-stay blackwood-double blackwood-committed king-answer-in-trumps king-answer
      blackwood-respect quantitative-after-stayman quantitative-with-major grand-slam-accept grand-slam-decline
      slam-accept-in-major slam-accept slam-accept-on-points slam-decline open-1nt open-2nt open-2c open-grand-slam
      open-small-slam open-weak-two open-three open-four open-major open-better-minor open-1d open-1c open-pass
      convert-by-passing convert-in-suit simple-raise limit-raise game-raise passed-long-suit passed-four-card-suit
      passed-2nt passed-two-level respond-pass respond-long-suit respond-long-suit-first respond-major respond-2nt
      respond-3nt respond-two-hearts respond-two-of-minor respond-1d minor-raise minor-limit-raise respond-1nt
      respond-waiting respond-strong-minor 1nt-major-game 1nt-five-card-major 1nt-sign-off 1nt-minor-slam-try
      overcall-1nt balance-1nt balance-2nt balance-jump double-too-strong overcall-preempt overcall-major
      overcall-two-level-major takeout-double overcall-1d overcall-two-level double-with-extras overcall-pass
      2nt-major-game 2nt-five-card-major notrump-grand quantitative-five notrump-slam quantitative-raise notrump-game
      notrump-invitation notrump-pass choose-major choose-notrump 1nt-cue-bid-major 1nt-cue-bid-notrump
      1nt-contested-major-game 1nt-redouble 1nt-contested-force 1nt-contested-double 1nt-contested-cue-bid
      1nt-contested-game 1nt-contested-suit 1nt-contested-three-level 1nt-contested-strength 1nt-contested-pass
      2c-positive-suit 2c-positive-diamonds 2c-positive-notrump 2c-doubled-waiting 2c-waiting 2c-rebid-2nt 2c-rebid-3nt
      2c-rebid-6nt 2c-rebid-suit 2c-rebid-three-suiter 2c-support 2c-own-suit 2c-notrump 2c-raise 2c-weak-raise
      2c-second-suit 2c-no-fit preempt-slam-ask preempt-major-game preempt-own-game preempt-3nt preempt-3nt-on-strength
      preempt-new-suit preempt-minor-game preempt-long-minor preempt-strong-raise preempt-strong-notrump
      preempt-jump-raise preempt-raise preempt-double preempt-pass preempt-support preempt-side-suit preempt-repeat
      preempt-said-it-all doubled-redouble doubled-weak-jump doubled-new-major doubled-long-suit contested-game-raise
      contested-preemptive-game contested-game-over-two-suiter contested-limit-raise contested-raise
      contested-three-level-raise contested-four-level-raise contested-double-notrump contested-escape
      contested-long-major contested-one-level-major contested-new-suit contested-1d contested-1nt
      contested-double-two-suiter contested-2nt contested-3nt contested-minor-limit-raise contested-minor-raise
      contested-four-card-suit contested-penalty-double contested-wait reopen-notrump reopen-second-suit
      reopen-long-suit reopened-redouble reopened-notrump rebid-pass-a-passed-hand rebid-raise-to-game rebid-jump-raise
      rebid-raise rebid-jump-notrump rebid-one-level-suit rebid-notrump rebid-cheapest-2nt rebid-jump-shift
      rebid-reverse rebid-high-reverse rebid-own-game rebid-long-minor-game rebid-second-major rebid-jump
      rebid-forcing-jump rebid-minor-jump-raise rebid-minor-strong-raise rebid-minor-raise rebid-six-cards
      rebid-second-suit-forcing rebid-second-suit rebid-three-card-raise rebid-off-shape-notrump rebid-five-cards
      rebid-free-pass over-1nt-major-game over-1nt-jump-shift over-1nt-reverse over-1nt-game over-1nt-jump
      over-1nt-hearts over-1nt-six-cards over-1nt-invite over-1nt-second-suit over-1nt-pass minor-game-try
      forcing-jump-preference slam-set-trumps force-repeat-major force-raise-minor force-repeat-minor force-second-suit
      force-delayed-support force-2nt after-1nt-force after-1nt-second-suit after-1nt-five-five second-major
      second-round-jump second-round-minor-raise second-round-notrump second-suit-raise jump-preference
      jump-preference-to-minor second-round-2nt repeat-over-jump reverse-weak-raise reverse-weak-rebid
      reverse-weak-preference second-round-raise second-round-jump-raise second-round-spades second-round-rebid
      second-round-preference second-round-1nt third-call-raise third-call-support third-call-notrump third-call-rebid
      five-five-sign-off show-three-cards against-strong-preempt against-strong-jump against-strong-overcall
      against-strong-two-level against-strong-double against-strong-pass against-artificial-game
      against-artificial-strong-double against-artificial-notrump against-artificial-suit against-artificial-double
      against-artificial-extras against-artificial-pass values-major-game values-major-force values-notrump-game
      values-leave-in values-long-suit values-best-suit values-then-game values-then-notrump values-then-suit
      values-then-double against-1nt-double against-1nt-suit against-1nt-five-card-major against-1nt-pass
      against-preempt-game against-preempt-notrump against-preempt-3nt against-preempt-running-minor
      against-preempt-strong-double against-preempt-major against-game-preempt-double against-preempt-double
      against-preempt-minor against-preempt-extras against-preempt-pass late-1nt late-3nt late-double-of-notrump
      late-one-level late-double late-passed-hand-double late-suit late-five-card-suit late-balancing-suit late-freak
      late-strong-double late-very-strong advance-leave-in advance-pass-the-redouble advance-cue-bid advance-major-game
      advance-major-jump advance-3nt advance-strong-cue-bid advance-major advance-2nt advance-1nt advance-minor-jump
      advance-minor doubler-chooses-major doubler-escapes doubler-game doubler-jump-notrump doubler-notrump
      doubler-jump-raise doubler-raise doubler-jump-in-suit doubler-own-suit doubler-pass overcall-game-raise
      overcall-preemptive-game overcall-jump-raise overcall-raise overcall-new-suit overcall-four-card-major
      overcall-1nt-advance run-from-the-double remove-the-double trust-the-double takeout-leave-in
      takeout-leave-in-for-tricks takeout-leave-in-high grand-slam-notrump minor-slam-decline blackwood minor-slam-try
      minor-slam-try-in-force slam-try-in-new-suit small-slam-suit quantitative small-slam-notrump slam-try-in-trumps
      game-in-agreed-major slam-back-to-trumps side-suit-back-to-major control-back-to-minor high-level-preference
      respect-sign-off correct-to-major correct-to-other-major slam-is-enough correct-with-two-suits correct-to-minor
      game-is-enough show-stopper stoppers-complete stopper-in-return stopper-missing-game stopper-missing
      double-rather-than-bid major-game bid-a-stopper show-major repeat-major delayed-support long-major-game
      show-second-suit repeat-long-suit repeat-long-suit-past-3nt minor-game-with-a-suit-open notrump-game-general
      minor-game ask-for-stopper jump-in-new-suit notrump-game-hopeful game-in-best-suit game-regardless
      game-in-long-suit game-try invite-major invite-minor invite-notrump takeout-major takeout-notrump
      takeout-best-suit penalty-double-trumps compete-in-fit compete-with-extras sacrifice game-alone bid-on
      penalty-double-strength compete-second-suit compete-long-suit compete-double compete-double-on-strength
      compete-double-with-maximum compete-new-suit compete-1nt rebid-over-double good-suit-before-preference preference
      preference-a-level-higher own-long-suit own-long-suit-again back-to-fit notrump-to-suit notrump-to-long-suit
      courtesy-raise forced-support forced-long-suit forced-known-suit forced-notrump forced-double forced-best-suit
      forced-new-suit forced-cheap-notrump forced-any-suit forced-last-notrump forced-game-in-suit pass-when-doubled
      pass-in-part-score pass-and-stay-out pass never-pass-a-force never-drop-a-game-force never-play-an-artificial-bid
      natural-king-ask natural-blackwood natural-ace-ask natural-quantitative natural-quantitative-five
      natural-control-bid natural-two-suiter natural-cue-bid natural-raise natural-rebid natural-splinter
      natural-slam-try natural-jump-shift natural-new-suit natural-long-suit natural-suit natural-notrump
      natural-takeout-double natural-lead-double natural-penalty-double natural-redouble natural-pass judge-pass
      judge-part-score judge-compete judge-penalty-double judge-suit-game judge-notrump-game judge-suit-slam
      judge-notrump-slam judge-suit-grand-slam judge-notrump-grand-slam
    meanings: >
      stopper_ask stopper_shown slam_try keycard_ask choose_major general_values invitation sign_off competing preempt
      takeout penalty ace_ask king_ask slam_invitation
    values: >
      game_leeway=3 slam_leeway=4 sacrifice_limit=18 suit_slam=33 suit_grand=37 ruffing_trick=2 perfect_fit=2
      wasted_values=2 hoped_for_extras=2 slam_try_margin=1 advance_invitation=9..11 spare_for_shape=4 strong_opening=15
      values_double=13..15 medium=16 maximum=19 notrump_rebid=11..14 positive_response=8 invitation_margin=0 optimism=1
      light_response=4 constructive_values=8 near_opening=10 sound_opening=14 extra_values=15 balance_of_power=21
      clear_majority=22 near_game=23 ample_game=27 slam_hope=30 near_slam=31 opening=12 opening_hcp=10
      much_better_minor=4 one_notrump=15..17 two_notrump=20..21 strong_two=22 preempt=5..10 response=6 simple_raise=6..9
      limit_raise=10..12 game_raise=17 one_notrump_response=6..10 two_notrump_response=11..12
      three_notrump_response=13..15 overcall=8..17 two_level_overcall=12 notrump_overcall=15..18
      balancing_notrump=12..15 takeout_double=12 strong_double=18 game=25 minor_game=28 small_slam=33 grand_slam=37
    auction_terms: >
      my_suit(S) partners_suit(S) has_counted has_an_answer free_to_judge may_double notrump_bid_points(1)>=1
      constructive_auction must_bid free_to_settle may_prefer(S,H) may_rescue(S,H) below_our_game(S,1)
      settled_rather_than(S) compete(1)>=1 compete_on_trumps(1)>=1 compete_on_points(1)>=1 compete_by_doubling(1)>=1
      defence_needed(1)>=1 power_to_double(1)>=1 doubling_for_penalty doubling_for_takeout favourable_vulnerability
      within_competing_range(S,1) room_to_invite(S) doubt(S)>=1 uncertainty>=1 nearly_needed(S)>=1 reach>=1
      invitation_made may_invite may_invite_in(S) new_suit_forces may_introduce(S) natural_2nt_by_partner
      partner_chose_3nt partner_may_have_five(S) partner_raised_to_two(S) notrump_is_past minor_in_view(S)
      minor_agreed_for_notrump(S) may_show_stopper(S) trumps(S) raised(S) may_set_minor(S) new_after_notrump(S)
      partner_lacks_control(S) partner_holds(S) partner_short(S) fast_arrival partner_signed_off partner_for_slam(S)>=1
      partner_at_best(S)>=1 slam_asked after_stayman may_ask(S) step(S)>=1 answers(1,1) slam_is_open light_double
      jump_advance_points(1)>=1 doubler_raise_points(1)>=1 entry(1)>=1 fit_discount>=1 late_entry(1)>=1 suit_auction
      takeout_position they_opened_strong partner_has_shown(S) no_suit_agreed(S) may_pass_response(S) rebid_due
      convenient_second_suit(S,H) reverses(S,H) new_suit_points(1)>=1 transfers_apply partner_for_game>=1 theirs(S)
      unbid(S) both_majors_unbid their_fit natural_contract(S) major_implied(S) doubleton_promised(S)
      partner_cards(S)>=1 known_fit(S) major_agreed playable(S) partner_in(S)>=1 partner_in_notrump>=1 partner_points>=1
      partner_hcp>=1 needed(S)>=1 stretch(S)>=1 free_bid_points(1)>=1 partner.limited me.limited borrowed>=1 contested
      game_reached game_forced forced stranded partner_asks_for_suit preempt_length(1)>=1 next_suit(S,H)
    hand_terms: >
      likely_cards(S)>=1 trump_candidate(S) length_in_unbid_minors no_eight_card_fit_for_partner own_suit_merit(S,1)>=1
      defence_against(S)>=1 no_minor_to_bid defensive_hand better_than_shown worth_another_call(S) worth_game_in(S)
      game_values worth_inviting_in(S) worth_inviting_in_notrump extra_length_may_fit(S) trumps_will_do(S)
      ready_for_notrump wide_open(S) unfit_for_notrump notrump_looks_better(S) slam_fit(S) control(S) controlled(S)
      side_suits_held(S) skipped_suits_held lesser_honours(S)>=1 wasted_hcp>=1 working_honours>=1 trump_value(S)>=1
      ruffing_value(S)>=1 shape_value>=1 slam_points(S)>=1 slam_values(S) nearly_slam(S) slam_interest(S)
      minor_slam_in_view(S) sure_slam(S) aces_likely grand_values(S) nearly_grand(S) grand_interest(S) ready_to_ask(S)
      our_aces>=1 nothing_to_show answer_due(S,1) trumps_to_defend(S) worth_raising_overcall(S,1) support_for_unbid
      stronger_than_their_notrump short_in_their_fit invitational_hcp worth_second_round_invitation invitational_hand
      may_fit(S) major_to_show majors_are_out shape_matters extra_length(S) no_major_fit no_raise_of(S)
      side_suits_stopped can_reach_partner cards(S)>=1 sure_cards(S)>=1 fit(S) fit_in_a_major misfit unshown(S)
      best_of_partners_suits(S) enough_trumps(S,1) trump_merit(S,1)>=1 guarded covered balanced_with_stopper
      suits_notrump takeout_shape takeout_of(S) together(S)>=1 together_in_notrump>=1 our_hcp>=1 decent(S) good(S)
      top_honours(S) stopper(S) overcall_suit(S) two_level_suit(S) semi_balanced no_major_beside(S) no_long_major
      five_five(S,H) freak_two_suiter flat_for_notrump two_level_response raise_points(S)>=1 playing_points(S)>=1
      notrump_points>=1 top_losers(S)>=1 sure_losers>=1 trump_tricks(S)>=1 stack(S) slam_straddled worth_inviting
      free_to_invite no_suit_to_offer good_maximum trumps_look_solid(S) stayman_shape unbid_major_held worth_stayman(1)
      invites_with_five(S) points>=1 balanced opening_hand support(S)
  acol:
    rules: >
      1nt-major-slam-try transfer-to-spades transfer-to-hearts minor-invitation minor-escape minor-invitation-accept
      transfer-decline transfer-super-accept transfer-accept transfer-complete transfer-invite transfer-both-majors
      minor-escape-relay minor-escape-correct minor-escape-pass runout runout-relay runout-correct runout-pass
      negative-cue-bid negative-major negative-major-at-three negative-major-jump negative-six-cards negative-jump
      negative-jump-notrump negative-notrump negative-second-suit negative-five-cards negative-show-major
      negative-free-major reopening-double reopening-double-of-preempt fourth-suit fourth-suit-support
      fourth-suit-notrump fourth-suit-five-five fourth-suit-rebid fourth-suit-preference fourth-suit-back-to-second
      fourth-suit-back-to-first weak-two-ask weak-two-feature weak-two-good-suit weak-two-crowded weak-two-minimum
      weak-jump-overcall weak-jump-to-game cue-bid-raise preemptive-raise cue-bid-minimum cue-bid-game-raise
      open-four-card-major three-card-raise negative-double contested-three-card-raise
    meanings: >
      feature_ask runout transfer minor_escape
    values: >
      suit_slam=32 suit_grand=36 ruffing_trick=0 notrump_rebid=15..17 invitation_margin=1 one_notrump=12..14
      two_notrump=20..22 strong_two=23 one_notrump_response=6..9 two_notrump_response=10..12 good_weak_two=8
      negative_double_level=3 transfers_over_level=2
    auction_terms: >
      uncertainty ruffs(1,1)>=1
    hand_terms: >
      good_raise(S) jump_overcall_suit(S,1) worth_asking_weak_two(S) game_is_clear(S) needs_to_ask(S,H)
      support_for_majors both_majors_for_double(1) major_for_double(S) negative_shape(1) fit_for_double can_bid_a_major
      transfers(S,H) shortness(S)>=1 idle_honours(S)>=1 fitting_honours(S)>=1 honour_quality(S)>=1 trump_length(S)>=1
      notrump_extras>=1
    without: >
      open-better-minor 1nt-major-game 1nt-five-card-major 1nt-sign-off 1nt-minor-slam-try 2nt-major-game
      2nt-five-card-major 1nt-redouble uncertainty>=1
  precision:
    rules: >
      keycard-ask-over-preempt keycard-first-step keycard-second-step keycard-third-step keycard-fourth-step
      keycard-dopi-none keycard-dopi-one keycard-dopi-two keycard-dopi-two-and-queen keycard-even keycard-odd
      keycard-no-queen keycard-queen-and-king keycard-queen keycard-queen-in-notrump keycard-accept-grand
      keycard-side-king keycard-no-king keycard-queen-ask keycard-king-ask keycard-leave-grand keycard-grand
      keycard-slam keycard-stop keycard-stay keycard-defend keycard-leave-double keycard-committed keycard-go-on
      keycard-respect double-for-the-lead splinter splinter-for-minor opener-splinter opener-splinter-over-two
      later-splinter splinter-notrump splinter-minor-game new-minor-forcing new-minor-over-2nt new-minor-jump-support
      new-minor-support new-minor-double new-minor-pass new-minor-other-major new-minor-3nt new-minor-2nt
      new-minor-slam-try new-minor-stop-in-major new-minor-stop-in-notrump new-minor-invite-other-major new-minor-invite
      texas-to-spades texas-to-hearts texas-accept texas-double texas-wait smolen-fit smolen-notrump smolen-sixth-card
      lebensohl-major-game lebensohl-force lebensohl-penalty lebensohl-force-minor lebensohl-relay-for-game
      lebensohl-fast-cue-bid lebensohl-fast-3nt lebensohl-relay-to-invite lebensohl-two-level lebensohl-relay
      lebensohl-double lebensohl-pass lebensohl-minor-notrump lebensohl-minor-raise lebensohl-slow-cue-bid
      lebensohl-slow-3nt lebensohl-invite lebensohl-sign-off lebensohl-clubs lebensohl-show-major lebensohl-no-major
      lebensohl-no-major-no-stopper lebensohl-stopped lebensohl-run lebensohl-weak-major lebensohl-weak-relay
      lebensohl-constructive-hearts lebensohl-constructive-minor lebensohl-too-strong-notrump lebensohl-too-strong-game
      lebensohl-too-strong-suit lebensohl-weak-hearts lebensohl-weak-diamonds lebensohl-weak-clubs lebensohl-heart-game
      lebensohl-own-major lebensohl-notrump-game lebensohl-complete lebensohl-wait support-double support-redouble
      support-fit-minimum support-fit-invitation support-1nt support-preference support-own-minor support-seven-cards
      support-2nt responsive-double-majors responsive-double-minors responsive-double-unbid responsive-game
      responsive-major responsive-rebid responsive-choice club-doubled-pass club-negative club-positive-suit
      club-positive-diamonds club-positive-1nt club-positive-2nt club-positive-three-suiter club-rebid-1nt
      club-rebid-2nt club-rebid-3nt club-rebid-two-way club-rebid-force club-rebid-major club-rebid-minor
      club-rebid-three-suiter club-rebid-strong-three-suiter club-two-way-relay club-slow-2nt club-hearts-and-minor
      club-hearts club-negative-jump-raise club-negative-raise club-negative-spades club-negative-suit club-negative-1nt
      club-negative-pass club-negative-major club-negative-minor-raise club-negative-2nt club-suit-over-notrump
      club-notrump-game club-notrump-ask club-balanced-major club-support-major club-own-major club-notrump
      club-support-minor club-own-minor club-three-suiter club-positive-extras club-positive-low-raise
      club-positive-second-major club-positive-sixth-card club-positive-second-suit club-positive-waiting
      club-choose-major club-choose-slam-suit club-choose-notrump club-choose-minor club-contested-major club-trap-pass
      club-contested-notrump club-contested-minor club-contested-cue-bid club-contested-double
      club-contested-high-double club-contested-penalty club-contested-pass club-contested-show-major
      club-contested-show-minor club-leave-in club-doubled-major-game club-doubled-force club-doubled-3nt
      club-doubled-major club-doubled-notrump club-doubled-suit club-compete-game club-compete-notrump
      club-compete-strong-double club-compete-suit club-compete-double club-compete-pass limited-game-raise limited-pass
      limited-respect-game clubs-major-force clubs-major clubs-ask clubs-game-raise clubs-raise clubs-pass
      clubs-show-major clubs-maximum clubs-minimum clubs-raise-to-game clubs-raise-major clubs-retreat
      clubs-accept-major clubs-contested-major clubs-negative-double clubs-contested-raise three-suiter-game
      three-suiter-penalty three-suiter-ask three-suiter-major three-suiter-diamonds three-suiter-clubs
      three-suiter-three-cards three-suiter-minimum three-suiter-both-majors three-suiter-one-major
      three-suiter-major-ask three-suiter-notrump three-suiter-show-major 1nt-major-slam-try transfer-to-spades
      transfer-to-hearts minor-invitation minor-escape minor-invitation-accept transfer-decline transfer-super-accept
      transfer-accept transfer-complete transfer-invite transfer-both-majors minor-escape-relay minor-escape-correct
      minor-escape-pass garbage-stayman garbage-denial garbage-pass smolen stayman-double stayman-over-double runout
      runout-relay runout-correct runout-pass gerber gerber-with-major gerber-aces gerber-three-aces gerber-kings
      gerber-three-kings gerber-ask-kings gerber-grand gerber-major-slam gerber-minor-slam gerber-slam
      gerber-stop-in-major gerber-stop gerber-respect grand-slam-force grand-slam-force-yes grand-slam-force-no king-ask
      king-ask-grand king-ask-small king-ask-stay king-ask-notrump stayman-slam-try control-sign-off control-missing
      control-accept control-still-open jacoby-2nt jacoby-second-suit jacoby-shortness jacoby-maximum jacoby-medium
      jacoby-minimum jacoby-contested-double jacoby-contested-pass strong-jump-shift jump-shift-raise jump-shift-rebid
      jump-shift-second-suit jump-shift-notrump fourth-suit fourth-suit-support fourth-suit-notrump
      fourth-suit-five-five fourth-suit-rebid fourth-suit-preference fourth-suit-back-to-second
      fourth-suit-back-to-first weak-two-ask weak-two-feature weak-two-good-suit weak-two-crowded weak-two-minimum
      negative-cue-bid negative-major negative-major-at-three negative-major-jump negative-six-cards negative-jump
      negative-jump-notrump negative-notrump negative-second-suit negative-five-cards negative-show-major
      negative-free-major reopening-double reopening-double-of-preempt balancing-double jordan-2nt
      jordan-preemptive-raise jordan-2nt-in-a-minor jordan-preemptive-minor-raise redouble-penalty redouble-weak-rebid
      redouble-wait redoubler-penalty sos-redouble sos-own-suit sos-rescue sos-stay sos-run-again cue-bid-raise
      preemptive-raise cue-bid-minimum cue-bid-game-raise michaels-majors michaels-major-minor natural-bid-of-their-suit
      michaels-game michaels-jump michaels-support michaels-own-suit michaels-ask michaels-pass-or-correct
      michaels-ask-at-game michaels-preference michaels-minor michaels-correct michaels-clubs unusual-four-notrump
      unusual-notrump unusual-sandwich unusual-balance unusual-major-game unusual-game unusual-jump unusual-choice
      weak-jump-overcall weak-jump-to-game cappelletti-majors cappelletti-minors cappelletti-one-suit
      cappelletti-major-minor cappelletti-own-major cappelletti-relay cappelletti-own-minor cappelletti-jump
      cappelletti-prefers-a-minor cappelletti-choice cappelletti-ask cappelletti-minor cappelletti-diamonds
      cappelletti-suit lead-directing-double preempt-cue-bid preempt-michaels preempt-both-minors two-suiter-choice
      preempt-michaels-support preempt-michaels-notrump preempt-michaels-minor preempt-michaels-correct
      preempt-michaels-pass open-strong-club open-natural-2c open-three-suiter respond-up-the-line negative-double
      control-bid-first control-bid-for-minor keycard-ask control-bid-above-game control-bid natural-keycard-ask
      natural-sos-redouble
    meanings: >
      one_suiter which_minor relay unusual michaels minor_ask rescue feature_ask control trump_ask gerber runout
      transfer minor_escape three_suiter three_suiter_ask major_ask long_clubs clubs_ask some_values strong_club
      negative hearts_or_notrump two_way_relay short_suit_positive responsive three_card_support lebensohl
      lebensohl_stayman no_stopper constructive smolen texas new_minor splinter two_counts queen_ask queen_shown
      queen_denied side_king_ask side_king
    values: >
      suit_slam=32 suit_grand=36 ruffing_trick=0 notrump_rebid=11..15 invitation_margin=1 one_notrump=13..15
      preempt=5..11 two_notrump_response=13..15 three_notrump_response=16..18 overcall=8..19 balancing_notrump=10..15
      negative_double_level=3 good_weak_two=9 jump_shift=17 transfers_over_level=2 rule_of_twenty=20 rule_of_fifteen=15
      two_over_one=10 three_notrump_over_major=15..17 limited_inquiry=11 limited_maximum=14 no_slam_facing_limited=14
      semi_positive=5..7 balanced_positive=8..11 club_one_notrump=16..19 club_two_notrump=20..21
      club_slow_notrump=22..24 club_game_force=23 positive_extras=12 constructive_advance=8..11 splinter=10..14
      minor_splinter=12..15 strong_club=16 limited_opening=11..15 positive=8
    auction_terms: >
      uncertainty cappelletti_points>=1 minor_unknown caught_in(S) they_stopped_in_fit(S) room_to_cue(S,H)
      room_above_game(S,H) strain_is_settled(S) controls_apply(S) cheaper(S,H) could_show(S) unanswered(S)
      can_stand_king_answer(S) gerber_step(S)>=1 ruffs(1,1)>=1 splinter_level(1,H,D) free_for_splinter(S)
      new_suit_splinters(1,H) passing_through(S) they_are_under_way room_below_five(S) asking
    hand_terms: >
      worth_competing jump_overcall_suit(S,1) unusual_strength michaels_strength good_raise(S) places_to_run
      support_for_majors both_majors_for_double(1) major_for_double(S) negative_shape(1) fit_for_double can_bid_a_major
      worth_asking_weak_two(S) game_is_clear(S) needs_to_ask(S,H) no_third_suit(S,H) open_suit(S) control_to_show(S)
      cheapest_control(S,H) controls_come_first(S) our_kings>=1 long_suit_for_slam king_ask_values transfers(S,H)
      shortness(S)>=1 idle_honours(S)>=1 fitting_honours(S)>=1 honour_quality(S)>=1 trump_length(S)>=1 notrump_extras>=1
      meets_rule_of_twenty meets_rule_of_fifteen third_seat_opening weak_two_suit(S) major_to_mention(S)
      unbid_two_suiter responsive_values lebensohl_game lebensohl_major no_major_to_answer competes_in(S) invites_in(S)
      garbage_shape garbage_hand texas_hand(S) top_of_range wants_support(S) game_is_certain short_in(S)
      worth_leading(S) keycards(S)>=1 trump_queen(S) queen_held(S) queen_missing(S) assume_higher(S) our_keycards(S)>=1
      no_loser_on_top(S) can_stand_any_answer(S) limited_hand
    without: >
      open-2nt open-2c open-better-minor open-1c 1nt-major-game 1nt-five-card-major 1nt-sign-off 1nt-minor-slam-try
      2nt-major-game 2nt-five-card-major 1nt-redouble against-1nt-five-card-major uncertainty>=1
  sayc:
    rules: >
      3nt-transfer-to-spades 3nt-transfer-to-hearts 3nt-stayman 3nt-transfer-accept 3nt-stayman-major 3nt-stayman-denial
      3nt-stayman-stop 1nt-major-slam-try transfer-to-spades transfer-to-hearts minor-invitation minor-escape
      minor-invitation-accept transfer-decline transfer-super-accept transfer-accept transfer-complete transfer-invite
      transfer-both-majors minor-escape-relay minor-escape-correct minor-escape-pass stayman-double stayman-over-double
      runout runout-relay runout-correct runout-pass 2c-solid-suit 2c-rebid-major second-negative 2c-repeat-major
      bust-second-suit bust-stop bust-game gerber gerber-with-major gerber-aces gerber-three-aces gerber-kings
      gerber-three-kings gerber-ask-kings gerber-grand gerber-major-slam gerber-minor-slam gerber-slam
      gerber-stop-in-major gerber-stop gerber-respect grand-slam-force grand-slam-force-yes grand-slam-force-no king-ask
      king-ask-grand king-ask-small king-ask-stay king-ask-notrump stayman-slam-try control-sign-off control-missing
      control-accept control-still-open double-for-the-lead jacoby-2nt jacoby-second-suit jacoby-shortness
      jacoby-maximum jacoby-medium jacoby-minimum jacoby-contested-double jacoby-contested-pass strong-jump-shift
      jump-shift-raise jump-shift-rebid jump-shift-second-suit jump-shift-notrump fourth-suit fourth-suit-support
      fourth-suit-notrump fourth-suit-five-five fourth-suit-rebid fourth-suit-preference fourth-suit-back-to-second
      fourth-suit-back-to-first weak-two-ask weak-two-feature weak-two-good-suit weak-two-crowded weak-two-minimum
      negative-cue-bid negative-major negative-major-at-three negative-major-jump negative-six-cards negative-jump
      negative-jump-notrump negative-notrump negative-second-suit negative-five-cards negative-show-major
      negative-free-major reopening-double reopening-double-of-preempt balancing-double jordan-2nt
      jordan-preemptive-raise jordan-2nt-in-a-minor jordan-preemptive-minor-raise redouble-penalty redouble-weak-rebid
      redouble-wait redoubler-penalty sos-redouble sos-own-suit sos-rescue sos-stay sos-run-again cue-bid-raise
      preemptive-raise cue-bid-minimum cue-bid-game-raise michaels-majors michaels-major-minor natural-bid-of-their-suit
      michaels-game michaels-jump michaels-support michaels-own-suit michaels-ask michaels-pass-or-correct
      michaels-ask-at-game michaels-preference michaels-minor michaels-correct michaels-clubs unusual-four-notrump
      unusual-notrump unusual-sandwich unusual-balance unusual-major-game unusual-game unusual-jump unusual-choice
      weak-jump-overcall weak-jump-to-game cappelletti-majors cappelletti-minors cappelletti-one-suit
      cappelletti-major-minor cappelletti-own-major cappelletti-relay cappelletti-own-minor cappelletti-jump
      cappelletti-prefers-a-minor cappelletti-choice cappelletti-ask cappelletti-minor cappelletti-diamonds
      cappelletti-suit lead-directing-double preempt-cue-bid preempt-michaels preempt-both-minors two-suiter-choice
      preempt-michaels-support preempt-michaels-notrump preempt-michaels-minor preempt-michaels-correct
      preempt-michaels-pass open-strong-3nt respond-up-the-line negative-double control-bid-first control-bid-for-minor
      control-bid-above-game control-bid natural-sos-redouble
    meanings: >
      one_suiter which_minor relay unusual michaels minor_ask rescue feature_ask control trump_ask gerber bust runout
      transfer minor_escape
    values: >
      suit_slam=32 suit_grand=36 ruffing_trick=0 invitation_margin=1 preempt=5..11 two_notrump_response=13..15
      three_notrump_response=16..18 overcall=8..19 balancing_notrump=10..15 negative_double_level=3 good_weak_two=9
      jump_shift=17 bust=3 transfers_over_level=2 strong_three_notrump=25..27 rule_of_twenty=20 rule_of_fifteen=15
      two_over_one=10 three_notrump_over_major=15..17
    auction_terms: >
      uncertainty cappelletti_points>=1 minor_unknown caught_in(S) they_stopped_in_fit(S) passing_through(S)
      they_are_under_way room_to_cue(S,H) room_above_game(S,H) strain_is_settled(S) controls_apply(S) cheaper(S,H)
      could_show(S) unanswered(S) can_stand_king_answer(S) gerber_step(S)>=1 ruffs(1,1)>=1
    hand_terms: >
      worth_competing jump_overcall_suit(S,1) unusual_strength michaels_strength good_raise(S) places_to_run
      support_for_majors both_majors_for_double(1) major_for_double(S) negative_shape(1) fit_for_double can_bid_a_major
      worth_asking_weak_two(S) game_is_clear(S) needs_to_ask(S,H) no_third_suit(S,H) worth_leading(S) open_suit(S)
      control_to_show(S) cheapest_control(S,H) controls_come_first(S) our_kings>=1 long_suit_for_slam king_ask_values
      transfers(S,H) shortness(S)>=1 idle_honours(S)>=1 fitting_honours(S)>=1 honour_quality(S)>=1 trump_length(S)>=1
      notrump_extras>=1 meets_rule_of_twenty meets_rule_of_fifteen third_seat_opening weak_two_suit(S)
    without: >
      open-better-minor 1nt-major-game 1nt-five-card-major 1nt-sign-off 1nt-minor-slam-try 2nt-major-game
      2nt-five-card-major 1nt-redouble against-1nt-five-card-major uncertainty>=1
  two-over-one:
    rules: >
      keycard-ask-over-preempt keycard-first-step keycard-second-step keycard-third-step keycard-fourth-step
      keycard-dopi-none keycard-dopi-one keycard-dopi-two keycard-dopi-two-and-queen keycard-even keycard-odd
      keycard-no-queen keycard-queen-and-king keycard-queen keycard-queen-in-notrump keycard-accept-grand
      keycard-side-king keycard-no-king keycard-queen-ask keycard-king-ask keycard-leave-grand keycard-grand
      keycard-slam keycard-stop keycard-stay keycard-defend keycard-leave-double keycard-committed keycard-go-on
      keycard-respect double-for-the-lead splinter splinter-for-minor opener-splinter opener-splinter-over-two
      later-splinter splinter-notrump splinter-minor-game two-over-one-club-invitation two-over-one-raise-hearts
      two-over-one-solid-suit two-over-one-hearts two-over-one-long-major two-over-one-raise-minor
      two-over-one-long-minor two-over-one-second-suit two-over-one-high-second-suit two-over-one-2nt
      two-over-one-waiting two-over-one-raise-second-suit two-over-one-repeat two-over-one-penalty-double
      two-over-one-forcing-pass forcing-1nt forcing-1nt-with-support forcing-1nt-doubled-pass forcing-1nt-jump-shift
      forcing-1nt-own-game forcing-1nt-reverse forcing-1nt-jump forcing-1nt-hearts forcing-1nt-six-cards forcing-1nt-2nt
      forcing-1nt-minor forcing-1nt-short-club forcing-1nt-game-raise forcing-1nt-limit-raise forcing-1nt-heart-game
      forcing-1nt-heart-raise forcing-1nt-invite-in-suit forcing-1nt-minor-raise forcing-1nt-invite
      forcing-1nt-long-suit forcing-1nt-preference forcing-1nt-five-card-suit forcing-1nt-let-it-be inverted-3nt
      inverted-stopper inverted-2nt inverted-minimum inverted-back-to-minor inverted-pass inverted-notrump-game
      inverted-next-stopper inverted-wait inverted-minor-game inverted-weak-3nt inverted-weak-pass new-minor-forcing
      new-minor-over-2nt new-minor-jump-support new-minor-support new-minor-double new-minor-pass new-minor-other-major
      new-minor-3nt new-minor-2nt new-minor-slam-try new-minor-stop-in-major new-minor-stop-in-notrump
      new-minor-invite-other-major new-minor-invite drury drury-natural-clubs drury-game drury-sound drury-light
      drury-contested-pass drury-maximum drury-minimum drury-stop texas-to-spades texas-to-hearts texas-accept
      texas-double texas-wait smolen-fit smolen-notrump smolen-sixth-card lebensohl-major-game lebensohl-force
      lebensohl-penalty lebensohl-force-minor lebensohl-relay-for-game lebensohl-fast-cue-bid lebensohl-fast-3nt
      lebensohl-relay-to-invite lebensohl-two-level lebensohl-relay lebensohl-double lebensohl-pass
      lebensohl-minor-notrump lebensohl-minor-raise lebensohl-slow-cue-bid lebensohl-slow-3nt lebensohl-invite
      lebensohl-sign-off lebensohl-clubs lebensohl-show-major lebensohl-no-major lebensohl-no-major-no-stopper
      lebensohl-stopped lebensohl-run lebensohl-weak-major lebensohl-weak-relay lebensohl-constructive-hearts
      lebensohl-constructive-minor lebensohl-too-strong-notrump lebensohl-too-strong-game lebensohl-too-strong-suit
      lebensohl-weak-hearts lebensohl-weak-diamonds lebensohl-weak-clubs lebensohl-heart-game lebensohl-own-major
      lebensohl-notrump-game lebensohl-complete lebensohl-wait support-double support-redouble support-fit-minimum
      support-fit-invitation support-1nt support-preference support-own-minor support-seven-cards support-2nt
      responsive-double-majors responsive-double-minors responsive-double-unbid responsive-game responsive-major
      responsive-rebid responsive-choice 3nt-transfer-to-spades 3nt-transfer-to-hearts 3nt-stayman 3nt-transfer-accept
      3nt-stayman-major 3nt-stayman-denial 3nt-stayman-stop 1nt-major-slam-try transfer-to-spades transfer-to-hearts
      minor-invitation minor-escape minor-invitation-accept transfer-decline transfer-super-accept transfer-accept
      transfer-complete transfer-invite transfer-both-majors minor-escape-relay minor-escape-correct minor-escape-pass
      garbage-stayman garbage-denial garbage-pass smolen stayman-double stayman-over-double runout runout-relay
      runout-correct runout-pass 2c-solid-suit 2c-rebid-major second-negative 2c-repeat-major bust-second-suit bust-stop
      bust-game gerber gerber-with-major gerber-aces gerber-three-aces gerber-kings gerber-three-kings gerber-ask-kings
      gerber-grand gerber-major-slam gerber-minor-slam gerber-slam gerber-stop-in-major gerber-stop gerber-respect
      grand-slam-force grand-slam-force-yes grand-slam-force-no king-ask king-ask-grand king-ask-small king-ask-stay
      king-ask-notrump stayman-slam-try control-sign-off control-missing control-accept control-still-open jacoby-2nt
      jacoby-second-suit jacoby-shortness jacoby-maximum jacoby-medium jacoby-minimum jacoby-contested-double
      jacoby-contested-pass strong-jump-shift jump-shift-raise jump-shift-rebid jump-shift-second-suit
      jump-shift-notrump fourth-suit fourth-suit-support fourth-suit-notrump fourth-suit-five-five fourth-suit-rebid
      fourth-suit-preference fourth-suit-back-to-second fourth-suit-back-to-first weak-two-ask weak-two-feature
      weak-two-good-suit weak-two-crowded weak-two-minimum negative-cue-bid negative-major negative-major-at-three
      negative-major-jump negative-six-cards negative-jump negative-jump-notrump negative-notrump negative-second-suit
      negative-five-cards negative-show-major negative-free-major reopening-double reopening-double-of-preempt
      balancing-double jordan-2nt jordan-preemptive-raise jordan-2nt-in-a-minor jordan-preemptive-minor-raise
      redouble-penalty redouble-weak-rebid redouble-wait redoubler-penalty sos-redouble sos-own-suit sos-rescue sos-stay
      sos-run-again cue-bid-raise preemptive-raise cue-bid-minimum cue-bid-game-raise michaels-majors
      michaels-major-minor natural-bid-of-their-suit michaels-game michaels-jump michaels-support michaels-own-suit
      michaels-ask michaels-pass-or-correct michaels-ask-at-game michaels-preference michaels-minor michaels-correct
      michaels-clubs unusual-four-notrump unusual-notrump unusual-sandwich unusual-balance unusual-major-game
      unusual-game unusual-jump unusual-choice weak-jump-overcall weak-jump-to-game cappelletti-majors
      cappelletti-minors cappelletti-one-suit cappelletti-major-minor cappelletti-own-major cappelletti-relay
      cappelletti-own-minor cappelletti-jump cappelletti-prefers-a-minor cappelletti-choice cappelletti-ask
      cappelletti-minor cappelletti-diamonds cappelletti-suit lead-directing-double preempt-cue-bid preempt-michaels
      preempt-both-minors two-suiter-choice preempt-michaels-support preempt-michaels-notrump preempt-michaels-minor
      preempt-michaels-correct preempt-michaels-pass open-strong-3nt two-over-one two-over-one-with-support
      two-over-one-short-suit two-over-one-shapely-raise inverted-raise inverted-jump-raise two-over-one-wide-1nt
      drury-wide-1nt negative-double control-bid-first control-bid-for-minor keycard-ask control-bid-above-game
      control-bid natural-keycard-ask natural-sos-redouble
    meanings: >
      one_suiter which_minor relay unusual michaels minor_ask rescue feature_ask control trump_ask gerber bust runout
      transfer minor_escape responsive three_card_support lebensohl lebensohl_stayman no_stopper constructive smolen
      texas drury new_minor inverted forcing_notrump splinter two_counts queen_ask queen_shown queen_denied
      side_king_ask side_king
    values: >
      suit_slam=32 suit_grand=36 ruffing_trick=0 invitation_margin=1 preempt=5..11 overcall=8..19
      balancing_notrump=10..15 negative_double_level=3 good_weak_two=9 jump_shift=17 bust=3 transfers_over_level=2
      strong_three_notrump=25..27 rule_of_twenty=20 rule_of_fifteen=15 two_over_one=10 three_notrump_over_major=15..17
      constructive_advance=8..11 inverted_raise=10 game_force=13 splinter=10..14 minor_splinter=12..15
    auction_terms: >
      uncertainty cappelletti_points>=1 minor_unknown caught_in(S) they_stopped_in_fit(S) room_to_cue(S,H)
      room_above_game(S,H) strain_is_settled(S) controls_apply(S) cheaper(S,H) could_show(S) unanswered(S)
      can_stand_king_answer(S) gerber_step(S)>=1 ruffs(1,1)>=1 splinter_level(1,H,D) free_for_splinter(S)
      new_suit_splinters(1,H) passing_through(S) they_are_under_way room_below_five(S) asking
    hand_terms: >
      worth_competing jump_overcall_suit(S,1) unusual_strength michaels_strength good_raise(S) places_to_run
      support_for_majors both_majors_for_double(1) major_for_double(S) negative_shape(1) fit_for_double can_bid_a_major
      worth_asking_weak_two(S) game_is_clear(S) needs_to_ask(S,H) no_third_suit(S,H) open_suit(S) control_to_show(S)
      cheapest_control(S,H) controls_come_first(S) our_kings>=1 long_suit_for_slam king_ask_values transfers(S,H)
      shortness(S)>=1 idle_honours(S)>=1 fitting_honours(S)>=1 honour_quality(S)>=1 trump_length(S)>=1 notrump_extras>=1
      meets_rule_of_twenty meets_rule_of_fifteen third_seat_opening weak_two_suit(S) unbid_two_suiter responsive_values
      lebensohl_game lebensohl_major no_major_to_answer competes_in(S) invites_in(S) garbage_shape garbage_hand
      texas_hand(S) top_of_range wants_support(S) game_is_certain stopped_by_us(S) notrump_is_safe(S) notrump_instead(S)
      majors_stopped invitational_values three_card_limit_raise(S) game_forcing_hand game_forcing_raise(S) short_in(S)
      worth_leading(S) keycards(S)>=1 trump_queen(S) queen_held(S) queen_missing(S) assume_higher(S) our_keycards(S)>=1
      no_loser_on_top(S) can_stand_any_answer(S)
    without: >
      open-better-minor minor-raise minor-limit-raise 1nt-major-game 1nt-five-card-major 1nt-sign-off 1nt-minor-slam-try
      2nt-major-game 2nt-five-card-major 1nt-redouble against-1nt-five-card-major uncertainty>=1
switched_on:
  bergen-raises:
    rules: >
      bergen-constructive bergen-limit bergen-preempt bergen-game-try bergen-sign-off bergen-accept bergen-decline
      against-bergen-takeout
    meanings: >
      bergen
    values: >
      bergen_constructive=7..9
  fourth-suit-one-round:
    rules: >
      fourth-suit-jump-support fourth-suit-jump-notrump
  key-card-3014:
    rules: >
      keycard-ask-over-preempt keycard-first-step keycard-second-step keycard-third-step keycard-fourth-step
      keycard-dopi-none keycard-dopi-one keycard-dopi-two keycard-dopi-two-and-queen keycard-even keycard-odd
      keycard-no-queen keycard-queen-and-king keycard-queen keycard-queen-in-notrump keycard-accept-grand
      keycard-side-king keycard-no-king keycard-queen-ask keycard-king-ask keycard-leave-grand keycard-grand
      keycard-slam keycard-stop keycard-stay keycard-defend keycard-leave-double keycard-committed keycard-go-on
      keycard-respect keycard-ask natural-keycard-ask
    meanings: >
      two_counts queen_ask queen_shown queen_denied side_king_ask side_king
    auction_terms: >
      room_below_five(S) asking
    hand_terms: >
      keycards(S)>=1 trump_queen(S) queen_held(S) queen_missing(S) assume_higher(S) our_keycards(S)>=1
      no_loser_on_top(S) can_stand_any_answer(S)
  multi-2d:
    rules: >
      multi-own-spades multi-ask multi-game multi-raise multi-diamonds multi-two-spades multi-two-hearts
      multi-contested-game multi-contested-raise multi-contested-either-game multi-contested-double multi-contested-pass
      multi-maximum-hearts multi-maximum-spades multi-minimum multi-pass multi-heart-game multi-correct
      multi-wrong-guess multi-place-game multi-accept multi-notrump multi-stop multi-leave-it multi-no-more
      two-suiter-ask two-suiter-minor open-major-and-minor
    meanings: >
      multi pass_or_correct multi_ask major_and_minor minor_wanted
    values: >
      multi_inquiry=15 good_multi=8
    hand_terms: >
      multi_suit side_minor
  natural-notrump-advances:
    rules: >
      natural-advance-game natural-advance-force natural-advance-sign-off
  ogust:
    rules: >
      ogust ogust-solid ogust-bad-bad ogust-bad-good ogust-good-bad ogust-good-good ogust-contested-suit
      ogust-contested-double ogust-contested-pass ogust-major-game ogust-run-the-suit ogust-notrump ogust-stay
      ogust-sign-off
    meanings: >
      ogust
    values: >
      ogust_ask=15 ogust_maximum=8
    hand_terms: >
      game_in_doubt(S)
