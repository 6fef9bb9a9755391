"""Proves that conditions cannot hold together.

Lengths and HCP are settled exactly by sets of cells. Whatever those leave open (an honour, a fact of the auction) is
settled by trying both cases. Different open measures count as independent, so "impossible" is a proof and
"possible" is not.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from math import inf
from typing import NamedTuple

from bridge.bidding import cells
from bridge.bidding.conditions import AllOf, Bound, Junction, Named, Test, Unbeaten

_MOST_CASES = 150


class Atom(NamedTuple):
    """`measure >= threshold`, or its opposite, with the cells where each of the two may hold."""

    measure: Hashable
    threshold: int = 1
    is_floor: bool = True
    above: int = cells.CERTAIN
    below: int = cells.CERTAIN


class Join(NamedTuple):
    is_all: bool
    parts: tuple[Formula, ...]


Formula = Atom | Join
Ranges = dict[Hashable, tuple[float, float]]


def all_of(parts: Iterable[Formula]) -> Formula:
    return Join(True, tuple(parts))


def any_of(parts: Iterable[Formula]) -> Formula:
    return Join(False, tuple(parts))


def opposite(formula: Formula) -> Formula:
    if isinstance(formula, Atom):
        return formula._replace(is_floor=not formula.is_floor)
    return Join(not formula.is_all, tuple(map(opposite, formula.parts)))


def formula_of(test: Test) -> Formula:
    if isinstance(test, Named):
        return formula_of(test.inner)
    if isinstance(test, Junction):
        return Join(isinstance(test, AllOf), tuple(map(formula_of, test.parts)))
    if isinstance(test, Unbeaten):
        return all_of([formula_of(test.own), opposite(formula_of(test.rivals))])
    if isinstance(test, Bound):
        above, below = (test.may(), test.may_fail())[:: 1 if test.is_floor else -1]
        return Atom(test.measure, test.threshold, test.is_floor, above, below)
    return Atom(test, 1, True, test.may(), test.may_fail())


def is_impossible(formula: Formula, within: int = cells.CERTAIN) -> bool:
    """Whether it is proved that no hand in these cells makes the formula true."""
    cases: list[tuple[int, Ranges]] = [(within & cells.CERTAIN, {})]
    for _ in range(_MOST_CASES):
        if not cases:
            return True
        within, ranges = cases.pop()
        may, may_fail, atom = _weigh(formula, within, ranges)
        if not may:
            continue
        if atom is None or may & may_fail != may:
            return False
        if may != within:
            cases.append((may, ranges))
            continue
        low, high = ranges.get(atom.measure, (-inf, inf))
        above = may & atom.above, {**ranges, atom.measure: (atom.threshold, high)}
        below = may & atom.below, {**ranges, atom.measure: (low, atom.threshold - 1)}
        cases += [below, above] if atom.is_floor else [above, below]
    return False


def _weigh(formula: Formula, within: int, ranges: Ranges) -> tuple[int, int, Atom | None]:
    """Where the formula may hold, where it may fail, and an atom that leaves it open somewhere."""
    if isinstance(formula, Atom):
        low, high = ranges.get(formula.measure, (-inf, inf))
        above = within & formula.above if high >= formula.threshold else 0
        below = within & formula.below if low < formula.threshold else 0
        undecided = formula if above & below else None
        return (above, below, undecided) if formula.is_floor else (below, above, undecided)
    every, some, undecided = within, 0, None
    for part in formula.parts:
        may, may_fail, atom = _weigh(part, every, ranges)
        every, some = (may, some | may_fail) if formula.is_all else (may_fail, some | may)
        undecided = undecided or atom
        if not every:
            break
    if not every & some:
        undecided = None
    return (every, some, undecided) if formula.is_all else (some, every, undecided)
