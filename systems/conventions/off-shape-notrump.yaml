name: Off-shape 1NT
description: 1NT may be opened with two doubletons and a five- or six-card minor, which is hard to rebid.
group: Notrump
also_called: [5422, 6322, semi-balanced 1NT]

values:
  longest_in_notrump: 6          # 5 allows 5-4-2-2, but not 6-3-2-2

terms:
  notrump_shape:
    is: >
      balanced or shape in (5422, 6322) and longest <= longest_in_notrump and no_long_major and count(s where length(s)
      == 2, stopper(s)) >= 1
    say: a balanced or nearly balanced hand
    deny: an unbalanced hand
    explain: Balanced, or two doubletons beside a long minor, with a stopper in one of them.

changes:
  - replace: open-1nt
    when: notrump_shape and hcp in one_notrump
