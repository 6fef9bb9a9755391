# What the switches of a .bbsa card mean in our library.
#
# card:         it applies when all of these are on,
# without:      none of these is,
# parents:      and the card is for one of these systems, if any are given.
# conventions:  those to switch on. One that no entry switches on is switched off.
# values:       those to set. A later entry prevails.
# rule:         a rule that makes its call. An entry is not followed if the system lacks that rule.

parents: {0: two-over-one, 1: sayc, 3: precision, 4: acol}

# EPBot has no switch for these. It always plays the first list, and never the second.
always: [limit-cue-bids, notrump-takeout-doubles, preempt-defence, redouble]
never: [notrump-runout, second-negative]

switches:
  - card: [1N-2S transfer to clubs, 1N-3C transfer to diamonds, 1NT opening NT style]
    conventions: [minor-suit-transfers]
    rule: transfer-to-clubs
  - card: [1N-2S transfer to clubs, 1N-2N transfer to diamonds, 1NT opening NT style]
    conventions: [four-way-transfers]
    rule: four-way-clubs
  - card: [1N-2N transfer to clubs, 1N-3C transfer to diamonds, 1NT opening NT style]
    conventions: [two-notrump-relay]
    rule: relay-to-clubs
  - {card: [1N-2S Minor Suit Stayman, 1NT opening NT style], conventions: [minor-suit-stayman], rule: minor-stayman}
  - {card: [1N-3C Puppet Stayman, 1NT opening NT style], conventions: [puppet-over-1nt], rule: puppet-over-1nt}
  - {card: [1N-3D splinter, 1NT opening NT style], conventions: [diamond-splinter], rule: diamond-splinter}
  - {card: [1N-3M splinter, 1NT opening NT style], conventions: [notrump-splinters], rule: notrump-splinter}
  - card: [1NT opening NT style]
    conventions: [jacoby-transfers]
    values: {transfers_over_level: 1, transfers_over_double: 0}
    rule: transfer-to-hearts
  - card: [1NT opening natural]
    without: [1NT opening NT style]
    conventions: [natural-notrump-responses]
    values: {transfers_over_level: 1, transfers_over_double: 0}
    rule: natural-advance-sign-off
  - {card: [1NT opening range 12-14], values: {one_notrump: 12..14}, rule: open-1nt}
  - {card: [1NT opening range 13-15], values: {one_notrump: 13..15}, rule: open-1nt}
  - {card: [1NT opening range 14-16], values: {one_notrump: 14..16}, rule: open-1nt}
  - {card: [1NT opening range 15-17], values: {one_notrump: 15..17}, rule: open-1nt}
  - card: [1NT opening shape 5422]
    without: [1NT opening shape 6 minor]
    conventions: [off-shape-notrump]
    values: {longest_in_notrump: 5}
    rule: open-1nt
  - {card: [1NT opening shape 5422, 1NT opening shape 6 minor], conventions: [off-shape-notrump], rule: open-1nt}
  - {card: [1NT opening shape 5 major], parents: [two-over-one, sayc, acol], rule: open-1nt}
  - {card: [2N-3C Puppet Stayman], conventions: [puppet-stayman], rule: puppet-stayman}
  - card: [Extended acceptance after NT, 1NT opening NT style]
    conventions: [super-accepts]
    rule: break-with-doubleton
  - {card: [Garbage Stayman], conventions: [garbage-stayman], rule: garbage-stayman}
  - {card: [Kokish Relay], conventions: [kokish-relay], rule: kokish-hearts}
  - {card: [Minor Suit Stayman after 2NT], conventions: [minor-stayman-over-2nt], rule: minor-stayman-over-2nt}
  - {card: [Minor Suit Transfers after 2NT], conventions: [minor-relay-over-2nt], rule: minor-relay}
  - {card: [SMOLEN, 1NT opening NT style], conventions: [smolen], rule: smolen}
  - {card: [Super acceptance after NT], without: [1NT opening natural], rule: transfer-super-accept}
  - {card: [Texas], conventions: [texas], rule: texas-to-hearts}
  - card: [Transfers if RHO bids clubs, 1NT opening NT style]
    conventions: [stayman-double]
    values: {transfers_over_level: 2, stayman_over_double: 0}
    rule: stayman-double
  - card: [Transfers if RHO doubles, 1NT opening NT style]
    values: {transfers_over_double: 1}
    rule: transfer-to-hearts

  - {card: [1m opening allows 5M], parents: [two-over-one, sayc, acol], rule: open-1d}
  - {card: [1D opening with 4 cards], parents: [acol], rule: open-1d}
  - {card: [4NT opening], conventions: [four-notrump-opening], rule: open-4nt}
  - {card: [Flannery], conventions: [flannery], rule: flannery}
  - {card: [Gambling], conventions: [gambling-3nt], rule: gambling-3nt}
  - {card: [Multi], conventions: [multi-2d], rule: open-major-and-minor}
  - {card: [Namyats], conventions: [namyats], rule: namyats-hearts}
  - {card: [Ogust], conventions: [ogust], rule: ogust}
  - {card: [Precision 2D], parents: [precision], rule: open-three-suiter}
  - {card: [Weak natural 2D], without: [Flannery, Multi], parents: [two-over-one, sayc, acol], rule: open-weak-two}
  - {card: [Weak natural 2M], without: [Multi], rule: open-weak-two}

  - {card: [1M-3M inviting], without: [Bergen, Reverse Bergen, 1M-3M blocking], rule: limit-raise}
  - {card: [1M-3M inviting, Bergen], conventions: [bergen-with-limit-raises], rule: bergen-preempt}
  - {card: [1M-3M blocking, Bergen], conventions: [bergen-raises], rule: bergen-preempt}
  - {card: [1M-3M blocking, Reverse Bergen], conventions: [reverse-bergen], rule: bergen-preempt}
  - {card: [Bergen], conventions: [bergen-raises], rule: bergen-limit}
  - {card: [Reverse Bergen], conventions: [reverse-bergen], rule: bergen-limit}
  - card: [BROMAD]
    conventions: [raises-after-double]
    values: {two_club_raise: 10..12, two_diamond_raise: 7..9}
    rule: club-raise-over-double
  - {card: [Drury], conventions: [plain-drury], rule: plain-drury}
  - {card: [Reverse drury], conventions: [reverse-drury], rule: drury}
  - {card: [Forcing 1NT], conventions: [forcing-notrump], rule: forcing-1nt}
  - {card: [Semi forcing 1NT], conventions: [semi-forcing-notrump], rule: forcing-1nt}
  - {card: [Gazzilli], conventions: [gazzilli], rule: gazzilli-strong}
  - {card: [Imposible 2S], conventions: [impossible-2s], rule: impossible-2s}
  - {card: [Inverted minors], conventions: [inverted-minors], rule: inverted-raise}
  - {card: [Jacoby 2NT], conventions: [jacoby-2nt], rule: jacoby-2nt}
  - {card: [Splinter], conventions: [splinters], rule: splinter}
  - {card: [Strength Lawrence structure], parents: [two-over-one], rule: two-over-one-waiting}
  - {card: [Strength Lawrence structure], parents: [sayc, acol, precision], rule: rebid-high-reverse}
  - {card: [Two way game tries], conventions: [two-way-game-tries], rule: short-suit-try}
  - {card: [Walsh style], conventions: [walsh], rule: walsh-major}

  - {card: [Checkback], conventions: [checkback], rule: checkback}
  - {card: [Fourth suit], conventions: [fourth-suit-one-round], values: {fourth_suit_jump: 0}, rule: fourth-suit}
  - card: [Fourth suit game force]
    conventions: [fourth-suit-forcing]
    values: {fourth_suit_jump: 0}
    rule: fourth-suit
  - {card: [New Minor Forcing], conventions: [new-minor-forcing], rule: new-minor-forcing}
  - {card: [NMF after 2NT rebid, New Minor Forcing], conventions: [new-minor-forcing], rule: new-minor-over-2nt}
  - {card: [Two Way New Minor Forcing], conventions: [two-way-new-minor], rule: two-way-relay}

  - {card: [1X-(1Y)-2Z weak], conventions: [weak-jumps-in-competition], rule: weak-jump-over-overcall}
  - {card: [Fit showing jumps], conventions: [fit-jumps], values: {fit_jumps_over_overcalls: 0}, rule: fit-jump}
  - {card: [Inviting Jump Shifts], conventions: [invitational-jump-shifts], rule: invitational-jump-shift}
  - {card: [Soloway Jump Shifts], conventions: [soloway-jump-shifts], rule: soloway-jump-shift}
  - {card: [Strong jump shifts 2], conventions: [strong-jump-shifts], rule: strong-jump-shift}
  - {card: [Weak Jump Shifts 2], conventions: [weak-jump-shifts], rule: weak-jump-shift}

  - {card: [5NT pick a slam], conventions: [pick-a-slam], rule: pick-a-slam}
  - {card: [Blackwood 0314], conventions: [key-card-3014], rule: keycard-first-step}
  - {card: [Blackwood 1430], conventions: [roman-key-card], rule: keycard-first-step}
  - {card: [Crosswood 0314, Blackwood 0314], conventions: [crosswood], rule: crosswood}
  - {card: [Crosswood 1430, Blackwood 1430], conventions: [crosswood], rule: crosswood}
  - {card: [Kickback 0314, Blackwood 0314], conventions: [kickback], rule: kickback}
  - {card: [Kickback 1430, Blackwood 1430], conventions: [kickback], rule: kickback}
  - {card: [Cue bid], conventions: [control-bids], rule: control-bid}
  - {card: [DOPI], rule: keycard-dopi-none}
  - {card: [ROPI], rule: keycard-dopi-none}
  - {card: [Exclusion], conventions: [exclusion], rule: exclusion}
  - {card: [Gerber], conventions: [gerber], rule: gerber}
  - {card: [Gerber only for NT openings], conventions: [gerber-over-openings], rule: gerber}
  - {card: [King ask by 5NT], conventions: [king-count], rule: king-count}
  - {card: [Quantitative 4NT], conventions: [quantitative], rule: quantitative-raise}

  - {card: [1X-(Y)-2Z forcing], rule: contested-new-suit}
  - {card: [Cappelletti], conventions: [cappelletti], rule: cappelletti-majors}
  - {card: [Landy], conventions: [landy], rule: landy}
  - {card: [Multi-Landy], conventions: [multi-landy, woolsey-double], rule: multi-landy}
  - {card: [Jordan Truscott 2NT], conventions: [jordan-2nt], rule: jordan-2nt}
  - {card: [Jordan Truscott 2NT defence], conventions: [jordan-by-advancer], rule: advancer-jordan}
  - {card: [Leaping Michaels], conventions: [leaping-michaels], rule: leaping-michaels}
  - {card: [Lebensohl after 1NT, Lebensohl after double], conventions: [lebensohl], rule: lebensohl-relay}
  - card: [Major Direct Jump Cuebid Gambling, Minor Direct Jump Cuebid Gambling]
    conventions: [jump-cue-bids]
    rule: jump-cue-bid
  - card: [Major Direct Jump Cuebid Gambling]
    without: [Minor Direct Jump Cuebid Gambling]
    conventions: [jump-cue-bids]
    values: {jump_cues_over_minors: 0}
    rule: jump-cue-bid
  - {card: [Maximal Doubles], conventions: [maximal-doubles], rule: maximal-double}
  - {card: [Michaels Cuebid], conventions: [michaels], values: {natural_in_openers_suit: 0}, rule: michaels-majors}
  - {card: [Mixed raise], conventions: [mixed-raises], rule: mixed-raise}
  - {card: [Natural 3N entering style], rule: against-preempt-3nt}
  - {card: [Responsive double], conventions: [responsive-doubles], rule: responsive-double-majors}
  - {card: [Support double redouble], conventions: [support-doubles], rule: support-double}
  - {card: [Two suit takeout double], rule: late-double}
  - {card: [Unusual 1NT], conventions: [unusual-1nt], rule: unusual-1nt}
  - {card: [Unusual 2NT], conventions: [unusual-notrump], rule: unusual-notrump}
  - {card: [Unusual 4NT], conventions: [unusual-4nt], rule: unusual-4nt}
  - {card: [Unusual vs. Unusual], conventions: [unusual-over-unusual], rule: unusual-cue-raise}
