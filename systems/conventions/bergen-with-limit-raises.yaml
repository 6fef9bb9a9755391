name: Bergen with an inviting jump raise
description: Beside Bergen raises, the jump raise of a major still invites game, and is not weak.
group: Majors
needs: [bergen-raises]

changes:
  - replace: bergen-preempt
    when: length(M) >= 4 and raise_points(M) in limit_raise and shortest >= 2 and hcp >= limit_raise.min
    means: invitation
    why: Raises partner's {M} and invites game, with no singleton.
  - replace: bergen-limit
    when: length(M) >= 4 and raise_points(M) in limit_raise and (shortest <= 1 or hcp < limit_raise.min)
