# The defence to an artificial raise, a control bid or an answer about aces. Each such convention includes it.

terms:
  passing_through(suit):
    is: contract.strain(suit) and not they.bid(suit) and rho.length(suit).min < 4
    explain: They have named the suit without showing it, and are on their way to some other contract.
  they_are_under_way:
    is: their_fit or they.game_forcing or lho.bid(NT) and lho.actions > 1
    explain: They have found a fit, forced to game or bid notrump, so they will buy the contract.
  worth_leading(suit):
    is: top3(suit) >= 2 and top5(suit) >= 3
    say: top honours in {suit}
    explain: The suit is good enough to ask for its lead.

situations:
  - title: Doubling an artificial bid for the lead
    if: rho.artificial and contract.theirs and not we.acted and lho.acted and contract.level in 2..5
    rules:
      - id: double-for-the-lead
        call: X
        if: passing_through(x) and they_are_under_way
        when: worth_leading(x) and length(x) >= (if contract.level <= 3 then 5 else 4)
        means: penalty
        why: Asks partner to lead {x}, which they do not mean to play in.
