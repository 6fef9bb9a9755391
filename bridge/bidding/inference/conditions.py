"""A rule's condition in one position: a test of the hand alone, which is also a set of cells.

`may` holds the cells in which some hand could pass the test, and `may_fail` those in which some hand could fail
it. They overlap only where honours or fine adjustments decide.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from bridge.bidding.inference import cells
from bridge.bidding.inference.evaluator import Evaluate, evaluator
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.measures import cut, extent, hangs_on_honours
from bridge.bidding.language.expr import Expr

Promise = tuple[Expr, frozenset[int]]
"""A measure, and the values that it may have. They may have gaps, as in "1 or 4"."""


class Test:
    """Positions share their tests, so each works its sets out once."""

    __slots__ = ("_honours", "_may", "_may_fail")

    def __init__(self) -> None:
        self._may: int | None = None
        self._may_fail: int | None = None
        self._honours: tuple[Promise, ...] | None = None

    def holds(self, hand: Features, turn: Any) -> bool:
        raise NotImplementedError

    def may(self) -> int:
        if self._may is None:
            self._may = self._cells(True)
        return self._may

    def may_fail(self) -> int:
        if self._may_fail is None:
            self._may_fail = self._cells(False)
        return self._may_fail

    def failing(self, hands: int) -> int:
        """Those of these cells in which a hand may fail."""
        may_fail = self._may_fail or self.may_fail()
        return hands if may_fail is cells.EVERYTHING else hands & may_fail

    def _cells(self, passing: bool) -> int:
        raise NotImplementedError

    def negated(self) -> Test:
        raise NotImplementedError

    def promises(self) -> Iterator[tuple[Expr, int, int]]:
        """Measures with the range that a hand which passes must have."""
        return iter(())

    def honours(self) -> tuple[Promise, ...]:
        """What a hand which passes must have of aces, stoppers and the like, which the cells cannot hold."""
        if self._honours is None:
            self._honours = tuple(self._honours_promised())
        return self._honours

    def _honours_promised(self) -> Iterable[Promise]:
        on_honours = [promise for promise in self.promises() if _is_about_honours(promise[0])]
        return [(measure, frozenset(range(low, high + 1))) for measure, low, high in on_honours]

    def honours_needed(self) -> Iterator[tuple[Expr, int]]:
        """The counts of honours, such as aces, with the least that a hand which passes must have."""
        for measure, least, _ in self.promises():
            if measure.op == "feature" and hangs_on_honours(measure):
                yield measure, least


class Bound(Test):
    """`measure >= threshold`, or, if not `is_floor`, `measure < threshold`."""

    __slots__ = ("_value", "is_floor", "measure", "threshold")

    def __init__(self, measure: Expr, threshold: int, is_floor: bool) -> None:
        super().__init__()
        self.measure, self.threshold, self.is_floor = measure, threshold, is_floor
        self._value: Evaluate | None = None

    def holds(self, hand: Features, turn: Any) -> bool:
        value = self._value
        if value is None:  # most are never asked, as an earlier part of their rule fails
            value = self._value = evaluator(self.measure)
        return (value(hand, turn) >= self.threshold) is self.is_floor

    def _cells(self, passing: bool) -> int:
        return cut(self.measure, self.threshold)[passing is not self.is_floor]

    def negated(self) -> Test:
        return type(self)(self.measure, self.threshold, not self.is_floor)

    def promises(self) -> Iterator[tuple[Expr, int, int]]:
        least, most = extent(self.measure)
        yield (self.measure, self.threshold, most) if self.is_floor else (self.measure, least, self.threshold - 1)


class Junction(Test):
    __slots__ = ("parts",)

    def __init__(self, parts: Sequence[Test]) -> None:
        self._may = self._may_fail = self._honours = None  # made too often to call on the parent for it
        self.parts = parts

    def _cells(self, passing: bool) -> int:
        sets = (part.may() if passing else part.may_fail() for part in self.parts)
        return cells.intersection(sets) if isinstance(self, AllOf) is passing else cells.union(sets)


class AllOf(Junction):
    __slots__ = ()

    def holds(self, hand: Features, turn: Any) -> bool:
        for part in self.parts:  # noqa: SIM110 - the hot path; a loop is twice as fast as all()
            if not part.holds(hand, turn):
                return False
        return True

    def may(self) -> int:
        return _lately_passing(self)

    def failing(self, hands: int) -> int:
        may_fail = self._may_fail or _lately_failing(self)
        return hands if may_fail is cells.EVERYTHING else hands & may_fail

    def negated(self) -> Test:
        return AnyOf([part.negated() for part in self.parts])

    def promises(self) -> Iterator[tuple[Expr, int, int]]:
        return (promise for part in self.parts for promise in part.promises())

    def _honours_promised(self) -> Iterable[Promise]:
        return [promise for part in self.parts for promise in part.honours()]


@lru_cache(1024)
def _lately_passing(test: AllOf) -> int:
    """Most whole rules are met only once or twice, so their sets are kept only for a while."""
    return cells.intersection([part._may or part.may() for part in test.parts])


@lru_cache(2048)
def _lately_failing(test: AllOf) -> int:
    """That any hand may fail, as by lacking a stopper, takes no room to remember."""
    found = 0
    for part in test.parts:
        its_own = part._may_fail or part.may_fail()
        if its_own is cells.EVERYTHING:
            test._may_fail = its_own
            return its_own
        found = found | its_own if found else its_own
    return found


class AnyOf(Junction):
    __slots__ = ()

    def holds(self, hand: Features, turn: Any) -> bool:
        for part in self.parts:  # noqa: SIM110 - as in `AllOf`
            if part.holds(hand, turn):
                return True
        return False

    def negated(self) -> Test:
        return AllOf([part.negated() for part in self.parts])

    def _honours_promised(self) -> Iterable[Promise]:
        """Of alternative amounts of one measure, as in `aces in (0, 4)`."""
        if not all(part.honours() for part in self.parts):
            return
        ways = [part.honours() for part in self.parts]
        if len(measures := {measure for way in ways for measure, _ in way}) == 1:
            each = (frozenset.intersection(*(counts for _, counts in way)) for way in ways)
            yield measures.pop(), frozenset().union(*each)


class Named(Test):
    """A term that is true or false, which explanations call by its name."""

    __slots__ = ("inner", "is_affirmed", "term")

    def __init__(self, inner: Test, term: Expr, is_affirmed: bool) -> None:
        super().__init__()
        self.inner, self.term, self.is_affirmed = inner, term, is_affirmed

    def holds(self, hand: Features, turn: Any) -> bool:
        return self.inner.holds(hand, turn)

    def _cells(self, passing: bool) -> int:
        return self.inner.may() if passing else self.inner.may_fail()

    def negated(self) -> Test:
        return Named(self.inner.negated(), self.term, not self.is_affirmed)

    def promises(self) -> Iterator[tuple[Expr, int, int]]:
        yield self.term, self.is_affirmed, self.is_affirmed
        yield from self.inner.promises()

    def _honours_promised(self) -> Iterable[Promise]:
        if _is_about_honours(self.term):
            yield self.term, frozenset([self.is_affirmed])
        yield from self.inner.honours()


class Unbeaten(Test):
    """A test that gives way to rivals, as a rule's does in one suit when it prefers another that also fits."""

    __slots__ = ("_rivals", "own")

    def __init__(self, own: Test, rivals: Sequence[Sequence[Test]]) -> None:
        """A rival wins if it passes all its tests."""
        self._may = self._may_fail = self._honours = None  # as in `Junction`
        self.own, self._rivals = own, rivals

    @property
    def rivals(self) -> Test:
        return AnyOf([AllOf(tests) if tests[1:] else tests[0] for tests in self._rivals])

    def negated(self) -> Test:
        return AnyOf([self.own.negated(), self.rivals])

    def failing(self, hands: int) -> int:
        found = self.own.failing(hands)
        if found != hands:
            for tests in self._rivals:
                found |= hands & cells.intersection([test.may() for test in tests])
        return found

    def holds(self, hand: Features, turn: Any) -> bool:
        return self.own.holds(hand, turn) and not self.rivals.holds(hand, turn)

    def _cells(self, passing: bool) -> int:
        return self.own.may() & self.rivals.may_fail() if passing else self.own.may_fail() | self.rivals.may()

    def promises(self) -> Iterator[tuple[Expr, int, int]]:
        return self.own.promises()

    def honours(self) -> tuple[Promise, ...]:
        return self.own.honours()


def _is_about_honours(measure: Expr) -> bool:
    return measure.is_steady and hangs_on_honours(measure)


ALWAYS: Test = AllOf(())
