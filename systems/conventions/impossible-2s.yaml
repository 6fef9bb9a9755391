name: The impossible 2♠
description: After 1♥, 1NT and two of a minor, 2♠ is a strong raise of the minor, since responder has denied spades.
group: Majors
comes_before: [forcing-notrump, semi-forcing-notrump]

meanings:
  impossible_spade: A maximum raise of opener's minor.

situations:
  - title: The impossible 2S
    after: 1H=natural (P) 1NT (P) 2m=natural (P)
    rules:
      - id: impossible-2s
        call: 2S
        when: >
          hearts <= 2 and (length(m) >= 5 and hcp >= limit_raise.min or length(m) == 4 and hcp > limit_raise.min
          and hearts <= 1)
        forcing: round
        alert: a strong raise of {m}
        means: [impossible_spade, invitation]
        agrees: m
        why: Raises partner's {m} with a maximum. It cannot be natural, as 1NT denied spades.
      - id: impossible-2s-simple-raise
        call: 3m
        when: hearts <= 2 and length(m) >= 5 and hcp >= constructive_values
        agrees: m
        why: Raises partner's second suit, with too little for the impossible 2♠.

  - title: Answering the impossible 2S
    if: partner.means(impossible_spade) and agreed(m) and not contract.theirs
    rules:
      - id: impossible-2s-game
        call: 3NT
        when: together_in_notrump >= game and stopper(S) and (our_hcp < slam_hope or not slam_values(m))
        why: Accepts the invitation, with spades stopped.
      - id: impossible-2s-stop
        call: 3m
        when: together_in_notrump < game
        means: sign_off
        why: Declines the invitation, and returns to our fit.
