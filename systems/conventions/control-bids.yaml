# Control bids: with a major agreed and game assured, a new suit shows the ace or a void and suggests a slam.

meanings:
  control: Shows a first-round control and an interest in slam.

terms:
  control(suit):
    is: ace(suit) or length(suit) == 0
    say: the ace or a void in {suit}

changes:
  - before: major-game
    id: control-bid
    call: cheapest x
    if: known_fit(M) and contract.ours and not partner.passed and (level == 4 and x < M or level == 3 and x > M)
    when: fit(M) and control(x) and together(M) >= small_slam - 3 + partner.limited
    prefer: cheapest
    forcing: round
    alert: a control bid
    means: control
    agrees: M
    why: Game in {M} is certain. Shows the cheapest control, and invites a slam.
