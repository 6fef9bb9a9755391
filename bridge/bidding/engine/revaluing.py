"""What the rules would call if a hand were worth a point or two more, or fewer, than it counts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.inference.conditions import AllOf, AnyOf, Bound, Named, Test, Unbeaten
from bridge.bidding.inference.evaluator import evaluator
from bridge.bidding.inference.hands import Features
from bridge.bidding.language.features import is_strength

_MOST_LEEWAY = 5
"""More is no longer a matter of valuation, and each point costs a pass through the rules."""


class Revaluation(NamedTuple):
    points: int
    """Those added to the hand. They are negative for a downgrade."""
    option: Option


def revaluations(turn: Turn, hand: Features) -> Iterator[Revaluation]:
    """The rules' choice at each value that the system allows here, the smallest changes first."""
    for points in _changes(turn):
        fitting = (option for option in turn.options if _revalued(option.test, points).holds(hand, turn))
        if option := next(fitting, None):
            yield Revaluation(points, option)


def may_revalue(turn: Turn) -> bool:
    return bool(_changes(turn))


def revalued_hands(turn: Turn, call: int, hands: int) -> int:
    """Those of these cells in which some revaluation may lead the rules to the call."""
    options = list(turn.options)
    while options and options[-1].call != call:
        options.pop()
    found = 0
    for points in _changes(turn):
        left = hands
        for option in options:
            test = _revalued(option.test, points)
            if option.call == call:
                found |= left & test.may()
            left = test.failing(left)
    return found


def _changes(turn: Turn) -> list[int]:
    leeway = turn.system.point_leeway
    most = 0 if leeway is None else min(evaluator(leeway)(None, turn), _MOST_LEEWAY)
    return [sign * points for points in range(1, most + 1) for sign in (1, -1)]


def _revalued(test: Test, points: int) -> Test:
    """Every count of points in it is taken to be so much higher."""
    match test:
        case Bound() if is_strength(test.measure):
            return Bound(test.measure, test.threshold - points, test.is_floor)
        case AllOf() | AnyOf():
            parts = [_revalued(part, points) for part in test.parts]
            return test if parts == list(test.parts) else type(test)(parts)
        case Named():
            inner = _revalued(test.inner, points)
            return test if inner is test.inner else inner
        case Unbeaten():
            return Unbeaten(_revalued(test.own, points), [[_revalued(test.rivals, points)]])
    return test
