name: Reverse Bergen raises
description: Bergen raises with the minors swapped, so that 3♣ is the limit raise and 3♦ the constructive one.
group: Majors
needs: [bergen-raises]

changes:
  - replace: bergen-limit
    call: 3C
    why: A Bergen raise of {M}, which invites game. It says nothing about clubs.
  - replace: bergen-constructive
    call: 3D
    why: A Bergen raise of {M}, as nine trumps are enough for the three level. It says nothing about diamonds.
  - replace: bergen-accept
    when: raise_points(M) > limit_raise.min
    why: Accepts the try for game, with more than a minimum.
