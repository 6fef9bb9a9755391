name: Jump cue bid for a stopper
description: A jump to three of their suit shows a solid minor, and asks partner to bid 3NT with a stopper.
group: Competing
also_called: [gambling cue bid, stopper-asking cue bid]
comes_before: [michaels, weak-jump-overcalls]

include:
  - chapters/pass-or-correct

values:
  jump_cues_over_minors: 1       # 0 keeps it to their majors

meanings:
  solid_suit_ask: Shows a solid minor, and asks for 3NT with their suit stopped.

situations:
  - title: The jump cue bid
    after: [(1x=natural), (1x=natural) P (P)]
    if: major(x) or jump_cues_over_minors == 1
    rules:
      - id: jump-cue-bid
        call: 3x
        when: some(s where minor(s) and s != x, length(s) >= 7 and top_honours(s)) and hcp >= opening and not stopper(x)
        forcing: round
        alert: a solid minor, asking for a stopper
        means: solid_suit_ask
        why: A jump cue bid, with tricks to run if partner can stop their {x}.

  - title: Answering the jump cue bid
    if: partner.means(solid_suit_ask) and not contract.theirs
    complete: yes
    rules:
      - id: jump-cue-stopper
        call: 3NT
        when: guarded
        why: Has the stopper that partner asked for.
      - id: jump-cue-no-stopper
        call: cheapest m
        if: not theirs(m)
        prefer: cheapest
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Has no stopper, so runs to partner's minor. Partner passes with this one, or corrects.
