"""Why not another call, asked without a hand: what that call is for, and what parts it from the one that was made."""

from __future__ import annotations

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain import what_for
from bridge.bidding.explain.data import Amount, Cause, Contrast, Demands, Objection, Sense
from bridge.bidding.explain.what_it_denies import denials
from bridge.bidding.explain.what_it_needs import commonest_way, demands_of, without_repeats
from bridge.bidding.explain.what_it_shows import told
from bridge.bidding.explain.which_rule import likeliest
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import AllOf
from bridge.bidding.inference.measures import cut, hangs_on_honours
from bridge.model import Call

_MOST_NEEDS = 3
"""A listener keeps no more in mind, beside the call's purpose."""
_SELDOM = 0.25
"""A need parts two calls if a smaller share of the hands that made the one meet it."""


def what_parts(turn: Turn, call: Call, made: Call | None) -> Objection:
    """For a call that some rule makes here."""
    after = turn.after(call.index)
    options = likeliest(turn, after)
    shows, usually = told(turn, after)
    needs = (*shows, *usually)
    if not after.rho.off_system:
        needs += _also_needed(turn, options[0], needs)
    needs, contrast = _parting(turn, call, needs, made) if made and made != call else (needs, None)
    rule, purpose = options[0].instance.rule, what_for.heard(turn, after, options)[0].sentences[0]
    sense = Sense(call, rule.id, rule.place, purpose, needs[:_MOST_NEEDS])
    denied = None if needs or contrast else next(iter(denials(turn, after, shows)), None)
    is_usual = not set(sense.demands) <= set(shows)
    return Objection(call, Cause.NEEDS, (sense,), is_usual=is_usual, made=contrast, denies=denied)


def _also_needed(turn: Turn, option: Option, said: Demands) -> Demands:
    """What the commonest rule mostly asks in shape, or in strength, where the reason is silent: Stayman's major."""
    hands = turn.me.knowledge.cells
    way = without_repeats(commonest_way(option.test, hands), hands)
    asked = [each for each in demands_of(AllOf(way)) if isinstance(each, Amount)]
    kinds_said = {isinstance(each, Amount) and each.is_strength for each in said}
    return tuple(each for each in asked if each.is_strength not in kinds_said)


def _parting(turn: Turn, call: Call, needs: Demands, made: Call) -> tuple[Demands, Contrast | None]:
    """The needs that the hands which made the other call seldom meet, if there are any."""
    after = turn.after(made.index)
    if after.rho.off_system:
        return needs, None
    shows, hands = told(turn, after).shows, after.rho.knowledge.cells
    if not needs:
        return needs, Contrast(made, shows[:_MOST_NEEDS]) if shows else None
    parting = [each for each in needs if isinstance(each, Amount) and _share(each, hands) < _SELDOM][:_MOST_NEEDS]
    if parting:
        return _opposed(parting, made, shows, hands)
    denied = [each.demands for each in denials(turn, after, shows) if each.call == call]
    return (denied[0], Contrast(made, denies=True)) if denied else (needs, None)


def _opposed(parting: list[Amount], made: Call, shows: Demands, hands: int) -> tuple[Demands, Contrast]:
    """As "needs 10-12 points, while 2♠ shows 6-9", or "needs a four-card major, which 3NT denies"."""
    for each in shows:
        if isinstance(each, Amount) and _are_comparable(each, parting[0]):
            return (parting[0],), Contrast(made, (each,))
    return tuple(parting), Contrast(made, denies=not all(_meeting(each, hands) for each in parting))


def _are_comparable(one: Amount, other: Amount) -> bool:
    """As 6-9 points and 10-12 points, or 6-9 points and 15-17 HCP."""
    is_like = one.measure is other.measure or (one.is_strength and other.is_strength)
    return is_like and (one.high < other.low or other.high < one.low)


def _meeting(need: Amount, hands: int) -> int:
    return hands & cut(need.measure, need.low)[0] & cut(need.measure, need.high + 1)[1]


def _share(need: Amount, hands: int) -> float:
    """Cells cannot tell how many hands have a stopper, so all that may are counted."""
    if need.measure.on_table or (hangs_on_honours(need.measure) and not need.measure.is_truth):
        return 1.0
    return cells.chance(_meeting(need, hands)) / cells.chance(hands)
