# Opener's answer when responder forces to game and asks about the majors. Each such convention includes it.

meanings:
  game_checkback: Forces to game, and asks about the majors.

situations:
  - title: Checking back over 2NT
    after: 1x=ordinary (P|X) 1M (P|X) 2NT (P)
    if: partner.just_bid(NT)
    rules:
      - id: checkback-over-2nt
        call: 3C
        when: length(M) == 5 and together_in_notrump >= game
        forcing: game
        alert: checkback
        means: game_checkback
        why: Checkback, which asks about partner's majors, above all for three {M}. It says nothing about clubs.

  - title: Answering a game-forcing checkback
    if: partner.means(game_checkback) and not contract.theirs
    complete: yes
    rules:
      - id: game-checkback-support
        call: cheapest M
        if: partner.bid(M)
        when: length(M) >= 3
        why: Gives partner the support that was asked for.
      - id: game-checkback-major
        call: cheapest M
        if: unbid(M)
        when: length(M) >= 4
        prefer: lower
        why: Offers {M}, with no support to show for a major of partner's.
      - id: game-checkback-long-suit
        call: cheapest x
        if: me.bid_first(x) and level <= 3
        when: length(x) >= (if me.bid(NT) and minor(x) then 5 else 6)
        why: Repeats a long suit, with no major to show.
      - id: game-checkback-notrump
        call: cheapest NT
        why: Bids notrump, with no major or long suit to show.
