# Names that a release defined and that the built-in rules no longer use. Users' files may still use them.

renamed:
  notrump-defence: cappelletti

terms:
  ruffs(held, trumps_held): >
    if held == 0 then 4 else if held == 1 then min(trumps_held - 1, 3) else if held == 2 then 1 else 0
  idle_honours(suit): >
    if length(suit) == 1 or partner.length(suit).max <= 1 then 3 * (king(suit) + queen(suit)) + jack(suit)
    else if length(suit) == 2 or theirs(suit) then 2 * queen(suit) + jack(suit) else 0
  fitting_honours(suit): if partner.length(suit).min >= 4 then 2 * (king(suit) + queen(suit)) + jack(suit) - 1 else 0
  honour_quality(trumps):
    is: >
      (3 * aces - kings - 2 * queens - jacks + tens + 2 * top5(trumps)
       + sum(s where s != trumps, fitting_honours(s) - idle_honours(s))) / 4
    say: the quality of the honours
    explain: Aces, tens and honours in our suits are worth more than they count, and stray queens and jacks less.
  notrump_extras:
    is: max(0, (3 * aces + 2 * tens + 2 * min(length_points, 2) - queens - hcp / 4) / 4 - (shortest == 3))
    say: its aces, tens or length
  shortness(trumps): sum(s where s != trumps, ruff_points(s, trumps)) + ruff_with_two(trumps)
  lesser_honours(suit): if ace(suit) then hcp(suit) - 4 else hcp(suit)
  fast_arrival: game_reached and we.game_forcing and partner.jumped
