description: >
  Over 1NT or 2NT, responder bids the suit below a long major so that opener declares, and 2S over 1NT escapes
  to a minor.
group: Notrump
also_called: [red-suit transfers]
comes_before: [stayman, gerber]

values:
  transfers_over_level: 2        # 2 keeps transfers on over an overcall of 2C, and 1 turns them off
  transfers_over_double: 1       # 0 makes the suits natural over a double

meanings:
  transfer: Asks partner to bid the suit shown.
  minor_escape: Asks partner to bid clubs, which may be corrected to diamonds.

terms:
  transfers(long, other):
    is: >
      length(long) >= 5 and length(long) >= length(other) and (length(long) >= 6 or length(other) != 4 or hcp
      + partner.hcp.high < game or not rho.passed)
    explain: With five cards in one major and four in the other, a hand that wants game starts with Stayman.

situations:
  - title: A slam try in a long major
    after: 1NT=natural (P)
    if: transfers_apply
    rules:
      - id: 1nt-major-slam-try
        call: 3M
        if: not theirs(M)
        when: length(M) >= 6 and good(M) and points + partner.hcp.high >= small_slam and shortest >= 2
        forcing: game
        agrees: M
        why: Sets {M} as trumps, and invites a slam.

  - title: Transfers
    after: [1NT=natural (P|X|2C), 2NT=natural (P)]
    if: transfers_apply and rho.level <= transfers_over_level and (not rho.doubled or transfers_over_double == 1)
    rules:
      - id: transfer-to-spades
        call: cheapest H
        if: not theirs(S)
        when: transfers(S, H) and (spades > hearts or points + partner.hcp.low >= game)
        forcing: round
        alert: a transfer to spades
        means: transfer(S)
        why: A transfer, which asks partner to bid spades. It can be of any strength.
      - id: transfer-to-hearts
        call: cheapest D
        if: not theirs(H)
        when: transfers(H, S)
        forcing: round
        alert: a transfer to hearts
        means: transfer(H)
        why: A transfer, which asks partner to bid hearts. It can be of any strength.

  - title: Long minors over 1NT
    after: 1NT=natural (P)
    if: transfers_apply
    rules:
      - id: minor-invitation
        call: 3m
        when: >
          length(m) >= 6 and no_major_beside(m) and hcp + partner.hcp.low <= near_game
          and hcp + partner.hcp.high >= (if top3(m) >= 2 then clear_majority else game - 1)
        means: invitation
        why: Invites 3NT if partner has a maximum or can run the {m}.
      - id: minor-escape
        call: 2S
        when: (clubs >= 6 or diamonds >= 6) and hcp + partner.hcp.high < game and no_long_major
        forcing: round
        alert: a weak hand with a long minor
        means: minor_escape
        why: An escape to a minor. Partner bids 3♣, which this hand will pass or correct to diamonds.

  - title: Invited with a long minor
    after: 1NT=natural (P) 3m (P)
    if: partner.means(invitation)
    rules:
      - id: minor-invitation-accept
        call: 3NT
        when: top3(m) >= 1 and length(m) >= 3 or hcp >= me.hcp.high
        why: Accepts the invitation, with either a maximum or a fit that should run partner's {m}.

  - title: Answering a transfer
    if: partner.means(transfer) and (rho.passed or rho.doubled)
    rules:
      - id: transfer-decline
        call: P
        if: partner.length(M).min >= 5 and rho.doubled
        when: length(M) <= 2
        why: Their double gives partner another turn, so passes to deny three {M}.
      - id: transfer-super-accept
        call: 3M
        if: partner.length(M).min >= 5 and cheapest(M) == 2
        when: length(M) >= 4 and playing_points(M) >= me.hcp.max
        agrees: M
        means: invitation
        why: Accepts the transfer with a jump, as the fit has made this a maximum.
      - id: transfer-accept
        call: cheapest M
        if: partner.length(M).min >= 5
        why: Accepts the transfer, as partner asked.

  - title: When a doubled transfer comes back
    if: me.means(transfer) and partner.passed and contract.ours
    rules:
      - id: transfer-complete
        call: cheapest M
        if: me.length(M).min >= 5
        when: together_in_notrump < game - 1
        means: sign_off
        why: Partner has not accepted the transfer, so signs off in the long suit.

  - title: After the transfer is accepted
    after: 1NT=natural (*) 2D|2H (P|X) 2H|2S (P)
    if: me.means(transfer)
    rules:
      - id: transfer-invite
        call: 3M
        if: partner.just_bid(M) and partner.level == 2
        when: length(M) >= 6 and points + partner.hcp.high >= game and together(M) < game
        means: invitation
        why: Invites game in {M}, where a sixth card makes sure of a fit.
      - id: transfer-both-majors
        call: 2S
        if: partner.just_bid(H) and not theirs(S)
        when: spades >= 5 and points + partner.hcp.high >= game and together(H) <= game
        means: invitation
        why: Invites game, and offers partner a choice of majors.

  - title: The escape to a minor
    if: we.means(minor_escape) and not contract.theirs
    rules:
      - id: minor-escape-relay
        call: 3C
        if: partner.means(minor_escape)
        why: Bids clubs as asked. Partner may pass or correct to diamonds.
      - id: minor-escape-correct
        call: 3D
        if: me.means(minor_escape)
        when: diamonds > clubs
        means: sign_off
        why: Corrects to diamonds, the long suit, and wants to play there.
      - id: minor-escape-pass
        call: P
        if: me.means(minor_escape) and contract.strain(C)
        why: Stops in clubs, the long suit that this hand was heading for.

changes:
  - remove: [1nt-major-game, 1nt-five-card-major, 1nt-sign-off, 2nt-major-game, 2nt-five-card-major, 1nt-minor-slam-try]

roles:
  - call: 3M
    means: invitation
    if: me.means(transfer) and me.length(M).min >= 5
    why: Invites game in {M}, the suit that the transfer showed.
  - call: cheapest M
    if: me.means(transfer) and me.length(M).min >= 5 and partner.passed
    why: Bids the long major itself, as partner has not accepted the transfer.

natural:
  - id: natural-transfer-break
    call: any x
    if: partner.means(transfer(M)) and rho.passed and level <= 3
    when: length(M) >= 3
    forcing: round
    alert: a good fit for partner's major
    agrees: M
    why: Another suit in answer to the transfer is taken as showing a good fit in {M}.
  - id: natural-transfer-break-in-notrump
    call: 2NT
    if: partner.means(transfer(M)) and rho.passed
    when: length(M) >= 3
    forcing: round
    alert: a good fit for partner's major
    agrees: M
    why: Notrump in answer to the transfer is taken as showing a good fit in {M}.
