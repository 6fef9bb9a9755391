"""Draws thirteen cards from a pool, evenly among the hands that have an allowed shape and HCP total."""

from __future__ import annotations

import random
from functools import cache, lru_cache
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


def _combined(one: Counts, other: Counts) -> Counts:
    """The counts by HCP (the first axis) of two holdings together."""
    size = len(other)
    found = np.zeros((len(one) + size - 1, *np.broadcast_shapes(one.shape[1:], other.shape[1:])))
    for points, ways in enumerate(one):
        found[points : points + size] += ways * other
    return found


@lru_cache(256)
def _pair(first: tuple[int, int], second: tuple[int, int]) -> Counts:
    return _combined(_ways(*first).T[:, :, None], _ways(*second).T[:, None, :])


@lru_cache(4)
def _tables(stocks: tuple[tuple[int, int], ...]) -> tuple[Counts, Counts, Counts]:
    """For each shape, the counts by HCP in the minors, in the majors and in the whole hand."""
    minors = _pair(*stocks[:2])[:, SHAPES[:, 0], SHAPES[:, 1]]
    majors = _pair(*stocks[2:])[:, SHAPES[:, 2], SHAPES[:, 3]]
    return minors.T, majors.T, _combined(minors, majors).T


class Urn:
    """The hands in a grid that can be made of a pool's cards."""

    def __init__(self, pool: Hand, grid: Grid) -> None:
        holdings = [pool.holding(suit) for suit in SUITS]
        self._spots = [[1 << bit for bit in range(_SPOTS) if holding >> bit & 1] for holding in holdings]
        self._stocks = tuple((held >> _SPOTS, len(low)) for held, low in zip(holdings, self._spots, strict=True))
        self._minors, self._majors, whole = _tables(self._stocks)
        self._running = (whole * grid).cumsum()
        self.size = float(self._running[-1])
        """How many such hands there are."""

    def draw(self, rng: random.Random) -> Hand:
        shape, total = divmod(int(self._running.searchsorted(rng.random() * self.size, "right")), len(TOTALS))
        lengths = SHAPES[shape].tolist()
        ways = [_ways(*stock)[length] for stock, length in zip(self._stocks, lengths, strict=True)]
        minors, majors = _shared(total, self._minors[shape], self._majors[shape], rng)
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
