# Where to look for each theme of card play, in the language of dealer scripts. South declares.
# These only save time: a deal is kept for what the robots and the solver then find in it.
# {t} is a major, which is trumps in a suit contract. {a}, {b} and {c} are other suits, and {b} is a minor at notrump.
# {T} and {B} are their letters: a card that is named is dealt first, which is much quicker than sifting for it.

notrump: >
  shape(south, any 4333 + any 4432 + any 5332 - 5xxx - x5xx) && hcp(south) >= 15 && hcp(south) <= 19
  && shape(north, xxxx - 5xxx - x5xx - any 0xxx - any 7xxx - 6xxx - x6xx) && hcp(north) <= 11
  && spades(north) + spades(south) < 8 && hearts(north) + hearts(south) < 8 && hcp(north) + hcp(south) >= 25
suit: >
  {t}(south) >= 5 && {t}(south) <= 6 && {t}(north) >= 3 && {t}(north) <= 4 && hcp(south) >= 13 && hcp(south) <= 19
  && {t}(east) <= 3 && {t}(west) <= 3
game: >
  hcp(north) + hcp(south) >= 24 && hcp(north) + hcp(south) <= 27 && hcp(east) <= 10 && hcp(west) <= 9
  && shape(east, any 4333 + any 4432 + any 5332 + any 5422 + any 5431)
  && shape(west, any 4333 + any 4432 + any 5332 + any 5422 + any 5431)

themes:
  finesse:
    suit: >
      hascard(north, A{B}) && hascard(north, Q{B}) && hascard(west, K{B}) && top5(north, {b}) == 2 && {b}(north) <= 3
      && {b}(west) >= 3 && {b}(south) == 2 && top4(south, {b}) == 0
      && {t}(south) == 5 && hascard(south, A{T}) && hascard(south, Q{T}) && top3(east, {t}) + top3(west, {t}) == 0
      && {a}(south) == 3 && {a}(north) >= 3 && top3(north, {a}) == 0 && top3(south, {a}) == 0 && top3(south, {c}) >= 2
  hold-up:
    notrump: >
      aces(south, {a}) && top5(south, {a}) == 1 && {a}(south) == 3 && top5(north, {a}) == 0 && {a}(north) <= 3
      && {a}(west) == 5 && aces(west) + kings(west) - kings(west, {a}) == 0
      && {b}(north) >= 4 && {b}(north) + {b}(south) >= 8 && aces(east, {b})
  entries:
    notrump: >
      {b}(north) >= 5 && top4(north, {b}) + top4(south, {b}) == 3 && aces(east, {b}) + aces(west, {b}) && {b}(south) == 2
      && top2(north, {a}) == 1 && top2(south, {a}) == 1 && {a}(north) >= 2 && {a}(west) >= 4 && top5(west, {a}) >= 2
      && controls(north) == controls(north, {a}) + controls(north, {b})
  long-suit:
    notrump: >
      {b}(north) >= 5 && {b}(south) >= 2 && {b}(north) + {b}(south) <= 8 && top2(north, {b}) >= 1
      && top4(north, {b}) + top4(south, {b}) <= 2 && aces(north, {b}) + aces(south, {b})
      && {b}(east) <= 3 && {b}(west) <= 3 && controls(north) + controls(south) >= 10
  ruff-in-dummy:
    suit: >
      {t}(south) == 5 && {t}(north) == 3 && {a}(north) == 2 && {a}(south) == 3 && {b}(north) == 4
      && top4(north, {a}) == 0 && top4(south, {a}) == 1 && aces(south, {a}) && top4(west, {t}) == 0
      && top3(east, {t}) == 0 && aces(north) + aces(south) >= 3 && top4(north, {b}) + top4(south, {b}) <= 2
      && top4(north, {c}) + top4(south, {c}) <= 2
  discard:
    suit: >
      aces(east, {t}) + aces(west, {t}) && aces(east, {c}) + aces(west, {c})
      && {b}(north) == 3 && {b}(south) == 2 && top3(north, {b}) + top3(south, {b}) == 3
      && {a}(north) == 3 && {a}(south) == 3 && aces(north, {a}) + aces(south, {a}) && top4(west, {a}) >= 2
      && top3(north, {a}) + top3(south, {a}) == 1
  safety-play:
    notrump: >
      hascard(north, A{B}) && hascard(north, K{B}) && hascard(north, Q{B}) && hcp(north) <= 10
      && {b}(north) >= 5 && {b}(south) == 2 && top5(south, {b}) == 0
      && top5(north, {b}) == 3 && ({b}(east) == 4 || {b}(west) == 4) && aces(south) == 3
  opening-lead:
    notrump: >
      {a}(west) == 5 && top5(west, {a}) >= 2 && aces(west) > aces(west, {a}) && {a}(east) >= 3
      && top4(west, {a}) + top4(east, {a}) == 3 && aces(south, {a})
    suit: >
      {a}(west) == 1 && aces(east, {a}) && {t}(west) == 3 && top2(west, {t}) == 1
      || top4(west, {a}) == 3 && aces(north, {a}) && {a}(north) == 3 && {a}(south) == 3 && top2(west) + top2(east) == 3
  third-hand:
    notrump: >
      {a}(west) == 5 && top4(west, {a}) == 1 && top3(east, {a}) == 1 && top4(east, {a}) == 1 && {a}(east) == 3
      && top4(north, {a}) == 0 && aces(west) > aces(west, {a})
  ruff-by-signal:
    suit: >
      top2(west, {a}) == 2 && !queens(west, {a}) && {a}(east) == 2 && top5(east, {a}) == 0 && {t}(east) >= 2
      && {a}(north) >= 3 && {a}(south) >= 3
