"""Rules for following suit that declarer and the defenders share."""

from bridge.play.heuristics.rule import Suggestions, rule
from bridge.play.state import PlayState


@rule("Second hand plays low, and keeps its high cards to beat theirs.")
def second_hand_low(state: PlayState) -> Suggestions:
    if state.place == 2:
        yield state.legal[-1]


@rule("Partner's card is good enough, so play low.")
def leave_it_to_partner(state: PlayState) -> Suggestions:
    if state.partner_is_winning:
        yield state.legal[-1]


@rule("Play low, and keep the higher cards for a trick that they can win.")
def follow_low(state: PlayState) -> Suggestions:
    yield state.legal[-1]
