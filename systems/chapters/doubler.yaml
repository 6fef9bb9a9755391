# The second call of a hand that has doubled their opening for takeout.

terms:
  doubler_raise_points(height):
    is: if contract.ours then medium + height - 2 else opening + 1 + 3 * (height - 2)
    explain: A raise by the doubler takes extra strength, and more for each level. In competition it may be lighter.
  worth_game_alone:
    is: hcp > maximum + 1 or lho.acted and our_hcp >= game - 1
    explain: The doubler needs next to nothing from partner for game.
  major_game_in_view:
    is: partner.hcp.low >= response and some(s where major(s), fit(s) and together(s) >= game - 1)
    explain: Partner has shown some values, and with the fit in a major game is close.
  doubler_notrump_points:
    is: >
      (if me.points.low < takeout_double and cheapest(NT) == 1 then notrump_overcall.min else notrump_overcall.max) + 1
    explain: Too strong for the notrump overcall, which is weaker in the pass-out seat.

situations:
  - title: Answering the cue bid after our takeout double
    if: me.means(takeout) and partner.means(choose_major) and (rho.passed or rho.doubled)
    rules:
      - id: doubler-chooses-major
        call: cheapest M
        if: not theirs(M)
        when: length(M) >= 4
        prefer: longest, then lower
        forcing: round
        why: Shows a major, as partner asked.
      - id: doubler-chooses-notrump
        call: cheapest NT
        if: level <= 3
        when: guarded
        why: Answers the cue bid in notrump, with their suit stopped and no major to show.
      - id: doubler-chooses-minor
        call: cheapest m
        if: not theirs(m) and level <= 4
        when: length(m) >= 4
        prefer: longest, then lower
        forcing: round
        why: Answers the cue bid in a minor, with no major to show.

  - title: The doubler's second call
    if: >
      me.doubled and me.means(takeout) and me.actions == 1 and they.opened and partner.actions <= 1
      and not partner.jumped and not partner.bid(NT) and not partner.forcing
    rules:
      - id: doubler-escapes
        call: cheapest x
        if: contract.redoubled and not theirs(x)
        prefer: longest, then cheapest
        why: Partner had no preference, so escapes to this hand's best suit.
      - id: doubler-game
        call: 4M
        when: >
          fit(M) and together(M) >= ample_game and (together(M) < small_slam or partner.hcp.low < response)
          and worth_game_alone
        why: Bids game in our fit, as this hand needs no more than partner has shown.
      - id: doubler-jump-notrump
        call: 2NT
        if: cheapest(NT) == 1
        when: hcp in two_notrump.min + 1 .. near_game and suits_notrump and no_major_fit
        means: invitation
        why: Shows a hand that needs very little for game in notrump.
      - id: doubler-notrump
        call: cheapest NT
        if: level <= 2 and (partner.acted or level == 1)
        when: >
          hcp in doubler_notrump_points .. strong_two and suits_notrump and not fit_in_a_major
          and hcp + partner.hcp.min < near_game
        why: Bids notrump after doubling, to show a hand that was too strong to bid it at once.
      - id: doubler-3nt
        call: 3NT
        if: partner.acted and partner.hcp.low < response
        when: hcp > near_game and guarded and not fit_in_a_major and no_long_major
        why: Bids game in notrump on its own strength, as partner may have nothing.
      - id: doubler-jump-raise
        call: 3x
        if: partner.just_bid(x) and cheapest(x) == 2
        when: length(x) >= 4 and playing_points(x) > maximum and hcp > medium and together(x) < small_slam
        means: invitation
        why: Needs only a little from partner, who may have nothing.
      - id: doubler-own-major
        call: cheapest M
        if: unbid(M) and level <= 2
        when: length(M) >= 5 and points in strong_double .. strong_two - 1 and not fit_in_a_major
        prefer: longest
        why: Doubling and then bidding a new suit shows a hand too strong for an overcall.
      - id: doubler-raise
        call: cheapest x
        if: partner.bid(x) and level <= 3 and not game_reached
        when: length(x) >= 4 and playing_points(x) >= doubler_raise_points(level) and together(x) < small_slam
        means: invitation
        why: Raises partner's {x}, to show a good fit and more than the double promised.
      - id: doubler-jump-in-suit
        call: jump x
        if: unbid(x) and level <= 3 and contract.ours
        when: length(x) >= 6 and points >= strong_two and hcp < game - 1
        means: invitation
        why: Shows a long suit in a hand that needs one trick from partner for game.
      - id: doubler-own-suit
        call: cheapest x
        if: unbid(x) and level <= 3
        when: length(x) >= 5 and points >= strong_double and hcp < strong_two
        prefer: longest
        why: Doubling and then bidding a new suit shows a hand too strong for an overcall.
      - id: doubler-pass                 # worded in chapters/passes
        call: P
        when: hcp < strong_double - 1 and longest <= 5 and our_hcp < game - 1 and not major_game_in_view
        why: Has said enough by doubling, and has too little to bid again.

  - title: The doubler's second call after a jump
    if: me.doubled and me.means(takeout) and me.actions == 1 and they.opened and partner.jumped and not partner.forcing
    rules:
      - id: doubler-forces-in-own-suit
        call: cheapest x
        if: unbid(x) and level <= 3
        when: length(x) >= 5 and points >= strong_double and not fit_in_a_major
        prefer: longest
        forcing: game
        why: Doubling and then bidding a new suit shows a hand too strong for an overcall.
