name: Descriptive super-accepts
description: With four trumps and a maximum, opener breaks a transfer by naming a doubleton, or by 2NT with none.
group: Notrump
also_called: [extended acceptance, transfer breaks]
needs: [jacoby-transfers]

meanings:
  transfer_break: Has four trumps and a maximum.

terms:
  no_weak_doubleton:
    is: every(s where length(s) == 2, ace(s) or king(s))
    say: no weak doubleton
    explain: Any doubleton is headed by the ace or king.
  doubleton_to_show(suit):
    is: length(suit) == 2 and top3(suit) <= 1
    explain: A doubleton with one top honour at most.

situations:
  - title: Breaking a transfer
    after: 1NT=natural (P) 2D|2H (P)
    if: partner.means(transfer(M))
    rules:
      - id: break-with-doubleton
        call: cheapest x
        if: x > M and level == 2 or x < M and level == 3
        when: length(M) >= 4 and doubleton_to_show(x) and playing_points(M) >= me.hcp.max
        forcing: round
        alert: four trumps, a maximum and this doubleton
        means: [transfer_break, invitation]
        agrees: M
        why: Breaks the transfer, with a fit for {M} and a doubleton in {x}.
      - id: break-with-flat-hand
        call: 2NT
        when: length(M) >= 4 and hcp >= me.hcp.max and no_weak_doubleton
        forcing: round
        alert: four trumps and a maximum
        means: [transfer_break, invitation]
        agrees: M
        why: Breaks the transfer, with a fit for {M} and no weak doubleton.

  - title: Breaking a transfer over 2NT
    after: 2NT=natural (P) 3D|3H (P)
    if: partner.means(transfer(M))
    rules:
      - id: break-over-2nt-with-doubleton
        call: cheapest x
        if: x > M and level == 3 or minor(x) and level == 4
        when: length(M) >= 4 and doubleton_to_show(x) and aces + kings >= 5
        forcing: round
        alert: four trumps, good controls and this doubleton
        means: [transfer_break, invitation]
        agrees: M
        why: Breaks the transfer, with a fit for {M} and a doubleton in {x}.
      - id: break-over-2nt
        call: 3NT
        when: length(M) >= 4 and hcp >= me.hcp.max and aces + kings >= 5
        forcing: round
        alert: four trumps and a maximum
        means: [transfer_break, invitation]
        agrees: M
        why: Breaks the transfer, with a fit for {M} and good controls.

  - title: After a broken transfer
    if: partner.means(transfer_break) and agreed(M) and not contract.theirs
    rules:
      - id: break-sign-off
        call: cheapest M
        when: not worth_game_in(M)
        means: sign_off
        why: Returns to {M}, as cheaply as possible.
