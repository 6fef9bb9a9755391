# Words that roles use to say whose suit it is. The roles themselves stand beside their rules.

terms:
  my_suit(suit):
    is: me.length(suit).min >= 4 or me.bid(suit) and (me.length(suit).min == 3 or me.bid_first(suit))
    explain: This hand has shown the suit, whoever bid it.
  partners_suit(suit):
    is: >
      partner.length(suit).min >= 4 or partner.bid(suit) and (partner.length(suit).min == 3 or partner.bid_first(suit))
    explain: Partner has shown the suit, whoever bid it.
  answering_a_reverse:
    is: partner.opened and partner.forcing and partner.hcp.low >= extra_values and rho.passed
    explain: Opener has just made a strong, forcing rebid.
  invited:
    is: >
      partner.means(invitation) and not game_forced and not we.strayed
      and (partner.jumped or not me.forcing or me.actions == 1 and (partner.forcing or not me.artificial))
    explain: Partner's last call was a real invitation, and no cheap answer to a force.
