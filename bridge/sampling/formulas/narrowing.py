"""What a condition on the whole deal implies for each hand alone, so that the exact sampler can deal it."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np

from bridge.bidding import HCP, Expr, cells, length, limits
from bridge.model import SEATS, SUITS, Seat
from bridge.model.masks import LENGTH, POINTS, Flags, Numbers
from bridge.sampling.formulas.formula import COMPARISONS, Count, Formula, conjuncts

Bounds = tuple[Any, Any]
"""The least and the most that a number can be: in each cell of one hand, or on any deal."""

_UNBOUNDED = -1e30, 1e30
_IS_CERTAIN = cells.IS_CERTAIN.astype(np.bool_)


def cells_allowed(condition: Formula, flags: Sequence[Flags]) -> list[Flags]:
    """Of each seat's flagged cells, those in which the condition may hold.

    Each hand is narrowed twice, as it gains from the others: with `hcp(north) <= 17` known from the first round,
    `hcp(north) + hcp(south) >= 33` leaves South 16 or more.
    """
    found = [each & _IS_CERTAIN for each in flags]
    for seat in (*SEATS, *SEATS):
        if all(each.any() for each in found):
            found[seat] = found[seat] & _Narrower(seat, found).may_hold(condition)
    return found


def cards_known(condition: Formula, known: Sequence[int]) -> list[int]:
    """Each seat's known cards, with those that the condition plainly gives it."""
    found = list(known)
    for part in conjuncts(condition):
        if part.op == "card":
            seat, bit = part.data.seat, 1 << part.data.card.index
            if not sum(found) & bit and found[seat].bit_count() < 13:
                found[seat] |= bit
    return found


class _Narrower:
    """Interval arithmetic over the cells of one seat. The other hands may be anywhere in theirs."""

    def __init__(self, seat: Seat, flags: Sequence[Flags]) -> None:
        self._seat, self._flags = seat, flags
        self._known: dict[Formula, Bounds] = {}

    def may_hold(self, formula: Formula) -> Any:
        low, high = self._bounds(formula)
        return np.logical_or(low != 0, high != 0)

    def _must_hold(self, formula: Formula) -> Any:
        low, high = self._bounds(formula)
        return np.logical_or(low > 0, high < 0)

    def _bounds(self, formula: Formula) -> Bounds:
        if formula not in self._known:
            low, high = self._of_parts(formula) if formula.args else self._of_leaf(formula.op, formula.data)
            self._known[formula] = np.clip(low * 1.0, *_UNBOUNDED), np.clip(high * 1.0, *_UNBOUNDED)
        return self._known[formula]

    def _of_leaf(self, op: str, data: Any) -> Bounds:
        if op == "number":
            return data, data
        if op == "tricks":
            return 0, 13
        if op == "hand" and data.expr.on_table:
            return (0, 1) if data.expr.is_truth else _UNBOUNDED
        low, high = _in_each_cell(op, data)
        if data.seat is self._seat:
            return low, high
        possible = self._flags[data.seat]
        return low[possible].min(), high[possible].max()

    def _of_parts(self, formula: Formula) -> Bounds:
        args = formula.args
        match formula.op:
            case "and" | "or":
                join = np.logical_and if formula.op == "and" else np.logical_or
                return reduce(join, map(self._must_hold, args)), reduce(join, map(self.may_hold, args))
            case "not":
                return ~self.may_hold(args[0]), ~self._must_hold(args[0])
            case "if":
                return self._of_choice(*args)
            case "lookup":
                return formula.data.table.min(), formula.data.table.max()
        low, high = _of_arithmetic(formula.op, [self._bounds(arg) for arg in args])
        return low, np.minimum(high, _most_in_the_deck(args)) if formula.op == "+" else high

    def _of_choice(self, test: Formula, then: Formula, otherwise: Formula) -> Bounds:
        must, may = self._must_hold(test), self.may_hold(test)
        (then_low, then_high), (other_low, other_high) = self._bounds(then), self._bounds(otherwise)
        low = np.where(must, then_low, np.where(may, np.minimum(then_low, other_low), other_low))
        high = np.where(must, then_high, np.where(may, np.maximum(then_high, other_high), other_high))
        return low, high


def _most_in_the_deck(addends: Sequence[Formula]) -> float:
    """Different hands have at most 40 HCP together, and 13 cards of a suit."""
    counted = {_counted(each) for each in addends}
    if None in counted or len(counted) > 1 or len({each.data.seat for each in addends}) < len(addends):
        return _UNBOUNDED[1]
    return 40 if counted == {HCP} else 13


def _counted(part: Formula) -> Expr | None:
    """HCP or a suit's length, if that is all that it is."""
    if part.op == "hand":
        return part.data.expr if part.data.expr in (HCP, *map(length, SUITS)) else None
    if part.op != "count":
        return None
    return HCP if _is_hcp(part.data) else length(part.data.suits[0]) if part.data.table is LENGTH else None


def _is_hcp(count: Count) -> bool:
    return count.suits == tuple(SUITS) and np.array_equal(count.table, POINTS)


def _of_arithmetic(op: str, parts: list[Bounds]) -> Bounds:
    lows, highs = zip(*parts, strict=True)
    if op in COMPARISONS:
        return _of_comparison(op, lows[0] - highs[1], highs[0] - lows[1])
    if op in ("+", "min", "max"):
        fold: Any = {"+": np.add, "min": np.minimum, "max": np.maximum}[op]
        return reduce(fold, lows), reduce(fold, highs)
    if op == "-":
        return lows[0] - highs[1], highs[0] - lows[1]
    if op == "*":
        corners = [one * other for one in parts[0] for other in parts[1]]
        return reduce(np.minimum, corners), reduce(np.maximum, corners)
    largest = np.maximum(abs(lows[0]), abs(highs[0]))  # No quotient or remainder is larger than what was divided.
    return -largest, largest


def _of_comparison(op: str, low: Any, high: Any) -> Bounds:
    """From the bounds of the left side less the right: whether it must hold, and whether it may."""
    if op in ("==", "!="):
        must, may = np.logical_and(low == 0, high == 0), np.logical_and(low <= 0, high >= 0)
        return (must, may) if op == "==" else (~may, ~must)
    if op in ("<", "<="):
        low, high = -high, -low
    margin = 1 if op in ("<", ">") else 0
    return low >= margin, high >= margin


def _in_each_cell(op: str, data: Any) -> Bounds:
    if op == "count":
        return _of_count(data)
    if op == "shape":
        is_allowed = data.allowed[tuple(cells.LENGTHS[:3])]
        return is_allowed, is_allowed
    if op == "card":
        return np.zeros(cells.SIZE), cells.LENGTHS[data.card.suit] > 0
    return limits(data.expr)


def _of_count(count: Count) -> Bounds:
    if _is_hcp(count):
        return cells.HCP, cells.HCP
    by_length: list[Numbers] = [count.table[np.equal(LENGTH, cards)] for cards in range(14)]
    least, most = np.array([each.min() for each in by_length]), np.array([each.max() for each in by_length])
    lengths = cells.LENGTHS[list(count.suits)]
    return least[lengths].sum(axis=0), most[lengths].sum(axis=0)
