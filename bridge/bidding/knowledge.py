"""What the table knows about one hand, and about the calls of the player who holds it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import TypeVar

import attrs
import numpy as np

from bridge.bidding import cells
from bridge.bidding.conditions import cut, extent, limits
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import Features
from bridge.model import Call, Strain

T = TypeVar("T")
Honours = frozenset[tuple[Expr, int, int]]

TAIL = 0.15
"""The share of hands below an estimate's `low`, and above its `high`."""


class _OnDemand(dict[Expr, T]):
    __slots__ = ("work_out",)

    def __init__(self, work_out: Callable[[Expr], T]) -> None:
        self.work_out = work_out

    def __missing__(self, measure: Expr) -> T:
        found = self[measure] = self.work_out(measure)
        return found


@attrs.frozen(eq=False)
class _Hands:
    """The arithmetic behind `Knowledge`."""

    cells: int
    honours: dict[Expr, tuple[int, int]]

    def bounds(self, measure: Expr) -> tuple[int, int]:
        certain = self.cells & cells.CERTAIN
        least, most = self.honours.get(measure) or extent(measure)
        below = most
        while least < below:
            middle = (least + below + 1) // 2
            least, below = (least, middle - 1) if certain & cut(measure, middle)[1] else (middle, below)
        above = least
        while above < most:
            middle = (above + most + 1) // 2
            above, most = (middle, most) if certain & cut(measure, middle)[0] else (above, middle - 1)
        return least, most

    def spread(self, measure: Expr) -> tuple[int, list[float]]:
        """The measure's least value, and the running total of the chances from there up."""
        places, chances = _weighed(self.cells & cells.USUAL or self.cells)
        least, column = _from_zero(measure)
        return least, list(accumulate(np.bincount(column.take(places), chances).tolist()))

    def estimates(self, measure: Expr) -> tuple[int, int, int]:
        least, running = self.spread(measure)
        whole = running[-1]
        mean = least + round(len(running) - sum(running) / whole)
        found = least + bisect_left(running, whole * TAIL), mean, least + bisect_left(running, whole * (1 - TAIL))
        if measure in self.honours:
            floor, ceiling = self.honours[measure]
            low, mean, high = (max(floor, min(ceiling, each)) for each in found)
            return low, mean, high
        return found


@lru_cache(16)
def _weighed(chosen: int) -> tuple[np.ndarray, np.ndarray]:
    places = cells.members(chosen)
    return places, cells.CHANCE.take(places)


@lru_cache(128)
def _from_zero(measure: Expr) -> tuple[int, np.ndarray]:
    least = extent(measure)[0]
    return least, (limits(measure)[0] - least).astype(np.intp)


class Knowledge:
    """The hands that a player may hold: a set of cells, and ranges for measures that depend on honours."""

    __slots__ = ("_hands", "bounds", "cells", "estimates", "honours", "summary")

    def __init__(self, chosen: int, honours: Honours) -> None:
        self.cells, self.honours = chosen, honours
        self._hands = _Hands(chosen, {measure: (low, high) for measure, low, high in honours})
        self.bounds = _OnDemand(self._hands.bounds)
        """Each measure's guaranteed least and most."""
        self.estimates = _OnDemand(self._hands.estimates)
        """Each measure's low, average and high, weighing hands by how often they are dealt."""
        self.summary: dict[Expr, tuple[dict[str, tuple[int, int]], dict[str, tuple[int, int]]]] = {}

    def central(self, measure: Expr, share: float) -> tuple[int, int]:
        """The range that holds this share of the hands, with equal tails left out."""
        least, running = self._hands.spread(measure)
        tail = running[-1] * (1 - share) / 2
        return least + bisect_left(running, tail), least + bisect_left(running, running[-1] - tail)

    def allows(self, hand: Features) -> bool:
        if not self.cells >> cells.place_of(hand.lengths, hand.hcp) & 1:
            return False
        return all(low <= measure.value(hand, None) <= high for measure, low, high in self.honours)


@lru_cache(4096)
def knowledge_of(chosen: int, honours: Honours = frozenset()) -> Knowledge:
    """Equal knowledge is shared, so that what was worked out about it is reused."""
    return Knowledge(chosen, honours)


@attrs.frozen
class Meaning:
    """What a call says besides describing the hand."""

    forcing: str = ""
    """`round`, `game` or nothing."""
    alert: str = ""
    means: frozenset[str] = frozenset()
    agrees: Strain | None = None


@attrs.define(eq=False)
class Player:
    """One player's calls so far, as conditions ask about them. Never changed once made."""

    call: Call | None = None
    meaning: Meaning = Meaning()
    forcing: bool = False
    jumped: bool = False
    off_system: bool = False
    just_bid: Strain | None = None
    strains: tuple[Strain, ...] = ()
    """The strains of the natural bids, in order."""
    turns: int = 0
    actions: int = 0
    opened: bool = False
    passed_hand: bool = False
    game_forcing: bool = False
    meant: frozenset[str] = frozenset()
    claims: tuple[int, ...] = ()
    """What each call promised, oldest first and without its denials: the fallback after a contradiction."""
