name: Maximal doubles
description: When they compete to three of the suit just below our raised major, a double is the try for game.
group: Competing
also_called: [maximal overcall doubles, game-try doubles]

meanings:
  maximal: Invites game in our major, as there is no room for another try.

situations:
  - title: The maximal double
    if: >
      known_fit(M) and partner.bid_last(M) and me.bid(M) and contract.theirs and contract.level == 3 and not game_forced
    rules:
      - id: maximal-double
        call: X
        if: partner.level == 2 and natural_contract(x) and step(x) + 1 == step(M)
        when: worth_inviting_in(M) and not worth_game_in(M)
        forcing: round
        alert: a try for game
        means: [maximal, invitation]
        agrees: M
        why: A maximal double, which invites game in {M}, as bidding them would only compete.

  - title: Answering a maximal double
    if: partner.means(maximal) and agreed(M) and (rho.passed or rho.redoubled)
    complete: yes
    rules:
      - id: maximal-accept
        call: 4M
        when: worth_game_in(M)
        why: Accepts the try for game, with the top of the raise.
      - id: maximal-decline
        call: 3M
        means: sign_off
        why: Declines the try for game.
