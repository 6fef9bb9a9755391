"""A rule's condition in one position: a test of the hand alone, which is also a set of cells.

`may` holds the cells in which some hand could pass the test, and `may_fail` those in which some hand could fail
it. They overlap only where honours or fine adjustments decide.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache, reduce
from typing import Any

import numpy as np

from bridge.bidding import cells
from bridge.bidding.language.expr import Expr, addends, joined, substituted, table_parts
from bridge.bidding.language.features import Features, Limits


class Test:
    __slots__ = ()

    def holds(self, hand: Features, turn: Any) -> bool:
        raise NotImplementedError

    def may(self) -> int:
        raise NotImplementedError

    def may_fail(self) -> int:
        raise NotImplementedError

    def negated(self) -> Test:
        raise NotImplementedError

    def promises(self) -> Iterator[tuple[Expr, int, int]]:
        """Measures with the range that a hand which passes must have."""
        return iter(())


class Bound(Test):
    """`measure >= threshold`, or, if not `is_floor`, `measure < threshold`."""

    __slots__ = ("_may", "_may_fail", "is_floor", "measure", "threshold")

    def __init__(self, measure: Expr, threshold: int, is_floor: bool) -> None:
        self.measure, self.threshold, self.is_floor = measure, threshold, is_floor
        self._may, self._may_fail = cut(measure, threshold)[:: 1 if is_floor else -1]

    def holds(self, hand: Features, turn: Any) -> bool:
        return (self.measure.value(hand, turn) >= self.threshold) is self.is_floor

    def may(self) -> int:
        return self._may

    def may_fail(self) -> int:
        return self._may_fail

    def negated(self) -> Test:
        return Bound(self.measure, self.threshold, not self.is_floor)

    def promises(self) -> Iterator[tuple[Expr, int, int]]:
        least, most = extent(self.measure)
        yield (self.measure, self.threshold, most) if self.is_floor else (self.measure, least, self.threshold - 1)


class Junction(Test):
    __slots__ = ("parts",)

    def __init__(self, parts: list[Test]) -> None:
        self.parts = parts


class AllOf(Junction):
    __slots__ = ()

    def holds(self, hand: Features, turn: Any) -> bool:
        for part in self.parts:  # noqa: SIM110 - the hot path; a loop is twice as fast as all()
            if not part.holds(hand, turn):
                return False
        return True

    def may(self) -> int:
        found = cells.EVERYTHING
        for part in self.parts:
            found = part.may() if found is cells.EVERYTHING else found & part.may()
        return found

    def may_fail(self) -> int:
        found = 0
        for part in self.parts:
            found = found | part.may_fail() if found else part.may_fail()
        return found

    def negated(self) -> Test:
        return AnyOf([part.negated() for part in self.parts])

    def promises(self) -> Iterator[tuple[Expr, int, int]]:
        return (promise for part in self.parts for promise in part.promises())


class AnyOf(Junction):
    __slots__ = ()

    def holds(self, hand: Features, turn: Any) -> bool:
        return any(part.holds(hand, turn) for part in self.parts)

    def may(self) -> int:
        return reduce(int.__or__, [part.may() for part in self.parts], 0)

    def may_fail(self) -> int:
        return reduce(int.__and__, [part.may_fail() for part in self.parts], cells.EVERYTHING)

    def negated(self) -> Test:
        return AllOf([part.negated() for part in self.parts])


class Kept(Test):
    """A test that is the same in every position, with its sets worked out once."""

    __slots__ = ("_may", "_may_fail", "inner")

    def __init__(self, inner: Test) -> None:
        self.inner = inner
        self._may = self._may_fail = -1

    def holds(self, hand: Features, turn: Any) -> bool:
        return self.inner.holds(hand, turn)

    def may(self) -> int:
        if self._may < 0:
            self._may = self.inner.may()
        return self._may

    def may_fail(self) -> int:
        if self._may_fail < 0:
            self._may_fail = self.inner.may_fail()
        return self._may_fail

    def negated(self) -> Test:
        return self.inner.negated()

    def promises(self) -> Iterator[tuple[Expr, int, int]]:
        return self.inner.promises()


class Named(Kept):
    """A term that is true or false, which explanations call by its name."""

    __slots__ = ("is_affirmed", "term")

    def __init__(self, inner: Test, term: Expr, is_affirmed: bool) -> None:
        super().__init__(inner)
        self.term, self.is_affirmed = term, is_affirmed

    def holds(self, hand: Features, turn: Any) -> bool:
        return bool(self.term.value(hand, turn)) is self.is_affirmed

    def negated(self) -> Test:
        return Named(self.inner.negated(), self.term, not self.is_affirmed)

    def promises(self) -> Iterator[tuple[Expr, int, int]]:
        yield self.term, self.is_affirmed, self.is_affirmed
        yield from self.inner.promises()


class Unbeaten(Test):
    """A rule's test in one suit, unless the rule prefers another suit in which it also fits."""

    __slots__ = ("own", "rivals")

    def __init__(self, own: Test, rivals: Test) -> None:
        self.own, self.rivals = own, rivals

    def holds(self, hand: Features, turn: Any) -> bool:
        return self.own.holds(hand, turn) and not self.rivals.holds(hand, turn)

    def may(self) -> int:
        return self.own.may() & self.rivals.may_fail()

    def may_fail(self) -> int:
        return self.own.may_fail() | self.rivals.may()

    def promises(self) -> Iterator[tuple[Expr, int, int]]:
        return self.own.promises()


ALWAYS: Test = Kept(AllOf([]))
Specialise = Callable[[Any], Test | None]
"""From a turn to the test that is left once the auction is filled in; None if no hand can pass."""


