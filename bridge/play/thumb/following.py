"""Rules for following suit that declarer and the defenders share."""

from bridge.play.sight import Sight
from bridge.play.thumb.rule import Suggestions, rule


@rule("Second hand plays low, and keeps its high cards to beat theirs.")
def second_hand_low(sight: Sight) -> Suggestions:
    if sight.place == 2:
        yield sight.legal[-1]


@rule("Partner's card is good enough, so play low.")
def leave_it_to_partner(sight: Sight) -> Suggestions:
    if sight.partner_is_winning:
        yield sight.legal[-1]


@rule("Play low, and keep the higher cards for a trick that they can win.")
def follow_low(sight: Sight) -> Suggestions:
    yield sight.legal[-1]
