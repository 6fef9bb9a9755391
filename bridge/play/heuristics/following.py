"""Rules for following suit that declarer and the defenders share."""

from bridge.model.cards import TEN
from bridge.play.heuristics.rule import Suggestions, rule
from bridge.play.state import PlayState, above, equals


@rule("Second hand plays low, and keeps its high cards to beat theirs.")
def second_hand_low(state: PlayState) -> Suggestions:
    if state.place == 2:
        top, low = state.legal[0], state.legal[-1]
        if len(state.legal) > 1 and top in equals(state.legal, low, state.theirs[state.led]) and low.rank >= TEN:
            yield low, "These honours are equals, so play the lowest."
        elif low in state.sure_winners:
            yield low, "Even the lowest card is good enough."
        else:
            may_score = top.rank > TEN and len(above(state.theirs[state.led], top)) < len(state.legal)
            yield low if may_score and state.beaters else (low, "Second hand plays low.")


@rule("Partner's card is good enough, so play low.")
def leave_it_to_partner(state: PlayState) -> Suggestions:
    if state.partner_is_winning:
        low, whose = state.legal[-1], "The other hand's" if state.declaring else "Partner's"
        if low in state.beaters:
            yield low, f"{whose} card has to be overtaken, so do it with the lowest."
        else:
            yield (
                low,
                f"{whose} card {'wins the trick' if state.partner_has_it else 'is the best so far'}, so play low.",
            )


@rule("Play low, and keep the higher cards for a later trick.")
def follow_low(state: PlayState) -> Suggestions:
    low = state.legal[-1]
    yield low if state.beaters else (low, f"Nothing here beats the {state.best.pretty}, so play low.")
