# When partner guesses at a suit that this hand has yet to name. Each convention with such a bid includes it.

meanings:
  pass_or_correct: Asks partner to pass with this suit, and otherwise to name the one held.

terms:
  hidden_suit(suit):
    is: >
      length(suit) >= 7 or me.length(suit).min < 4 and length(suit) >= 4 and every(s where me.length(s).min < 4,
      length(suit) >= length(s))
    explain: The longest suit that the hand has yet to show.

situations:
  - title: Passing or correcting
    if: partner.means(pass_or_correct) and (rho.passed or rho.doubled)
    rules:
      - id: pass-the-guess
        call: P
        if: contract.strain(x)
        when: hidden_suit(x)
        why: Stays in {x}, the suit that this hand holds.
      - id: correct-the-guess
        call: cheapest x
        when: hidden_suit(x)
        prefer: cheapest
        why: Corrects to {x}, the suit that this hand holds.

  - title: When partner has corrected
    if: me.means(pass_or_correct) and contract.ours and partner.just_bid(x)
    rules:
      - id: accept-the-correction
        call: P
        when: not (fit(x) and worth_inviting_in(x))
        why: Has found partner's suit, and has no reason to go on.
