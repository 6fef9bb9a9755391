"""Draws thirteen cards from a pool, evenly among the hands that have an allowed shape and HCP total."""

from __future__ import annotations

import random
from functools import cache, lru_cache, reduce
from itertools import combinations, product
from math import comb

import numpy as np
from numpy.typing import NDArray

from bridge.bidding import cells
from bridge.model import SUITS, Hand

Grid = NDArray[np.bool_]
"""A flag for each of `SHAPES` with each HCP total."""
Counts = NDArray[np.float64]

SHAPES = np.array([(*three, 13 - sum(three)) for three in product(range(14), repeat=3) if sum(three) <= 13])
TOTALS = np.arange(41)
_SPOTS = 9
_SHAPE_NUMBERS = np.zeros((14, 14, 14), np.intp)
_SHAPE_NUMBERS[tuple(SHAPES.T[:3])] = range(len(SHAPES))
_INVERSE = np.fft.irfft(np.eye(len(TOTALS) + 1).view(np.complex128), len(TOTALS))
"""The inverse Fourier transform as a matrix, which is the quicker at this size."""


def grid_of(chosen: int) -> Grid:
    """A set of the engine's cells as a grid."""
    places = cells.members(chosen & cells.CERTAIN)
    grid = np.zeros((len(SHAPES), len(TOTALS)), np.bool_)
    grid[_SHAPE_NUMBERS[tuple(cells.LENGTHS[:3, places])], cells.HCP[places]] = True
    return grid


def leaving(grid: Grid, pool: Hand) -> Grid:
    """The hands that leave one of the grid's behind, when taken from a pool of 26 cards."""
    lengths, points = [pool.length(suit) for suit in SUITS] - SHAPES, pool.hcp - TOTALS
    rows = _SHAPE_NUMBERS[tuple(lengths.clip(0, 13).T[:3])]
    found: Grid = grid[rows][:, points.clip(0)] & (lengths >= 0).all(axis=1)[:, None] & (points >= 0)
    return found


@cache
def _honour_sets(honours: int) -> dict[int, list[tuple[int, int]]]:
    """By their points, the subsets of a suit's jack to ace (four bits), each with its size."""
    held = [bit for bit in range(4) if honours >> bit & 1]
    found: dict[int, list[tuple[int, int]]] = {}
    for size in range(len(held) + 1):
        for bits in combinations(held, size):
            found.setdefault(sum(bits) + size, []).append((sum(1 << bit for bit in bits), size))
    return found


@cache
def _ways(honours: int, spots: int) -> Counts:
    """How many holdings of each length and HCP count can be made of these cards."""
    ways = np.zeros((14, 11))
    for points, subsets in _honour_sets(honours).items():
        for (_, size), low in product(subsets, range(spots + 1)):
            ways[size + low, points] += comb(spots, low)
    return ways


@cache
def _spectrum(honours: int, spots: int) -> NDArray[np.complex128]:
    return np.fft.rfft(_ways(honours, spots), len(TOTALS))


@lru_cache(4)
def _table(stocks: tuple[tuple[int, int], ...]) -> Counts:
    """How many hands have each shape and HCP total: the four suits' counts convolved, and exact once rounded."""
    spectra = reduce(np.multiply, (_spectrum(*stock)[SHAPES[:, suit]] for suit, stock in enumerate(stocks)))
    found: Counts = np.rint(spectra.view(np.float64) @ _INVERSE)
    return found


class Urn:
    """The hands in a grid that can be made of a pool's cards."""

    def __init__(self, pool: Hand, grid: Grid) -> None:
        holdings = [pool.holding(suit) for suit in SUITS]
        self._spots = [[1 << bit for bit in range(_SPOTS) if holding >> bit & 1] for holding in holdings]
        self._stocks = tuple((held >> _SPOTS, len(low)) for held, low in zip(holdings, self._spots, strict=True))
        counts = _table(self._stocks).ravel()
        self._cells = np.flatnonzero(grid.ravel() & (counts > 0))
        self._running = counts[self._cells].cumsum()
        self.size = float(self._running[-1]) if self._cells.size else 0.0
        """How many such hands there are."""

    def draw(self, rng: random.Random) -> Hand:
        cell = self._cells[self._running.searchsorted(rng.random() * self.size, "right")]
        shape, total = divmod(int(cell), len(TOTALS))
        lengths = SHAPES[shape].tolist()
        ways = [_ways(*stock)[length] for stock, length in zip(self._stocks, lengths, strict=True)]
        minors, majors = _shared(total, np.convolve(ways[0], ways[1]), np.convolve(ways[2], ways[3]), rng)
        points = (*_shared(minors, ways[0], ways[1], rng), *_shared(majors, ways[2], ways[3], rng))
        return Hand(sum(self._holding(suit, lengths[suit], points[suit], rng) << 13 * suit for suit in range(4)))

    def _holding(self, suit: int, length: int, points: int, rng: random.Random) -> int:
        honours, spots = self._stocks[suit]
        subsets = [subset for subset in _honour_sets(honours)[points] if subset[1] <= length]
        bits, size = rng.choices(subsets, [comb(spots, length - size) for _, size in subsets])[0]
        return bits << _SPOTS | sum(rng.sample(self._spots[suit], length - size))


def _shared(total: int, one: Counts, other: Counts, rng: random.Random) -> tuple[int, int]:
    """Part some HCP between two holdings, in proportion to the ways of making each."""
    firsts, seconds = one.tolist(), other.tolist()
    choices = range(max(0, total - len(seconds) + 1), min(total + 1, len(firsts)))
    first = rng.choices(choices, [firsts[points] * seconds[total - points] for points in choices])[0]
    return first, total - first
