name: Four-way transfers
description: Over 1NT, 2♠ shows clubs and 2NT diamonds. Opener bids the step between with a fit.
group: Notrump
also_called: [four-suit transfers, 4-way transfers]
needs: [jacoby-transfers, stayman]
replaces: [minor-suit-transfers, minor-suit-stayman, two-notrump-relay]

include:
  - chapters/minor-transfers
  - chapters/stayman-invitations

terms:
  fits_long_minor(suit):
    is: top3(suit) >= 1 and length(suit) >= 3 or top3(suit) >= 2
    say: a fit for partner's {suit}
    explain: Three cards with a top honour, or two top honours, which should bring in partner's long suit.

situations:
  - title: Four-way transfers
    after: 1NT=natural (P)
    if: transfers_apply
    rules:
      - id: four-way-clubs
        call: 2S
        when: minor_transfer_hand(C)
        forcing: round
        alert: a transfer to clubs
        means: minor_transfer(C)
        why: A transfer to clubs. It can be of any strength.
      - id: four-way-diamonds
        call: 2NT
        when: minor_transfer_hand(D)
        forcing: round
        alert: a transfer to diamonds
        means: minor_transfer(D)
        why: A transfer to diamonds. It can be of any strength.

  - title: Answering a four-way transfer
    if: partner.means(minor_transfer(m)) and not contract.theirs
    complete: yes
    rules:
      - id: four-way-fit
        call: step 1
        when: fits_long_minor(m)
        forcing: round
        alert: a fit for {m}
        means: likes_minor
        why: Bids the step between, to show a fit for partner's {m}.
      - id: four-way-accept
        call: 3m
        why: Accepts the transfer, without a good fit.
