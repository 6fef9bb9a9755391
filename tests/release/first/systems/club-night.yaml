# Every kind of change to a parent.
name: Club night
extends: sayc
conventions:
  michaels: off
  splinter: on
values:
  strong_two: 20
  two_notrump: 18..19
terms:
  balanced: shape in (4333, 4432, 5332, 5422)
  decent(suit): top3(suit) >= 2
changes:
  - remove: [open-weak-two, open-four]
  - replace: open-2c
    when: hcp >= strong_two
  - replace: simple-raise
    when: length(M) >= 4 and hcp in 4..7
    why: A weak raise of {M}, with four trumps.
  - before: open-1nt
    id: gambling-3nt
    call: 3NT
    when: length(m) >= 7 and top3(m) == 3 and hcp <= 12
    why: A solid minor, hoping to run nine tricks.
  - after: open-2c
    id: flannery
    call: 2D
    when: spades == 4 and hearts == 5 and hcp in 11..15
    why: Shows both majors at once.
