name: SOS redouble
description: >
  When they double us for penalties in a suit where we have no fit, a redouble asks partner to run to another.
group: Competing
also_called: [Kock-Werner]

meanings:
  rescue: Asks partner to run to another suit.

terms:
  caught_in(suit):
    is: contract.ours and natural_contract(suit) and not known_fit(suit) and (they.means(penalty) or last_chance)
    explain: Their double is for penalties, or it was for takeout and has been left in.
  places_to_run:
    is: count(s where unbid(s), length(s) >= 4) >= 2
    say: two other suits to play in
    explain: Two unbid suits of four cards or more.
  too_short_to_play(suit):
    is: length(suit) <= 3 or length(suit) == 4 and minor(suit) and balanced
    explain: Three cards at most, or a four-card minor in a balanced hand.

situations:
  - title: The SOS redouble
    if: contract.doubled and contract.level <= 2 and not we.meant(rescue)
    rules:
      - id: sos-redouble
        call: XX
        if: caught_in(x) and partner.bid(x) and partner.length(x).min <= 5
        when: length(x) <= 1 and places_to_run and second_longest >= 5
        forcing: round
        alert: SOS, asking for a rescue
        means: rescue
        why: An SOS redouble, which asks partner to run, as {x} look like playing badly.
      - id: sos-own-suit
        call: XX
        if: caught_in(x) and me.opened and contract.level == 1 and not partner.acted
        when: too_short_to_play(x)
        forcing: round
        alert: SOS, asking for a rescue
        means: rescue
        why: An SOS redouble, which asks for partner's best suit, as this hand's {x} are too short to play in.

  - title: Answering an SOS redouble
    if: partner.means(rescue) and contract.redoubled
    rules:
      - id: sos-rescue
        call: cheapest x
        if: not contract.strain(x) and not theirs(x)
        prefer: most cards(x), then cheapest
        means: sign_off
        why: Runs to the best of the other suits, as partner asked.

  - title: After the rescue
    if: me.means(rescue) and contract.ours and partner.means(sign_off)
    rules:
      - id: sos-stay
        call: P
        if: contract.strain(x)
        when: length(x) >= 3
        why: Partner has found a better place to play.
      - id: sos-run-again
        call: cheapest x
        if: unbid(x)
        when: length(x) >= 4
        prefer: cheapest
        means: sign_off
        why: Partner has picked this hand's short suit, so tries the next.

natural:
  - id: natural-sos-redouble
    call: XX
    if: caught_in(x) and (contract.level <= 3 or count(s where s != x and partner.bid(s)) >= 2)
    forcing: round
    alert: SOS, asking for a rescue
    means: rescue
    why: With no fit in {x}, a redouble of their penalty double is taken as asking partner to run.
  - id: natural-sos-from-notrump
    call: XX
    if: contract.strain(NT) and contract.level == 1 and last_chance
    forcing: round
    alert: SOS, asking for a rescue
    means: rescue
    why: In the pass-out seat, a redouble of 1NT is taken as asking partner to run.