def specialiser(condition: Expr, affirmed: bool = True) -> Specialise:
    if condition.compiled is None:
        condition.compiled = [None, None]
    if condition.compiled[affirmed] is None:
        condition.compiled[affirmed] = _specialiser(condition, affirmed)
    found: Specialise = condition.compiled[affirmed]
    return found


def _specialiser(condition: Expr, affirmed: bool) -> Specialise:
    if not condition.on_hand:
        value = condition.value
        yes, no = ALWAYS if affirmed else None, None if affirmed else ALWAYS
        return lambda turn: yes if value(None, turn) else no
    varying = _by_kind(condition, affirmed)
    if condition.on_table:
        return varying
    test = varying(None)
    kept = Kept(test) if isinstance(test, Junction) else test
    return lambda turn: kept


def _by_kind(condition: Expr, affirmed: bool) -> Specialise:
    match condition.op:
        case "not":
            return specialiser(condition.args[0], not affirmed)
        case "all" | "any":
            parts = [specialiser(part, affirmed) for part in _grouped(condition)]
            return _all_of(parts) if (condition.op == "all") is affirmed else _any_of(parts)
        case "term":
            return _named(condition, specialiser(condition.args[0], affirmed), affirmed)
        case "at_least":
            return _bounded(condition.args[0], condition.args[1], affirmed)
    return lambda turn: Bound(condition, 1, affirmed)


def _grouped(junction: Expr) -> list[Expr]:
    """The parts, with the facts about the auction first and as one, since they often settle the matter."""
    facts = [part for part in junction.args if not part.on_hand]
    return [*([joined(junction.op, facts)] if facts else []), *(part for part in junction.args if part.on_hand)]


def _all_of(parts: list[Specialise]) -> Specialise:
    def specialise(turn: Any) -> Test | None:
        tests = []
        for part in parts:
            test = part(turn)
            if test is None:
                return None
            if test is not ALWAYS:
                tests.append(test)
        return AllOf(tests) if len(tests) > 1 else tests[0] if tests else ALWAYS

    return specialise


def _any_of(parts: list[Specialise]) -> Specialise:
    def specialise(turn: Any) -> Test | None:
        tests = []
        for part in parts:
            test = part(turn)
            if test is ALWAYS:
                return test
            if test is not None:
                tests.append(test)
        return AnyOf(tests) if len(tests) > 1 else tests[0] if tests else None

    return specialise


def _named(term: Expr, body: Specialise, affirmed: bool) -> Specialise:
    def specialise(turn: Any) -> Test | None:
        test = body(turn)
        return test if test is None or test is ALWAYS else Named(test, term, affirmed)

    def once_a_turn(turn: Any) -> Test | None:
        if specialise not in turn.memo:
            turn.memo[specialise] = specialise(turn)
        found: Test | None = turn.memo[specialise]
        return found

    return once_a_turn if term.on_table else specialise


def _bounded(measure: Expr, threshold: Expr, is_floor: bool) -> Specialise:
    facts, level = table_parts(measure), threshold.value

    @lru_cache(128)
    def bound(at: int, *known: int) -> Test | None:
        settled = substituted(measure, dict(zip(facts, known, strict=True)))
        least, most = extent(settled)
        if least < at <= most:
            return Bound(settled, at, is_floor)
        return ALWAYS if (at <= least) is is_floor else None

    if facts:
        return lambda turn: bound(level(None, turn), *[fact.value(None, turn) for fact in facts])
    return lambda turn: bound(level(None, turn))


@lru_cache(4096)
def cut(measure: Expr, threshold: int) -> tuple[int, int]:
    """The cells in which the measure may reach the threshold, and those in which it may fall short."""
    low, high = limits(measure)
    return cells.pack(high >= threshold), cells.pack(low < threshold)


@lru_cache(4096)
def extent(measure: Expr) -> tuple[int, int]:
    low, high = limits(measure)
    return int(low.min()), int(high.max())


@lru_cache(4096)
def hangs_on_honours(measure: Expr) -> bool:
    """Whether lengths and HCP leave the measure open."""
    low, high = limits(measure)
    return not np.array_equal(low, high)


@lru_cache(256)
def limits(measure: Expr) -> Limits:
    """The least and the most that a measure of the hand can be in each cell, by interval arithmetic."""
    if measure.op == "feature":
        found: Limits = measure.data.limits()
        return found
    if measure.op == "fine":
        return cells.IS_CERTAIN * -measure.data, cells.IS_CERTAIN * measure.data
    if measure.is_constant or measure.op == "sum":
        return _sum_limits(measure)
    lows, highs = zip(*map(limits, measure.args), strict=True)
    match measure.op:
        case "term":
            return lows[0], highs[0]
        case "not":
            return 1 - highs[0], 1 - lows[0]
        case "divide":
            return lows[0] // measure.data, highs[0] // measure.data
        case "at_least":
            return (lows[0] >= highs[1]).astype(np.int32), (highs[0] >= lows[1]).astype(np.int32)
        case "if":
            return (
                np.where(lows[0], lows[1], np.where(highs[0], np.minimum(lows[1], lows[2]), lows[2])),
                np.where(lows[0], highs[1], np.where(highs[0], np.maximum(highs[1], highs[2]), highs[2])),
            )
    pick = np.minimum if measure.op in ("min", "all") else np.maximum
    return reduce(pick, lows), reduce(pick, highs)


def _sum_limits(measure: Expr) -> Limits:
    parts, constant = addends(measure)
    low = high = np.full(cells.SIZE, constant, np.int32)
    for part, factor in parts:
        least, most = limits(part)[:: 1 if factor > 0 else -1]
        low, high = low + factor * least, high + factor * most
    return low, high
