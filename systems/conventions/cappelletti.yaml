name: Cappelletti over their 1NT
description: >
  Cappelletti shows one-suited and two-suited hands over their 1NT, and a double of an artificial response asks
  for that lead.
group: Competing
also_called: [Hamilton, Pottage]

meanings:
  one_suiter: Shows a long suit, and asks partner to bid diamonds.
  which_minor: Asks for partner's minor.
  relay: Waits to hear partner's suit.

terms:
  cappelletti_points:
    is: opening - 1 + (if we.vulnerable then 1 else 0) - (if last_chance then 1 else 0)
    explain: A point more when vulnerable, and a point less in the pass-out seat.
  worth_competing:
    is: points >= cappelletti_points and (hcp <= extra_values or not stronger_than_their_notrump)
    explain: Strong enough to come in over their 1NT, and not strong enough to double it.

situations:
  - title: Cappelletti
    after: [(1NT=natural), (1NT=natural) P (P)]
    rules:
      - id: cappelletti-majors
        call: 2D
        when: hearts >= 4 and spades >= 4 and hearts + spades >= 9 and worth_competing
        forcing: round
        alert: both majors
        why: Cappelletti, which asks partner to choose a major. It says nothing about diamonds.
      - id: cappelletti-minors
        call: 2NT
        when: clubs >= 5 and diamonds >= 5 and worth_competing
        forcing: round
        alert: both minors
        why: Cappelletti, which asks partner to choose a minor.
      - id: cappelletti-one-suit
        call: 2C
        when: >
          some(s, length(s) >= 6 and (decent(s) or major(s))) and worth_competing
          and (hcp <= extra_values or not last_chance)
        forcing: round
        alert: one long suit
        means: one_suiter
        why: Cappelletti, with one long suit that need not be clubs. Partner bids 2♦ to find out which.
      - id: cappelletti-major-minor
        call: 2M
        when: >
          length(M) >= 5 and (clubs >= 4 or diamonds >= 4) and worth_competing and (decent(M) or second_longest >= 5)
        why: Cappelletti, which competes in {M} with a minor on the side.

  - title: Answering Cappelletti
    after: [(1NT=natural) 2C|2D|2NT (P|X), (1NT=natural) P (P) 2C|2D|2NT (P|X)]
    if: partner.artificial
    rules:
      - id: cappelletti-own-major
        call: 2M
        if: partner.means(one_suiter)
        when: length(M) >= 6 and good(M)
        why: Offers a good suit of its own, rather than ask for partner's.
      - id: cappelletti-relay
        call: 2D
        if: partner.means(one_suiter)
        means: relay
        why: A relay, which asks partner to pass with diamonds or else to name the long suit.
      - id: cappelletti-own-minor
        call: 3m
        if: partner.length(m).min < 4
        when: length(m) >= 6 and good(m) and hearts <= 2 and spades <= 2
        means: sign_off
        why: Would rather play in a good suit of its own than in either major.
      - id: cappelletti-jump
        call: 3M
        if: partner.length(M).min >= 4
        when: length(M) >= 4 and together(M) in near_game - 1 .. game - 1
        prefer: longest, then lower
        means: invitation
        why: Jumps in partner's {M}, to invite game.
      - id: cappelletti-prefers-a-minor
        call: 2NT
        if: partner.length(H).min >= 4
        when: hearts <= 2 and spades <= 2 and five_five(C, D)
        forcing: round
        alert: asking for the better minor
        means: which_minor
        why: Has no liking for the majors, so asks for the better minor.
      - id: cappelletti-choice
        call: cheapest x
        if: partner.length(x).min >= 4
        when: best_of_partners_suits(x) and (not fit(x) or together(x) < game)
        prefer: longest, then lower
        why: Chooses one of partner's suits. It may be very weak.

  - title: With no fit for partner's major
    after: [(1NT=natural) 2M (P|X), (1NT=natural) P (P) 2M (P|X)]
    rules:
      - id: cappelletti-ask
        call: 2NT
        when: length(M) <= 1 and clubs >= 3 and diamonds >= 3
        forcing: round
        alert: asking for the minor
        means: which_minor
        why: Has no fit for {M}, so asks which minor partner holds.

  - title: Showing the minor after Cappelletti
    if: partner.means(which_minor) and (rho.passed or rho.doubled)
    rules:
      - id: cappelletti-minor
        call: 3m
        prefer: longest
        why: Names the longer minor, as partner asked.

  - title: Showing the long suit
    if: me.means(one_suiter) and contract.ours
    rules:
      - id: cappelletti-diamonds
        call: P
        if: partner.means(relay)
        when: diamonds >= 6
        why: Stays in diamonds, the long suit that 2♣ promised.
      - id: cappelletti-suit
        call: cheapest x
        if: not partner.bid(H) and not partner.bid(S) and level <= 3
        when: length(x) >= 6
        why: Names the long suit that 2♣ promised.
      - id: cappelletti-respect
        call: P
        if: partner.just_bid(M) and not partner.forcing
        when: length(M) <= 2 or together(M) <= game
        why: Partner has a good suit, and did not ask for this one.

  - title: Doubling an artificial response
    after: (1NT|2NT) P (any x)
    if: rho.artificial
    rules:
      - id: lead-directing-double
        call: X
        when: length(x) >= 5 and top5(x) >= 3 and top3(x) >= 2
        means: penalty
        why: Asks partner to lead {x}, at little risk, as their bid was artificial.

changes:
  - replace: against-1nt-suit
    call: 3x
    if: last_chance                # in the direct seat, the jump is a pre-empt
    when: length(x) >= 6 and points > extra_values
    why: Names a long suit at once, in a hand that is too strong for Cappelletti's 2♣.
  - remove: against-1nt-five-card-major

roles:
  - call: 3M
    means: invitation
    if: they.bid_first(NT) and partner.artificial and partner.length(M).min >= 4 and not me.acted
    why: Chooses partner's {M}, and invites game.
