name: Strong 3NT opening
description: A 3NT opening shows a huge balanced hand, over which 4C is Stayman and 4D and 4H are transfers.
group: Openings

values:
  strong_three_notrump: 25..27

changes:
  - after: open-2nt
    id: open-strong-3nt
    call: 3NT
    when: balanced and hcp in strong_three_notrump
    why: Has game in its own hand, and describes strength and shape in one bid.

situations:
  - title: Responding to the strong 3NT
    after: 3NT=natural (P)
    if: partner.balanced and partner.hcp.min >= strong_three_notrump.min
    rules:
      - id: 3nt-transfer-to-spades
        call: 4H
        when: spades >= 5 and spades >= hearts
        forcing: round
        alert: a transfer to spades
        why: A transfer, which asks partner to bid spades. It can be of any strength.
      - id: 3nt-transfer-to-hearts
        call: 4D
        when: hearts >= 5
        forcing: round
        alert: a transfer to hearts
        why: A transfer, which asks partner to bid hearts. It can be of any strength.
      - id: 3nt-stayman
        call: 4C
        when: (hearts == 4 or spades == 4) and shortest <= 2 and hcp >= light_response
        forcing: round
        alert: Stayman, asking for a four-card major
        why: Stayman, which asks for a four-card major and says nothing about clubs.

  - title: Accepting a transfer over 3NT
    after: 3NT=natural (P) 4D|4H (P|X)
    if: me.balanced and partner.artificial
    rules:
      - id: 3nt-transfer-accept
        call: 4M
        if: partner.length(M).min >= 5
        why: Accepts the transfer, as partner asked.

  - title: Answering Stayman over 3NT
    after: 3NT=natural (P) 4C (P|X)
    if: me.balanced and partner.artificial
    rules:
      - id: 3nt-stayman-major
        call: 4M
        when: length(M) >= 4
        prefer: longest, then lower
        why: Answers Stayman with a major, hearts first when holding both.
      - id: 3nt-stayman-denial
        call: 4D
        forcing: round
        alert: no four-card major
        why: Answers Stayman by denying a four-card major. It says nothing about diamonds.

  - title: After the answer to Stayman over 3NT
    after: 3NT=natural (P) 4C (P|X) 4x (P|X)
    if: partner.balanced and me.artificial
    rules:
      - id: 3nt-stayman-stop
        call: 4NT
        when: not fit_in_a_major and together_in_notrump < small_slam
        means: sign_off
        why: No fit has come to light, so returns to notrump. It does not ask for aces.
