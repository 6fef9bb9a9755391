name: Two-suiters over their pre-empts
description: Over their pre-empt, a cue bid shows two suits as in Michaels, and 4NT over a major shows both minors.
group: Competing

situations:
  - title: Two-suiters over a pre-empt
    after: [(2x|3x|4x), (2x|3x|4x) P (P)]
    if: not contract.artificial
    rules:
      - id: preempt-cue-bid
        call: cheapest x
        if: minor(x) and level <= 4
        when: five_five(H, S) and points >= entry(level)
        forcing: round
        alert: both majors
        why: A cue bid, which asks partner to choose a major. It says nothing about {x}.
      - id: preempt-michaels
        call: 3x
        if: major(x) and contract.level == 2
        when: length(M) == 5 and (clubs >= 5 or diamonds >= 5) and points >= entry(4)
        forcing: round
        alert: Michaels, {M} and a minor
        why: A Michaels cue bid, which offers {M} and an unnamed minor. It says nothing about {x}.
      - id: preempt-both-minors
        call: 4NT
        if: major(x) and contract.level >= 3
        when: five_five(C, D) and points >= entry(5)
        forcing: round
        alert: both minors
        why: The unusual notrump, which asks partner to choose a minor. It does not ask for aces.

  - title: Choosing one of partner's two suits
    after: [(2x|3x|4x) bid (P|X), (2x|3x|4x) P (P) bid (P|X)]
    if: partner.artificial and count(s where partner.length(s).min >= 5) == 2
    rules:
      - id: two-suiter-choice
        call: cheapest y
        if: partner.length(y).min >= 5
        when: best_of_partners_suits(y) and together(y) < (if level < game_level(y) then game else small_slam)
        prefer: longest, then lower
        why: Chooses one of partner's suits. It may be very weak.

  - title: Answering Michaels over a weak two
    after: [(2M=natural) 3M (P|X), (2M=natural) P (P) 3M (P|X)]
    if: partner.artificial
    rules:
      - id: preempt-michaels-support
        call: cheapest OM
        when: length(OM) >= 3 and together(OM) < (if level == 3 then game else small_slam)
        why: Chooses partner's {OM}. It may be very weak.
      - id: preempt-michaels-notrump
        call: 3NT
        when: length(OM) <= 2 and stopper(M) and hcp in constructive_values .. extra_values
        why: Tries for game in notrump, with no fit for partner's {OM}.
      - id: preempt-michaels-minor
        call: 4C
        when: length(OM) <= 2 and our_hcp < slam_hope
        why: Looks for partner's minor, with no fit for {OM}. Partner passes with clubs, or corrects to diamonds.

  - title: Passing or correcting to the minor
    after: [(2M=natural) 3M (P|X) 4C (P|X), (2M=natural) P (P) 3M (P|X) 4C (P|X)]
    if: me.artificial
    rules:
      - id: preempt-michaels-correct
        call: 4D
        when: diamonds > clubs
        why: Corrects to diamonds, the minor that this hand holds.
      - id: preempt-michaels-pass
        call: P
        when: hcp < strong_two
        why: Stays in clubs, the minor that this hand holds.

roles:
  - call: cheapest x
    if: they.meant(preempt) and partner.artificial and partner.length(x).min >= 5 and not me.acted
    why: Chooses partner's {x}, and may be very weak.
