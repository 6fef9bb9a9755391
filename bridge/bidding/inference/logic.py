"""Proves that conditions cannot hold together.

Lengths and HCP are settled exactly by sets of cells. Whatever those leave open (an honour, a fact of the auction) is
settled by trying both cases. Different open measures count as independent, so "impossible" is a proof and
"possible" is not.
"""

from collections.abc import Hashable
from math import inf
from typing import Any

from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import AllOf, Bound, Junction, Named, Test, Unbeaten

_MOST_CASES = 150

Ranges = dict[Hashable, tuple[float, float]]


class Unknown(Bound):
    """A bound on something that says nothing about the cells."""

    def __init__(self, measure: Any, threshold: int = 1, is_floor: bool = True) -> None:
        self.measure, self.threshold, self.is_floor = measure, threshold, is_floor
        self._may = self._may_fail = cells.CERTAIN


def is_impossible(*tests: Test, within: int = cells.CERTAIN) -> bool:
    """Whether it is proved that no hand in these cells passes all the tests."""
    cases: list[tuple[int, Ranges]] = [(within & cells.CERTAIN, {})]
    for _ in range(_MOST_CASES):
        if not cases:
            return True
        within, ranges = cases.pop()
        may, may_fail, bound = _weigh(AllOf(tests), within, ranges)
        if not may:
            continue
        if bound is None or may & may_fail != may:
            return False
        if may != within:
            cases.append((may, ranges))
            continue
        low, high = ranges.get(bound.measure, (-inf, inf))
        failing, passing = [(low, bound.threshold - 1), (bound.threshold, high)][:: 1 if bound.is_floor else -1]
        cases.append((may & bound.may_fail(), {**ranges, bound.measure: failing}))
        cases.append((may & bound.may(), {**ranges, bound.measure: passing}))
    return False


def _weigh(test: Test, within: int, ranges: Ranges) -> tuple[int, int, Bound | None]:
    """Where the test may hold, where it may fail, and a bound that leaves it open somewhere."""
    if isinstance(test, Named):
        return _weigh(test.inner, within, ranges)
    if isinstance(test, Bound):
        low, high = ranges.get(test.measure, (-inf, inf))
        can_pass, can_fail = (high >= test.threshold, low < test.threshold)[:: 1 if test.is_floor else -1]
        may, may_fail = within & test.may() if can_pass else 0, within & test.may_fail() if can_fail else 0
        return may, may_fail, test if may & may_fail else None
    test = AllOf([test.own, test.rivals.negated()]) if isinstance(test, Unbeaten) else test
    assert isinstance(test, Junction)
    every, some, undecided, is_all = within, 0, None, isinstance(test, AllOf)
    for part in test.parts:
        may, may_fail, bound = _weigh(part, every, ranges)
        every, some = (may, some | may_fail) if is_all else (may_fail, some | may)
        undecided = undecided or bound
        if not every:
            break
    undecided = undecided if every & some else None
    return (every, some, undecided) if is_all else (some, every, undecided)
