name: Garbage Stayman
description: A weak hand that is short in clubs may use Stayman over 1NT, and pass the answer.
group: Notrump
also_called: [weak Stayman, drop-dead Stayman]
needs: [stayman]
comes_before: [jacoby-transfers]

terms:
  garbage_shape:
    is: clubs <= 1 and diamonds in 4..5 and hearts in 3..4 and spades in 3..4
    say: short clubs and support for the other three suits
    explain: At most one club, and at least three cards in each other suit.
  garbage_hand:
    is: garbage_shape and hcp + partner.hcp.high < game - 1
    explain: Short clubs, and too weak to invite game.

changes:
  - before: stayman
    id: garbage-stayman
    call: 2C
    when: garbage_hand
    forcing: round
    alert: Stayman, asking for a four-card major
    why: Stayman, which asks for a four-card major and says nothing about clubs. This weak hand will pass any answer.
  - before: stayman-denial
    id: garbage-denial
    call: 2D
    when: hearts <= 3 and spades <= 3
    alert: no four-card major
    passable: yes
    why: The negative answer to Stayman. It says nothing about diamonds.
  - before: stayman-game
    id: garbage-pass
    call: P
    if: contract.level == 2
    when: garbage_hand
    means: sign_off
    why: Passes the answer, having used Stayman only to escape from notrump.
  - replace: stayman-contested-double
    when: stack(x)
    why: A penalty double, as they have bid a suit in which this hand is long and strong.
