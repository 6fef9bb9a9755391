description: With four trumps for partner's major, 3♣ is a constructive raise, 3♦ a limit raise and the jump raise weak.
group: Majors
comes_before: [strong-jump-shifts, soloway-jump-shifts, weak-jump-shifts, invitational-jump-shifts]

# They are off once responder has passed, or an opponent has bid or doubled.

include:
  - chapters/lead-directing-doubles

values:
  bergen_constructive: response + 1 .. simple_raise.max

meanings:
  bergen: A raise with four trumps.

situations:
  - title: Bergen raises
    after: 1M=natural (P)
    if: not me.passed_hand
    rules:
      - id: bergen-constructive
        call: 3C
        when: length(M) == 4 and raise_points(M) in bergen_constructive
        forcing: round
        alert: a constructive raise with four trumps
        means: bergen
        agrees: M
        why: A Bergen raise of {M}, as nine trumps are enough for the three level. It says nothing about clubs.
      - id: bergen-limit
        call: 3D
        when: length(M) >= 4 and raise_points(M) in limit_raise and (length(M) == 4 or hcp >= limit_raise.min)
        forcing: round
        alert: a limit raise with four trumps
        means: bergen
        agrees: M
        why: A Bergen raise of {M}, which invites game. It says nothing about diamonds.
      - id: bergen-five-trumps
        call: 4M
        when: length(M) >= 5 and raise_points(M) in limit_raise and hcp < limit_raise.min
        agrees: M
        why: Raises to game on shape rather than high cards. It shuts the opponents out.
      - id: bergen-preempt
        call: 3M
        when: length(M) == 4 and raise_points(M) in light_response .. bergen_constructive.min - 1
        means: preempt
        agrees: M
        why: A weak raise, which takes bidding room from the opponents.

  - title: Answering a Bergen raise
    after: 1M=natural (P) 3m (*)
    if: partner.means(bergen)
    rules:
      - id: bergen-game-try
        call: 3D
        if: not contract.theirs
        when: together(M) == game - 1
        forcing: round
        alert: a try for game
        means: invitation
        why: Asks partner to bid game with a maximum. It says nothing about diamonds.
      - id: bergen-sign-off
        call: 3M
        when: together(M) < game
        means: sign_off
        why: Returns to {M}, with too little for game.

  - title: After opener's try for game
    after: 1M=natural (P) 3C (P|X) 3D (P|X)
    if: me.means(bergen)
    rules:
      - id: bergen-accept
        call: 4M
        when: raise_points(M) == bergen_constructive.max
        why: Accepts the try for game, with a maximum.
      - id: bergen-decline
        call: 3M
        means: sign_off
        why: Declines the try for game, without a maximum.

  - title: Defending against a Bergen raise
    after: (1M) P (3m)
    if: rho.means(bergen)
    rules:
      - id: against-bergen-takeout
        call: 3M
        when: takeout_of(M) and length(M) <= 1 and hcp >= extra_values
        forcing: round
        alert: a cue bid, for takeout
        means: takeout
        why: A cue bid, which asks partner to choose a suit, as a double would show {m}.

changes:
  - replace: limit-raise
    if: me.passed_hand
  - after: respond-1nt
    id: bergen-three-card-raise
    call: 2x
    if: major(x)
    when: support(x) and raise_points(x) <= limit_raise.max
    agrees: x
    why: Raises partner's {x}. With only three trumps, it has no way to invite game.
