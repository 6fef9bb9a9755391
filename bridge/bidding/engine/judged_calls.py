"""How far judgement may depart from the rules, and what a call still guarantees when it may.

The rules go on reading each other's calls as written. Only what is told to the table is widened.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.revaluing import may_revalue, revalued_hands
from bridge.bidding.engine.turn import Turn
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import AllOf, AnyOf, Bound, Named, Test, Unbeaten
from bridge.bidding.inference.evaluator import value
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.knowledge import Knowledge, knowledge_of
from bridge.bidding.language.features import is_strength
from bridge.model import CALLS, DOUBLE, PASS, REDOUBLE

_NEARLY = 3
"""In points."""


def is_overridable(option: Option, turn: Turn) -> bool:
    """Judgement leaves alone a convention, a force, and a double that means something that it cannot mean itself."""
    meaning = option.instance.meaning
    if CALLS[option.call] in (DOUBLE, REDOUBLE):
        own = {word for rule in turn.system.judgement for word, _ in rule.means}
        if not own.issuperset(meaning.words):
            return False
    return not (meaning.alert or meaning.forcing)


def may_replace(option: Option, call: int, turn: Turn) -> bool:
    """By a listed call. Where a hand may be revalued, a convention or a force too may give way to a lower call."""
    return is_overridable(option, turn) or (call < option.call and may_revalue(turn))


def allowed(turn: Turn) -> Iterator[Option]:
    """The calls of the system's `judgement` list that are legal here and that `never` allows. No force is passed."""
    is_forced = turn.partner.forcing and turn.rho.index == PASS.index
    barred = {*turn.vetoes, PASS.index} if is_forced else turn.vetoes
    for group in turn.we.book.judgement(turn.call_table, turn):
        for instance in filter(None, group):
            call = turn.call_table[instance.slot]
            if call not in barred and (test := turn.test(instance.condition)):
                yield Option(call, instance, test)


def nearly_fits(test: Test, hand: Features, turn: Turn) -> bool:
    """Whether the hand would pass with a few points more or fewer."""
    match test:
        case Bound() if is_strength(test.measure):
            return test.holds(hand, turn) or abs(value(test.measure, hand, turn) - test.threshold + 0.5) < _NEARLY
        case AllOf() | AnyOf():
            return (all if isinstance(test, AllOf) else any)(nearly_fits(part, hand, turn) for part in test.parts)
        case Named() | Unbeaten():
            return nearly_fits(test.inner if isinstance(test, Named) else test.own, hand, turn)
    return test.holds(hand, turn)


def asks_partner(option: Option) -> bool:
    """Whether a listed call is a bid with a `means`, such as an invitation, and so not the choice of a contract."""
    return CALLS[option.call].is_bid and bool(option.instance.meaning.means)


def is_understood(option: Option, after: Turn) -> bool:
    """Whether partner takes a listed call with its `means` and, unless it asks partner, as natural and not forcing."""
    caller = after.rho
    if not option.instance.meaning.means <= caller.meaning.means:
        return False
    return asks_partner(option) or not (caller.meaning.alert or caller.forcing)


def readings(before: Turn, after: Turn) -> list[Option]:
    """The ways in which judgement could have made the call between two turns."""
    return [option for option in allowed(before) if option.call == after.rho.index and is_understood(option, after)]


def guarantee(turns: Sequence[tuple[Turn, Turn]]) -> Knowledge | None:
    """What is known of a judging player, from the turns before and after each of its calls.

    The certain reading takes in every hand that judgement could have made them with, and the usual one stays the
    rules' own where they have one. None if not even judgement could have made them.
    """
    held, is_by_rule = cells.EVERYTHING, True
    for before, after in turns:
        held = hands_making(before, after, held) | revalued_hands(before, after.rho.index, held)
        is_by_rule = is_by_rule and not after.rho.off_system
    if not cells.is_possible(held):
        return None
    if not is_by_rule:
        return knowledge_of(held)
    own = turns[-1][1].rho.knowledge
    widened = own.cells | held & cells.CERTAIN
    return own if widened == own.cells else knowledge_of(widened)


def hands_making(before: Turn, after: Turn, left: int) -> int:
    """Those of these cells in which the rules make the call, or make one that judgement may turn into it."""
    stretch = reduce(int.__or__, [option.test.may() for option in readings(before, after)], 0)
    found = 0
    for option in (*before.options, *before.last_resorts):
        if option.call == after.rho.index:
            found |= left & option.test.may()
        elif may_replace(option, after.rho.index, before):
            found |= left & option.test.may() & stretch
        left = option.test.failing(left)
    return found
