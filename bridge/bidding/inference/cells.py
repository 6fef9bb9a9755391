"""Sets of hands as bit sets over cells. A cell is one pattern of suit lengths with one HCP total.

Every set has two halves in a single int, so that one AND serves both. The *certain* half has every cell that
can be dealt, and allows for any fine adjustment. The *usual* half, in the low bits, leaves out freak hands and
takes fine adjustments as zero; estimates come from it.
"""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from itertools import product
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

Column = NDArray[np.int32]
"""One number for each cell."""

_FREAK_SHAPE = 4e-5
_FREAK_HCP = 27
_LONGEST_ORDINARY_SUIT = 7


@cache
def _holdings(length: int) -> NDArray[np.float64]:
    """How many holdings of this length have each HCP count."""
    ways = np.zeros(11)
    for honours in product((0, 1), repeat=4):
        if sum(honours) <= length:
            ways[sum(held * points for points, held in enumerate(honours, 1))] += comb(9, length - sum(honours))
    return ways


@cache
def _chances(pattern: tuple[int, ...]) -> NDArray[np.float64]:
    """The chance of being dealt these lengths with each HCP total."""
    return reduce(np.convolve, map(_holdings, pattern))[:38] / comb(52, 13)


_shapes = [(*three, 13 - sum(three)) for three in product(range(14), repeat=3) if sum(three) <= 13]
_table = np.array([_chances(tuple(sorted(shape))) for shape in _shapes])
_common = np.flatnonzero(_table.sum(axis=1) > _FREAK_SHAPE)
_certain = np.nonzero(_table)
# The usual half is a full grid of HCP by shapes. A total that a shape cannot have repeats its nearest, with no chance.
_totals = np.array([np.arange(_FREAK_HCP + 1).clip(*_table[shape].nonzero()[0][[0, -1]]) for shape in _common])
_usual = np.tile(_common, _FREAK_HCP + 1), _totals.T.ravel()
_shape_of, _hcp_of = np.concatenate([_usual, _certain], axis=1)

SIZE = len(_hcp_of)
USUAL_SIZE = len(_usual[0])
HCP: Column = _hcp_of.astype(np.int32)
LENGTHS: Column = np.ascontiguousarray(np.array(_shapes, np.int32)[_shape_of].T)
"""A column for each suit, clubs first."""
CHANCE: NDArray[np.float64] = np.concatenate([_table[_common, : _FREAK_HCP + 1].T.ravel(), _table[_certain]])
IS_CERTAIN: Column = (np.arange(SIZE) >= USUAL_SIZE).astype(np.int32)

EVERYTHING = (1 << SIZE) - 1
USUAL = (1 << USUAL_SIZE) - 1
CERTAIN = EVERYTHING ^ USUAL

PLACES = np.zeros((14, 14, 14, 41), np.intp)
"""A certain cell's place, by clubs, diamonds, hearts and HCP; 0 if there is no such cell."""
PLACES[(*LENGTHS[:3, USUAL_SIZE:], HCP[USUAL_SIZE:])] = np.arange(USUAL_SIZE, SIZE)


def place_of(lengths: tuple[int, ...], hcp: int) -> int:
    return _places(lengths)[hcp]


@cache
def _places(lengths: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(PLACES[lengths[:3]].tolist())


def pack(flags: NDArray[np.bool_]) -> int:
    """The set of the cells that are flagged. That of all cells is `EVERYTHING` itself, which is quick to tell."""
    cells = int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
    return EVERYTHING if cells == EVERYTHING else cells


def union(sets: Iterable[int]) -> int:
    """It reads no further than a set that has every cell, as that of the hands which may lack a stopper has."""
    found = 0
    for cells in sets:
        if cells is EVERYTHING:
            return cells
        found = found | cells if found else cells
    return found


def intersection(sets: Iterable[int]) -> int:
    found = EVERYTHING
    for cells in sets:
        if cells is not EVERYTHING:
            found = cells if found is EVERYTHING else found & cells
    return found


def members(cells: int) -> NDArray[np.intp]:
    """The places of a set's cells in the columns."""
    data = np.frombuffer(cells.to_bytes((cells.bit_length() + 7) // 8, "little"), np.uint8)
    return np.unpackbits(data, bitorder="little").view(np.bool_).nonzero()[0]


def as_grid(column: NDArray[Any]) -> NDArray[Any]:
    """The usual half of a column, with a row for each HCP total."""
    return column[:USUAL_SIZE].reshape(-1, len(_common))


ORDINARY = pack(LENGTHS.max(axis=0) <= _LONGEST_ORDINARY_SUIT) & CERTAIN
"""The hands with no eight-card suit."""
_HANDS = np.rint(as_grid(CHANCE) * comb(52, 13))
_ONES = np.ones(_FREAK_HCP + 1)


@lru_cache(4)
def usual_grid(usual: int) -> tuple[slice, NDArray[np.float64], NDArray[np.float64]]:
    """The rows that these usual cells span, how many hands each cell there holds, and how many each shape does.

    Sums of these whole numbers are exact.
    """
    lowest, highest = (usual & -usual).bit_length() - 1, usual.bit_length() - 1
    rows = slice(lowest // len(_common), highest // len(_common) + 1)
    data = np.frombuffer(usual.to_bytes(USUAL_SIZE // 8 + 1, "little"), np.uint8)
    grid = as_grid(np.unpackbits(data, bitorder="little"))[rows].astype(np.float64)
    grid *= _HANDS[rows]
    return rows, grid, _ONES[rows].dot(grid)


def chance(cells: int) -> float:
    """How often a hand in the set's certain half is dealt."""
    return float(CHANCE[members(cells & CERTAIN)].sum())


def weight(cells: int) -> float:
    """The same, and quicker, for the usual half."""
    return float(usual_grid(cells & USUAL)[2].sum()) / comb(52, 13) if cells & USUAL else 0.0


def is_possible(cells: int) -> bool:
    return cells > USUAL
