"""What the table knows about one hand."""

from __future__ import annotations

from bisect import bisect, bisect_left
from functools import lru_cache
from itertools import accumulate
from typing import Any, TypeVar

import numpy as np

from bridge.bidding.inference import cells
from bridge.bidding.inference.evaluator import value
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.measures import extent, limits
from bridge.bidding.language.expr import Expr

T = TypeVar("T")
Honours = frozenset[tuple[Expr, frozenset[int]]]
"""The values still possible for measures that lengths and HCP leave open."""

TAIL = 0.15
"""The share of hands below an estimate's `low`, and above its `high`."""


_NUMBERS: dict[Any, Any] = {}
"""One tuple for equal numbers. Tens of thousands of copies would keep the garbage collector busy."""


class _Readings(dict[Expr, T]):
    """Numbers about each measure, worked out when first asked for."""

    __slots__ = ("cells", "honours")

    def __init__(self, chosen: int, honours: dict[Expr, list[int]]) -> None:
        self.cells, self.honours = chosen, honours


class _Bounds(_Readings[tuple[int, int]]):
    """The guaranteed least and most."""

    __slots__ = ("wider",)

    def __init__(self, chosen: int, honours: dict[Expr, list[int]]) -> None:
        self.cells, self.honours = chosen, honours
        self.wider: _Bounds | None = None
        """Those of a larger set, as before the last call. A call leaves most of them where they were."""

    def __missing__(self, measure: Expr) -> tuple[int, int]:
        floor, up_to, ceiling, down_to = _ladders(measure)
        least, most = floor, ceiling
        if (wider := self.wider) and measure in wider and measure not in wider.honours:
            least, most = wider[measure]
        certain = self.cells >> cells.USUAL_SIZE
        least = floor + _first_met(up_to, certain, least - floor)
        if least < most:
            most = ceiling - _first_met(down_to, certain, ceiling - most)
        if counts := self.honours.get(measure):
            counts = [count for count in counts if least <= count <= most] or [min(max(least, counts[0]), counts[-1])]
            least, most = counts[0], counts[-1]
        found = least, most
        return self.setdefault(measure, _NUMBERS.setdefault(found, found))


def _first_met(ladder: list[int], chosen: int, start: int) -> int:
    """The first of these growing sets that has a chosen cell. None before `start` has."""
    if start == len(ladder) or ladder[start] & chosen:
        return start
    return bisect(ladder, 0, start + 1, key=chosen.__and__)


@lru_cache(256)
def _ladders(measure: Expr) -> tuple[int, list[int], int, list[int]]:
    """The certain cells in which a measure may be at most each value from its least; and the same from the top."""
    (least, most), (low, high) = extent(measure), (end[cells.USUAL_SIZE :] for end in limits(measure))
    steps = range(most - least)
    return least, [cells.pack(low <= least + s) for s in steps], most, [cells.pack(high >= most - s) for s in steps]


class _Estimates(_Readings[tuple[int, int, int]]):
    """The low, the average and the high, weighing hands by how often they are dealt."""

    __slots__ = ()

    def __missing__(self, measure: Expr) -> tuple[int, int, int]:
        least, running = _spread(self.cells, measure)
        whole = running[-1]
        low, high = least + bisect_left(running, whole * TAIL), least + bisect_left(running, whole * (1 - TAIL))
        mean = least + round(len(running) - sum(running) / whole)
        if measure in self.honours:
            floor, ceiling = self.honours[measure][0], self.honours[measure][-1]
            low, mean, high = (max(floor, min(ceiling, each)) for each in (low, mean, high))
        found = low, mean, high
        return self.setdefault(measure, _NUMBERS.setdefault(found, found))


def _spread(chosen: int, measure: Expr) -> tuple[int, list[float]]:
    """The measure's least value, and how many hands there are up to each value from there."""
    if usual := chosen & cells.USUAL:
        (least, kinds, values), (rows, grid, by_shape) = _kinds(measure), cells.usual_grid(usual)
        if kinds is None:
            counts = np.bincount(values, by_shape)
        else:
            counts = np.bincount(values[rows].ravel(), grid.dot(kinds).ravel())
    else:
        least, places = extent(measure)[0], cells.members(chosen)
        counts = np.bincount(limits(measure)[0][places] - least, cells.CHANCE[places])
    return least, list(accumulate(counts.tolist()))


@lru_cache(128)
def _kinds(measure: Expr) -> tuple[int, np.ndarray | None, np.ndarray]:
    """Shapes that have the same values share a kind, so their columns of the grid can be added up first."""
    least = extent(measure)[0]
    grid = (cells.as_grid(limits(measure)[0]) - least).astype(np.intp)
    if (grid == grid[0]).all():
        return least, None, grid[0].copy()
    beyond_hcp = grid - cells.as_grid(cells.HCP)
    if (beyond_hcp == beyond_hcp[0]).all():  # So that totals which a shape cannot have do not make more kinds.
        grid = beyond_hcp + np.arange(len(grid))[:, None]
    values, kind = np.unique(grid, axis=1, return_inverse=True)
    return least, np.eye(values.shape[1])[kind.ravel()], np.ascontiguousarray(values)


@lru_cache(1024)
def _in_order(honours: Honours) -> dict[Expr, list[int]]:
    return {measure: sorted(counts) for measure, counts in honours}


class Knowledge:
    """The hands that a player may hold: a set of cells, and ranges for measures that depend on honours."""

    __slots__ = ("bounds", "cells", "estimates", "honours")

    def __init__(self, chosen: int, honours: Honours) -> None:
        self.cells, self.honours = chosen, honours
        ranges = _in_order(honours)
        self.bounds, self.estimates = _Bounds(chosen, ranges), _Estimates(chosen, ranges)

    def updated(self, chosen: int, honours: Honours) -> Knowledge:
        """The knowledge after a call that leaves some of these cells.

        It is this very one if the call tells nothing, whatever a cache has dropped.
        """
        if chosen == self.cells:
            return self if honours == self.honours else knowledge_of(chosen, honours)
        narrower = knowledge_of(chosen, honours)
        narrower.bounds.wider = self.bounds
        return narrower

    def counts(self, measure: Expr) -> list[int]:
        """The values that the measure may have, in order: after an answer of "1 or 4", just those."""
        least, most = self.bounds[measure]
        promised = self.bounds.honours.get(measure, ())
        return [count for count in promised if least <= count <= most] or list(range(least, most + 1))

    def central(self, measure: Expr, share: float) -> tuple[int, int]:
        """The range that holds this share of the hands, with equal tails left out."""
        least, running = _spread_of(self, measure)
        tail = running[-1] * (1 - share) / 2
        return least + bisect_left(running, tail), least + bisect_left(running, running[-1] - tail)

    def allows(self, hand: Features) -> bool:
        if not self.cells >> cells.place_of(hand.lengths, hand.hcp) & 1:
            return False
        return all(value(measure, hand) in counts for measure, counts in self.honours)


@lru_cache(4096)
def _spread_of(known: Knowledge, measure: Expr) -> tuple[int, list[float]]:
    return _spread(known.cells, measure)


@lru_cache(8192)
def knowledge_of(chosen: int, honours: Honours = frozenset()) -> Knowledge:
    """Equal knowledge is shared, so that what was worked out about it is reused."""
    return Knowledge(chosen, honours)


UNKNOWN = knowledge_of(cells.EVERYTHING)
