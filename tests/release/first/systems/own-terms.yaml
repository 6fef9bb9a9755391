# The same words with other arguments. Only a hand with ten cards in a suit uses them.
name: Own terms
extends: acol
terms:
  major(long, short): length(long) >= 10 and length(short) == 0
  keycards(one, other): ace(one) + king(one) + ace(other)
  drury(suit, least, most): hcp(suit) >= least and hcp(suit) <= most
changes:
  - before: open-1nt
    id: splinter
    call: 6M
    when: major(M, OM) and keycards(M, C) == 3 and drury(M, 9, 10)
    why: Bids the slam at once.
