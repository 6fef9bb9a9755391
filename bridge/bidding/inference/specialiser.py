"""Fills the auction into a condition. What is left is a test of the hand alone, shared by the positions that agree."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from bridge.bidding.inference.conditions import ALWAYS, AllOf, AnyOf, Bound, Named, Test
from bridge.bidding.inference.evaluator import Source, is_long
from bridge.bidding.inference.measures import cut, extent
from bridge.bidding.inference.memo import Memo
from bridge.bidding.language.expr import Expr, substituted, table_parts

Specialised = Callable[[None, Any], Test | None]
"""From a turn to the test that is left, which is None if no hand can pass."""


@lru_cache(16384)
def specialiser(condition: Expr) -> Specialised:
    if condition.on_hand and not condition.on_table:
        test = _fixed(condition, True)
        return lambda hand, turn: test
    source = _TestSource()
    return source.function(source.test(condition, True))


@lru_cache(16384)
def _remembering(condition: Expr, affirmed: bool) -> Specialised:
    """For a part that several rules may ask about in one position."""
    source = _TestSource()
    return source.remembering(source.test(condition, affirmed), "turn")


class _TestSource(Source):
    def test(self, condition: Expr, affirmed: bool) -> str:
        if not condition.on_hand:
            return f"{self.name(ALWAYS)} if {self._fact(condition, affirmed)} else None"
        match condition.op:
            case "not":
                return self._inner(condition.args[0], not affirmed)
            case "all" | "any":
                return self._junction(condition, affirmed)
            case "term":
                return f"{self.name(_names(condition, affirmed))}[{self._inner(condition.args[0], affirmed)}]"
        measure, threshold = condition.args
        known = ", ".join(map(self.part, [threshold, *table_parts(measure)]))
        return f"{self.name(_bounds(measure, affirmed))}[{known}]"

    def _fact(self, fact: Expr, affirmed: bool) -> str:
        return f"{'' if affirmed else 'not '}{self.part(fact)}"

    def _inner(self, condition: Expr, affirmed: bool) -> str:
        if not condition.on_table:
            return self.name(_fixed(condition, affirmed))
        if condition.op == "term" or is_long(condition):
            return f"{self.name(_remembering(condition, affirmed))}(hand, turn)"
        return f"({self.test(condition, affirmed)})"

    def _junction(self, junction: Expr, affirmed: bool) -> str:
        """The facts about the auction come first, since they often settle the matter."""
        is_all, always = (junction.op == "all") is affirmed, self.name(ALWAYS)
        steps, names = [self._fact(part, affirmed) for part in junction.args if not part.on_hand], []
        for part in junction.args:
            if part.on_hand:
                inner = self._inner(part, affirmed)
                names.append(f"test{len(self.given)}")
                steps.append(f"({names[-1]} := {inner}){'' if is_all else f' is {always}'}")
        joined = f"{self.name(_JOINED[is_all])}[{', '.join(names)}]" if names[1:] else names[0]
        if is_all:
            return f"{joined} if {' and '.join(steps)} else None"
        return f"{always} if {' or '.join(steps)} else {joined}"


@lru_cache(4096)
def _fixed(condition: Expr, affirmed: bool) -> Test | None:
    """The test of a condition that does not ask about the auction."""
    match condition.op:
        case "not":
            return _fixed(condition.args[0], not affirmed)
        case "all" | "any":
            return _joined(
                (condition.op == "all") is affirmed, tuple([_fixed(part, affirmed) for part in condition.args])
            )
        case "term":
            return _named(condition, affirmed, _fixed(condition.args[0], affirmed))
        case "at_least":
            return _bound(condition.args[0], affirmed, condition.args[1].data)
    return Bound(condition, 1, affirmed)


def _joined(is_all: bool, parts: tuple[Test | None, ...]) -> Test | None:
    decisive, idle = (None, ALWAYS) if is_all else (ALWAYS, None)
    if decisive in parts:
        return decisive
    tests: Any = tuple([part for part in parts if part is not idle]) if idle in parts else parts
    return (AllOf if is_all else AnyOf)(tests) if len(tests) > 1 else tests[0] if tests else idle


_JOINED = {True: Memo(partial(_joined, True), 65536), False: Memo(partial(_joined, False), 8192)}
"""The junctions made so far, by whether they need all their parts. Starting afresh is dear: tests key other caches."""


@lru_cache(2048)
def _names(term: Expr, affirmed: bool) -> Memo[Test | None, Test | None]:
    return Memo(partial(_named, term, affirmed), 1024)


def _named(term: Expr, affirmed: bool, test: Test | None) -> Test | None:
    return test if test is None or test is ALWAYS else Named(test, term, affirmed)


@lru_cache(2048)
def _bounds(measure: Expr, is_floor: bool) -> Memo[Any, Test | None]:
    """By the threshold. If parts of the measure depend on the auction, their values follow it in the key."""
    if parts := table_parts(measure):
        return Memo(partial(_settled_bound, measure, parts, is_floor), 256)
    return Memo(partial(_bound, measure, is_floor), 256)


def _settled_bound(measure: Expr, parts: list[Expr], is_floor: bool, numbers: tuple[int, ...]) -> Test | None:
    threshold, *known = numbers
    settled = substituted(measure, dict(zip(parts, known, strict=True)))
    reaching, short = cut(settled, threshold)  # it is seldom met again, and its sets are quicker than its extent
    if reaching and short:
        return Bound(settled, int(threshold), is_floor)
    return ALWAYS if bool(reaching) is is_floor else None


def _bound(measure: Expr, is_floor: bool, threshold: int) -> Test | None:
    least, most = extent(measure)
    if least < threshold <= most:
        return Bound(measure, int(threshold), is_floor)
    return ALWAYS if (threshold <= least) is is_floor else None
