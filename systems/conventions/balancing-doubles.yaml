description: >
  When the opponents find a fit and stop low, partner is marked with values, so a takeout double may be light.
group: Competing
also_called: [protective doubles]

terms:
  they_stopped_in_fit(suit):
    is: contract.strain(suit) and their_fit and lho.length(suit).min >= 3 and rho.length(suit).min >= 3
    explain: They have raised this suit and stopped in it.
  we_are_outgunned:
    is: claimed_by_them >= balance_of_power
    explain: They have shown more than half the points, and stopped low only because they have no more.
  enough_to_balance(suit):
    is: hcp >= (if length(suit) <= 1 then overcall.min else near_opening)
    explain: A hand with a singleton or void in their suit balances on less.
  something_to_add:
    is: not me.acted or better_than_shown
    explain: This hand has not bid yet, or is better than it has shown.

situations:
  - title: Balancing after they stop in a fit
    if: last_chance and contract.theirs and contract.level == 2 and not contract.doubled and not some(s, known_fit(s))
    rules:
      - id: balancing-double
        call: X
        if: they_stopped_in_fit(x)
        when: >
          takeout_of(x) and (longest <= 4 or me.acted) and not we_are_outgunned and something_to_add
          and enough_to_balance(x)
        means: takeout
        why: A balancing double, for takeout, so that they do not play cheaply in their fit.
