description: The fourth suit forces for one round only, so responder may bid it with no more than an invitation.

conventions:
  fourth-suit-forcing: on

terms:
  worth_fourth_suit: together_in_notrump >= game or hcp > limit_raise.min and cheapest(NT) <= 2

changes:
  - replace: fourth-suit
    forcing: round

situations:
  - title: Accepting over the fourth suit
    after: 1x (P) cheapest y (P) cheapest z (P) any w (P|X)
    if: partner.artificial and partner.level == 2 and not game_forced
    rules:
      - id: fourth-suit-jump-support
        call: jump y
        if: major(y)
        when: length(y) >= 3 and hcp >= sound_opening
        forcing: game
        agrees: y
        why: Jumps to show support for partner's major and more than a minimum.
      - id: fourth-suit-jump-notrump
        call: 3NT
        when: stopper(w) and hcp in sound_opening .. medium + 1
        why: Jumps to game, with the fourth suit stopped and more than a minimum.
