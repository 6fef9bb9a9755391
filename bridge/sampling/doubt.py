"""Players stray from a system, but more often by a point than by three, or by a card."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bridge.bidding import cells
from bridge.model.masks import Numbers
from bridge.sampling.constraints import Constraint
from bridge.sampling.dealing import GRID, SHAPES

_LEAST = 0.015
"""Hands with lower odds are left out."""


class Doubt(NamedTuple):
    """The odds of a hand that misses at all, against one that fits; and again for each point and card it is out."""

    miss: float
    point: float
    card: float

    def of(self, constraint: Constraint) -> Constraint:
        """Only shape and HCP are believed."""
        return _doubted(constraint.cells & cells.CERTAIN, self)


class Stretch(NamedTuple):
    """A player who may also hold the hands of these cells, each at these odds against one that fits."""

    hands: int
    odds: float

    def of(self, constraint: Constraint) -> Constraint:
        """Only shape and HCP are believed."""
        odds = np.where(constraint.flags, 1, Constraint(self.hands).flags * self.odds)
        return Constraint(constraint.cells | self.hands, odds=odds)


@lru_cache(32)
def _doubted(shown: int, doubt: Doubt) -> Constraint:
    fits = Constraint(shown).flags[GRID]
    table = layer = fits * np.float32(doubt.miss)
    while (layer := layer[_neighbours()].max(axis=1) * doubt.card).max() >= _LEAST:
        table = np.maximum(table, layer)
    for along in (table.T, table.T[::-1]):
        for lower, higher in pairwise(along):
            np.maximum(higher, lower * doubt.point, out=higher)
    odds = np.zeros(cells.SIZE)
    odds[GRID] = np.maximum(table, fits) * (GRID > 0)
    return Constraint(cells.pack(odds >= _LEAST), odds=odds)


@cache
def _neighbours() -> Numbers:
    """For each shape, those that moving a card to another suit makes of it, and itself; repeated to fill the row."""
    is_near = abs(SHAPES[:, :, None] - SHAPES[:, None, :]).sum(axis=0) <= 2
    return np.array([np.resize(row.nonzero()[0], 13) for row in is_near])
