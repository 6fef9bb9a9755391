name: Fourth suit forcing for one round
description: The fourth suit forces for one round only, so responder may bid it with no more than an invitation.
group: Rebids
also_called: [4SF]
needs: [fourth-suit-forcing]

changes:
  - replace: fourth-suit
    when: >
      (together_in_notrump >= game or hcp > limit_raise.min and level == 2)
      and not game_is_clear(y) and needs_to_ask(y, w) and (cheapest(w) > 1 or length(w) < 4)
    forcing: round
  - before: fourth-suit-support
    id: fourth-suit-jump-support
    call: jump y
    if: major(y) and level == 3
    when: length(y) >= 3 and hcp >= sound_opening
    forcing: game
    agrees: y
    why: Answers the fourth suit with a jump in partner's {y}, to show more than a minimum.
  - before: fourth-suit-notrump
    id: fourth-suit-jump-notrump
    call: 3NT
    if: cheapest(NT) == 2
    when: stopper(w) and hcp in sound_opening .. medium + 1
    why: Answers the fourth suit with a jump to game, to show more than a minimum.
