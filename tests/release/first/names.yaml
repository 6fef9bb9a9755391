# Every name that the first release's systems defined. A term is listed as a condition that uses it.
# sayc and acol have standard's names, less those under `without`, and their own.
chapters: >
  advancing auction-terms competing defending game hand-valuation interference notrump off-system opener
  opener-third-call part-score preempts responder slam strong-two
conventions: >
  balancing-doubles blackwood control-bids cue-bid-raises fourth-suit-forcing gerber grand-slam-force jacoby-2nt
  jacoby-transfers jordan-2nt king-ask michaels negative-doubles notrump-defence notrump-runout preempt-defence
  quantitative redouble reopening-doubles revaluation second-negative stayman stayman-double strong-jump-shifts
  unusual-notrump weak-jump-overcalls weak-two-ask
systems:
  standard:
    rules: >
      stayman stayman-major stayman-denial stayman-contested-major stayman-contested-double stayman-contested-pass
      stayman-game stayman-invite stayman-five-card-game stayman-five-card-invite stayman-minor stayman-2nt
      stayman-other-major blackwood-answer-in-trumps blackwood-answer blackwood-contested-none blackwood-contested-one
      blackwood-contested-trumps blackwood-contested-more blackwood-grand blackwood-slam blackwood-stop blackwood-stay
      blackwood-double blackwood-committed king-answer-in-trumps king-answer blackwood-respect quantitative-with-major
      grand-slam-accept grand-slam-decline slam-accept-in-major slam-accept slam-decline open-1nt open-2nt open-2c
      open-weak-two open-three open-four open-major open-better-minor open-1d open-1c open-pass convert-by-passing
      convert-in-suit simple-raise limit-raise game-raise passed-long-suit passed-four-card-suit passed-2nt
      passed-two-level respond-pass respond-long-suit respond-long-suit-first respond-major respond-2nt respond-3nt
      respond-two-hearts respond-two-of-minor respond-1d minor-raise minor-limit-raise respond-1nt respond-waiting
      respond-strong-minor 1nt-major-game 1nt-five-card-major 1nt-sign-off 1nt-minor-slam-try overcall-1nt balance-1nt
      balance-2nt balance-jump double-too-strong overcall-preempt overcall-major overcall-two-level-major takeout-double
      overcall-1d overcall-two-level double-with-extras overcall-pass 2nt-major-game 2nt-five-card-major notrump-grand
      quantitative-five notrump-slam quantitative-raise notrump-game notrump-invitation notrump-pass choose-major
      choose-notrump 1nt-cue-bid-major 1nt-cue-bid-notrump 1nt-contested-major-game 1nt-redouble 1nt-contested-force
      1nt-contested-double 1nt-contested-cue-bid 1nt-contested-game 1nt-contested-suit 1nt-contested-strength
      1nt-contested-pass 2c-positive-suit 2c-positive-diamonds 2c-positive-notrump 2c-waiting 2c-rebid-2nt 2c-rebid-3nt
      2c-rebid-6nt 2c-rebid-suit 2c-rebid-three-suiter 2c-support 2c-own-suit 2c-notrump 2c-raise 2c-weak-raise
      2c-second-suit 2c-no-fit preempt-slam-ask preempt-major-game preempt-own-game preempt-3nt preempt-new-suit
      preempt-minor-game preempt-long-minor preempt-strong-raise preempt-strong-notrump preempt-raise preempt-double
      preempt-pass preempt-support preempt-repeat preempt-said-it-all doubled-redouble doubled-new-major
      doubled-long-suit contested-game-raise contested-limit-raise contested-raise contested-double-notrump
      contested-escape contested-long-major contested-one-level-major contested-new-suit contested-1d contested-1nt
      contested-2nt contested-3nt contested-minor-limit-raise contested-minor-raise contested-four-card-suit
      contested-penalty-double contested-wait reopen-notrump reopen-second-suit reopened-redouble reopened-notrump
      rebid-pass-a-passed-hand rebid-raise-to-game rebid-jump-raise rebid-raise rebid-jump-notrump rebid-one-level-suit
      rebid-notrump rebid-jump-shift rebid-reverse rebid-high-reverse rebid-own-game rebid-long-minor-game
      rebid-second-major rebid-jump rebid-forcing-jump rebid-minor-jump-raise rebid-minor-strong-raise rebid-minor-raise
      rebid-six-cards rebid-second-suit rebid-second-suit-forcing rebid-three-card-raise rebid-off-shape-notrump
      rebid-five-cards rebid-free-pass over-1nt-major-game over-1nt-jump-shift over-1nt-reverse over-1nt-game
      over-1nt-jump over-1nt-hearts over-1nt-six-cards over-1nt-invite over-1nt-second-suit over-1nt-pass minor-game-try
      after-1nt-force after-1nt-second-suit second-major second-round-jump second-round-minor-raise second-round-notrump
      second-suit-raise jump-preference second-round-2nt repeat-over-jump reverse-weak-raise reverse-weak-rebid
      reverse-weak-preference second-round-raise second-round-jump-raise second-round-spades second-round-rebid
      second-round-preference second-round-1nt third-call-raise third-call-support third-call-notrump third-call-rebid
      five-five-sign-off show-three-cards against-1nt-double against-1nt-suit against-1nt-pass against-preempt-game
      against-preempt-notrump against-preempt-strong-double against-preempt-major against-preempt-double
      against-preempt-minor against-preempt-extras against-preempt-pass late-1nt late-double-of-notrump late-one-level
      late-double late-suit late-freak late-strong-double late-very-strong advance-leave-in advance-pass-the-redouble
      advance-cue-bid advance-major-game advance-major-jump advance-3nt advance-strong-cue-bid advance-major advance-2nt
      advance-1nt advance-minor-jump advance-minor doubler-chooses-major doubler-escapes doubler-game
      doubler-jump-notrump doubler-notrump doubler-jump-raise doubler-raise doubler-jump-in-suit doubler-own-suit
      doubler-pass overcall-game-raise overcall-jump-raise overcall-raise overcall-new-suit overcall-1nt-advance
      run-from-the-double trust-the-double takeout-leave-in blackwood grand-slam-notrump slam-set-trumps small-slam-suit
      quantitative small-slam-notrump respect-sign-off correct-to-major correct-to-other-major slam-is-enough
      correct-with-two-suits game-is-enough show-stopper double-rather-than-bid major-game show-major repeat-major
      delayed-support long-major-game show-second-suit repeat-long-suit notrump-game-general minor-game ask-for-stopper
      jump-in-new-suit notrump-game-hopeful game-in-best-suit game-regardless game-in-long-suit game-try invite-major
      invite-minor invite-notrump takeout-major takeout-notrump takeout-best-suit penalty-double-trumps compete-in-fit
      sacrifice game-alone bid-on penalty-double-strength compete-long-suit compete-double compete-new-suit compete-1nt
      rebid-over-double preference own-long-suit back-to-fit notrump-to-suit courtesy-raise forced-support
      forced-long-suit forced-known-suit forced-notrump forced-double forced-best-suit forced-new-suit
      forced-cheap-notrump forced-any-suit forced-last-notrump forced-game-in-suit pass-in-part-score pass
      never-pass-a-force never-drop-a-game-force never-play-an-artificial-bid natural-king-ask natural-blackwood
      natural-ace-ask natural-quantitative natural-quantitative-five natural-two-suiter natural-cue-bid natural-raise
      natural-rebid natural-splinter natural-slam-try natural-jump-shift natural-new-suit natural-long-suit natural-suit
      natural-notrump natural-takeout-double natural-lead-double natural-penalty-double natural-redouble natural-pass
    meanings: >
      stopper_ask choose_major invitation sign_off competing preempt takeout penalty ace_ask king_ask slam_invitation
    values: >
      advance_invitation=9..11 medium=16 maximum=19 notrump_rebid=11..14 positive_response=8 invitation_margin=0
      optimism=1 opening=12 opening_hcp=10 one_notrump=15..17 two_notrump=20..21 strong_two=22 preempt=5..10 response=6
      simple_raise=6..9 limit_raise=10..12 one_notrump_response=6..10 two_notrump_response=11..12
      three_notrump_response=13..15 overcall=8..17 two_level_overcall=12 notrump_overcall=15..18 takeout_double=12
      strong_double=18 game=25 minor_game=28 small_slam=33 grand_slam=37
    auction_terms: >
      must_bid compete(2)>=1 doubling_for_penalty doubt(S)>=1 uncertainty>=1 reach>=1 new_suit_forces may_invite
      trumps(S) step(S)>=1 answers(2,2) light_double entry(2)>=1 late_entry(2)>=1 rebid_due theirs(S) unbid(S)
      partner_cards(S)>=1 known_fit(S) major_agreed playable(S) their_fit partner_in(S)>=1 partner_in_notrump>=1
      partner_points>=1 partner_hcp>=1 needed(S)>=1 stretch(S)>=1 partner.limited me.limited borrowed>=1 contested
      game_reached game_forced forced stranded partner_asks_for_suit partner.good(S) partner.decent(S)
      partner.stopper(S) partner.semi_balanced partner.no_major_beside(S) partner.no_long_major
      partner.two_level_response partner.overcall_suit(S) partner.two_level_suit(S) partner.raise_points(S).min>=1
      partner.playing_points(S).min>=1 partner.notrump_points.min>=1 partner.trump_tricks(S).min>=1 partner.stack(S)
      next_suit(S,H) partner.stayman_shape partner.points.min>=1 partner.balanced partner.opening_hand
    hand_terms: >
      game_values slam_values(S) our_aces>=1 answer_due(S,2) no_major_fit cards(S)>=1 fit(S) unshown(S) misfit guarded
      covered takeout_shape together(S)>=1 together_in_notrump>=1 our_hcp>=1 good(S) decent(S) stopper(S) semi_balanced
      no_major_beside(S) no_long_major flat_for_notrump two_level_response overcall_suit(S) two_level_suit(S)
      raise_points(S)>=1 playing_points(S)>=1 notrump_points>=1 trump_tricks(S)>=1 stack(S) slam_straddled stayman_shape
      points>=1 balanced opening_hand support(S)
  sayc:
    rules: >
      1nt-major-slam-try transfer-to-spades transfer-to-hearts minor-invitation minor-escape minor-invitation-accept
      transfer-decline transfer-super-accept transfer-accept transfer-complete transfer-invite transfer-both-majors
      minor-escape-relay minor-escape-correct minor-escape-pass stayman-double stayman-over-double runout runout-relay
      runout-correct runout-pass 2c-solid-suit 2c-rebid-major second-negative bust-second-suit bust-stop bust-game
      gerber gerber-with-major gerber-aces gerber-three-aces gerber-kings gerber-three-kings gerber-ask-kings
      gerber-grand gerber-major-slam gerber-slam gerber-stop-in-major gerber-stop gerber-respect grand-slam-force
      grand-slam-force-yes grand-slam-force-no king-ask king-ask-grand king-ask-small king-ask-stay king-ask-notrump
      control-bid-first control-missing jacoby-2nt jacoby-shortness jacoby-maximum jacoby-medium jacoby-minimum
      strong-jump-shift jump-shift-raise jump-shift-rebid jump-shift-second-suit jump-shift-notrump fourth-suit
      fourth-suit-support fourth-suit-notrump fourth-suit-five-five fourth-suit-rebid fourth-suit-preference
      weak-two-ask weak-two-feature weak-two-good-suit weak-two-minimum negative-cue-bid negative-major
      negative-major-jump negative-six-cards negative-jump negative-jump-notrump negative-notrump negative-second-suit
      negative-five-cards negative-show-major negative-free-major reopening-double balancing-double jordan-2nt
      jordan-preemptive-raise redouble-penalty redouble-weak-rebid redouble-wait redoubler-penalty cue-bid-raise
      preemptive-raise cue-bid-minimum cue-bid-game-raise michaels-majors michaels-major-minor michaels-game
      michaels-jump michaels-support michaels-ask michaels-preference michaels-minor unusual-four-notrump
      unusual-notrump unusual-sandwich unusual-balance unusual-game unusual-choice weak-jump-overcall weak-jump-to-game
      cappelletti-majors cappelletti-minors cappelletti-one-suit cappelletti-major-minor cappelletti-relay
      cappelletti-own-minor cappelletti-choice cappelletti-ask cappelletti-minor cappelletti-diamonds cappelletti-suit
      lead-directing-double preempt-cue-bid preempt-both-minors two-suiter-choice respond-up-the-line negative-double
      control-bid
    meanings: >
      one_suiter which_minor relay unusual michaels minor_ask feature_ask control trump_ask gerber bust runout transfer
      minor_escape
    values: >
      negative_double_level=3 good_weak_two=9 jump_shift=17 bust=3 rule_of_twenty=20 rule_of_fifteen=15 two_over_one=10
    auction_terms: >
      uncertainty partner.control(S) room_to_cue(S,H) gerber_step(S)>=1 partner.shortness(S).min>=1 ruffs(1,4)>=1
    hand_terms: >
      worth_competing unusual_strength michaels_strength negative_shape(2) fit_for_double can_bid_a_major control(S)
      open_suit(S) our_kings>=1 transfers(S,H) shortness(S)>=1 idle_honours(S)>=1 honour_quality(S)>=1
      fitting_honours(S)>=1 weak_two_suit(S)
    without: >
      open-better-minor 1nt-major-game 1nt-five-card-major 1nt-sign-off 1nt-minor-slam-try 2nt-major-game
      2nt-five-card-major 1nt-redouble uncertainty>=1 partner.opening_hand
  acol:
    rules: >
      1nt-major-slam-try transfer-to-spades transfer-to-hearts minor-invitation minor-escape minor-invitation-accept
      transfer-decline transfer-super-accept transfer-accept transfer-complete transfer-invite transfer-both-majors
      minor-escape-relay minor-escape-correct minor-escape-pass runout runout-relay runout-correct runout-pass
      negative-cue-bid negative-major negative-major-jump negative-six-cards negative-jump negative-jump-notrump
      negative-notrump negative-second-suit negative-five-cards negative-show-major negative-free-major reopening-double
      fourth-suit fourth-suit-support fourth-suit-notrump fourth-suit-five-five fourth-suit-rebid fourth-suit-preference
      weak-two-ask weak-two-feature weak-two-good-suit weak-two-minimum weak-jump-overcall weak-jump-to-game
      cue-bid-raise preemptive-raise cue-bid-minimum cue-bid-game-raise open-four-card-major three-card-raise
      negative-double contested-three-card-raise
    meanings: >
      feature_ask runout transfer minor_escape
    values: >
      good_weak_two=8 negative_double_level=3
    auction_terms: >
      uncertainty partner.shortness(S).min>=1 ruffs(1,4)>=1
    hand_terms: >
      negative_shape(2) fit_for_double can_bid_a_major transfers(S,H) shortness(S)>=1 idle_honours(S)>=1
      honour_quality(S)>=1 fitting_honours(S)>=1
    without: >
      open-better-minor 1nt-major-game 1nt-five-card-major 1nt-sign-off 1nt-minor-slam-try 2nt-major-game
      2nt-five-card-major 1nt-redouble uncertainty>=1
