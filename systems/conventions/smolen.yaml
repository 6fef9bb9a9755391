description: >
  When Stayman finds no major, three of a major shows four cards there and five in the other, and forces to game.
group: Notrump
needs: [stayman]

meanings:
  smolen: Shows four cards in the major bid and five in the other.
  smolen_transfer: Asks partner to bid game in the long major.

changes:
  - before: stayman-five-card-game
    id: smolen
    call: 3M
    if: contract.strain(D)
    when: length(M) == 4 and length(OM) >= 5 and (notrump_points + partner.hcp.low >= game or cheapest(NT) == 3)
    forcing: game
    alert: Smolen, four {M} and five {OM}
    means: smolen
    why: Smolen, which names the shorter major so that partner declares if there is a fit in {OM}.

situations:
  - title: Stayman with six-four in the majors
    after: 1NT=natural (P)
    if: we.opened
    rules:
      - id: six-four-stayman
        call: 2C
        when: length(M) == 6 and length(OM) == 4 and notrump_points + partner.hcp.low >= game
        forcing: round
        alert: Stayman, asking for a four-card major
        why: Stayman, which asks for a four-card major and says nothing about clubs.

  - title: Answering Smolen
    if: partner.means(smolen)
    rules:
      - id: smolen-fit-maximum
        call: 3S
        if: partner.spades.min >= 5
        when: spades >= 3 and hcp >= me.hcp.max - 1 and aces + kings >= 4
        agrees: S
        why: Sets spades as trumps below game, with a hand that suits a slam.
      - id: smolen-fit
        call: 4M
        if: partner.length(M).min >= 5
        when: length(M) >= 3
        agrees: M
        why: Chooses the major, as partner's five {M} make an eight-card fit.
      - id: smolen-notrump
        call: 3NT
        if: not contract.theirs
        why: Chooses notrump, with no fit for partner's long major.

  - title: Smolen with a six-card major
    if: me.means(smolen) and partner.just_bid(NT) and rho.passed
    rules:
      - id: smolen-sixth-card
        call: 4x
        if: me.length(M).min >= 5 and step(x) + 1 == step(M)
        when: length(M) >= 6
        forcing: round
        alert: a transfer to {M}
        means: smolen_transfer
        agrees: M
        why: A transfer to {M}, where a sixth card makes a fit after all.

  - title: Answering the transfer after Smolen
    if: partner.means(smolen_transfer)
    rules:
      - id: smolen-transfer-accept
        call: 4M
        if: agreed(M)
        why: Accepts the transfer, as partner asked.
