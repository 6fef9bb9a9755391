name: 5NT king ask
description: After Blackwood, 5NT promises all the aces and asks for kings.
group: Slams
comes_before: [blackwood]

# The answers are in blackwood.yaml, so that a partner who asks is understood even with this switched off.

terms:
  our_kings:
    is: kings + partner.kings.min
    explain: This hand's kings and those that partner has shown.
  can_stand_king_answer(suit):
    is: major(suit) or kings >= (if suit == C then 4 else 3)
    explain: In a minor, the answer may go past six of the suit, which is safe only if few kings can be missing.
  tricks_without_kings(suit):
    is: slam_points(suit) + partner_in(suit) > suit_grand + 1 and top3(suit) >= 2
    explain: Good trumps, and so much shape that two kings can be spared.
  kings_may_give_thirteen:
    is: hcp + partner.hcp.likely >= slam_hope and not partner.limited
    explain: We hold plenty of high cards, and partner may have more than it has shown.
  no_trump_loser(suit):
    is: top3(suit) >= 2 or cards(suit) >= 10
    explain: Two top trumps in this hand, or ten between us.

situations:
  - title: Asking for kings
    if: me.means(ace_ask) and partner.level == 5 and rho.passed
    rules:
      - id: king-ask
        call: 5NT
        if: agreed(x)
        when: our_aces == 4 and (nearly_grand(x) or kings_may_give_thirteen) and can_stand_king_answer(x)
        forcing: round
        alert: asking for kings
        means: king_ask
        why: We hold every ace, so asks for kings with a grand slam in mind.

  - title: After the answer to the king ask
    if: me.means(king_ask) and partner.level == 6
    rules:
      - id: king-ask-grand
        call: 7x
        if: agreed(x)
        when: >
          our_kings == 4 or our_kings == 3 and nearly_grand(x) and no_trump_loser(x) or our_kings == 2
          and tricks_without_kings(x)
        why: Bids the grand slam, as we hold every ace, and kings or shape enough for thirteen tricks.
      - id: king-ask-small
        call: 6x
        if: agreed(x)
        why: Thirteen tricks are not sure enough, so settles for the small slam.
      - id: king-ask-stay
        call: P
        why: Thirteen tricks are not sure enough, so stays in the small slam.
      - id: king-ask-notrump
        call: 6NT
        why: The answer has taken us past six of our suit.
