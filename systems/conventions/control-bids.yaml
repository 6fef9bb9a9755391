# Control bids: with a major agreed and game assured, a new suit shows the ace or a void and suggests a slam.

meanings:
  control: Shows a first-round control and an interest in slam.

terms:
  control(suit):
    is: ace(suit) or length(suit) == 0
    say: the ace or a void in {suit}
  open_suit(trumps):
    is: some(s where s != trumps and not partner.control(s), length(s) >= 2 and not ace(s) and not king(s))
    say: a side suit with two quick losers
  room_to_cue(suit, trumps): cheapest(suit) == 4 and suit < trumps or cheapest(suit) == 3 and suit > trumps

situations:
  - title: Looking for a control
    if: contract.ours and not partner.passed and not we.meant(ace_ask) and (game_forced or partner.level >= 3)
    rules:
      - id: control-bid-first
        call: cheapest x
        if: >
          known_fit(M) and room_to_cue(x, M) and not me.meant(control)
          and (partner.actions > 1 or not partner.artificial)
        when: fit(M) and control(x) and slam_values(M) and open_suit(M)
        prefer: cheapest
        forcing: round
        alert: a control bid
        means: control
        agrees: M
        why: There is the strength for a slam in {M}, but counting aces would not tell whether a suit is wide open.

  - title: When partner shows no control
    if: me.means(control) and game_reached and partner.level == 4
    rules:
      - id: control-missing
        call: P
        if: agreed(M) and partner.just_bid(M)
        when: open_suit(M) and together(M) <= small_slam + 1
        why: Partner has shown no control, so they may be able to take the first two tricks.

changes:
  - before: major-game
    id: control-bid
    call: cheapest x
    if: known_fit(M) and contract.ours and not partner.passed and room_to_cue(x, M)
    when: >
      fit(M) and control(x)
      and (together(M) >= small_slam - 3 + partner.limited or partner.means(control) and not me.control(x))
    prefer: cheapest
    forcing: round
    alert: a control bid
    means: control
    agrees: M
    why: Game in {M} is certain. Shows the cheapest control, and invites a slam.
