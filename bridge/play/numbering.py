"""Every hand that can be dealt from some cards with a wanted shape and strength, numbered from zero.

Numbering makes one routine serve both needs: numbers drawn at random are an exactly fair sample, however rare the
hands are, and counting through them is an enumeration.
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

SUIT = 0x1FFF
TOTALS = 41
"""A hand's HCP is below this."""
_SUIT_TOTALS = 11

_bits = np.arange(SUIT + 1)[:, None] >> np.arange(13) & 1
LENGTH: Numbers = _bits.sum(axis=1)
"""Indexed by a suit's 13 bits."""
POINTS: Numbers = _bits[:, 9:] @ np.arange(1, 5)


def holdings(masks: Numbers | int) -> Numbers:
    """The four suits of each hand, along a new last axis, clubs first."""
    return np.asarray(masks, np.int64)[..., None] >> np.arange(0, 52, 13) & SUIT


@lru_cache(256)
def _subsets(cards: int) -> tuple[Numbers, Numbers, Numbers]:
    """A suit's subsets in order of length and HCP; and by [length, HCP], how many there are and where they start."""
    every = np.arange(cards + 1)
    subsets = every[every & ~cards == 0]
    kinds = LENGTH[subsets] * _SUIT_TOTALS + POINTS[subsets]
    counts = np.bincount(kinds, minlength=14 * _SUIT_TOTALS)
    return subsets[np.argsort(kinds, kind="stable")], counts.reshape(14, -1), (counts.cumsum() - counts).reshape(14, -1)


class Numbering:
    """`wanted` takes rows of suit lengths, and flags for each the HCP totals that are allowed."""

    def __init__(self, pool: int, size: int, wanted: Callable[[Numbers], Flags]) -> None:
        suits = holdings(pool)
        self._suits = [_subsets(int(cards)) for cards in suits]
        shapes = np.indices(tuple(LENGTH[suits[:3]] + 1)).reshape(3, -1).T
        shapes = np.column_stack([shapes, size - shapes.sum(axis=1)])
        shapes = shapes[(shapes[:, 3] >= 0) & (shapes[:, 3] <= LENGTH[suits[3]])]
        allowed = wanted(shapes)
        live = allowed.any(axis=1)
        self._shapes = shapes[live]

        # _ways[suit][shape, total]: the ways to hold this suit and the later ones with that HCP total.
        self._ways = np.zeros((5, len(self._shapes), TOTALS), np.int64)
        self._ways[4, :, 0] = 1
        for suit in (3, 2, 1, 0):
            counts = self._suits[suit][1][self._shapes[:, suit]]
            for points in counts.any(axis=0).nonzero()[0]:
                self._ways[suit, :, points:] += counts[:, points, None] * self._ways[suit + 1, :, : TOTALS - points]
        self._starts = np.concatenate([[0], (self._ways[0] * allowed[live]).cumsum()])
        self.count = int(self._starts[-1])

    def hands(self, numbers: Numbers) -> Numbers:
        """The masks of the hands with these numbers."""
        cell = np.searchsorted(self._starts, numbers, side="right") - 1
        rest, (shape, total) = numbers - self._starts[cell], np.divmod(cell, TOTALS)
        masks, rows = np.zeros(len(numbers), np.int64), np.arange(len(numbers))
        for suit, (subsets, counts, starts) in enumerate(self._suits):
            length = self._shapes[shape, suit]
            later = total[:, None] - np.arange(_SUIT_TOTALS)
            ways = counts[length] * self._ways[suit + 1][shape[:, None], later] * (later >= 0)
            ends = ways.cumsum(axis=1)
            points = (ends <= rest[:, None]).sum(axis=1)
            rest, which = np.divmod(rest - (ends - ways)[rows, points], counts[length, points])
            masks |= subsets[starts[length, points] + which] << 13 * suit
            total = total - points
        return masks
