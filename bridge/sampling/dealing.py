"""Candidate deals: every hand has an allowed shape, the hardest has allowed HCP too, and all such deals are as likely.

With the four shapes fixed, the number of deals is in proportion to the product, over hands and suits, of one over the
factorial of the cards still to be dealt there. So each shape is drawn by its own factor times all the ways that it
leaves to the later hands.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import product
from math import comb, factorial

import numpy as np
from numpy.typing import NDArray

from bridge.bidding import cells
from bridge.model import Hand
from bridge.model.hands import WHOLE_DECK
from bridge.model.masks import BITS, LENGTH, POINTS, SHIFTS, Flags, Numbers, holdings
from bridge.sampling.products import matrix_product

Weights = NDArray[np.float64]

_HONOURS = sum(0x1E00 << 13 * suit for suit in range(4))
SHAPES = np.array([(*three, 13 - sum(three)) for three in product(range(14), repeat=3) if sum(three) <= 13]).T
GRID = cells.PLACES[tuple(SHAPES[:3])]
"""The place of each shape's cell with each HCP total."""
_CHANCES = cells.CHANCE[GRID] * (GRID > 0)
_DIGITS = np.array([32 * 32, 32, 1, 0])
"""These turn lengths into a code, and codes add up as the lengths do."""
_FACTORS = np.array([1 / factorial(cards) for cards in range(14)] + [0] * 13)
_CHOICES = np.array([[comb(cards, taken) for taken in range(14)] + [0] * 17 for cards in range(14)])
"""Both are zero for a negative number of cards."""
_PATTERNS, _FIRST_PATTERN = np.argsort(LENGTH, kind="stable"), _CHOICES[13].cumsum() - _CHOICES[13]
_LOW = BITS[:128, :7]
_PICKED = ((np.arange(128)[:, None, None] >> _LOW.cumsum(axis=1) - _LOW & _LOW) @ 2 ** np.arange(7)).T.ravel()
"""By seven cards, then seven bits: the cards that those bits pick, the lowest bit for the lowest card held."""


class Dealer:
    """Takes each seat's allowed cells, as flags, and its known cards."""

    def __init__(self, flags: Sequence[Flags], known: Sequence[int]) -> None:
        self.pool, self._known = WHOLE_DECK - sum(known), np.array(known)[:, None]
        lengths, grids = LENGTH[holdings(self.pool)], [each[GRID] for each in flags]
        missing = [SHAPES - LENGTH[holdings(cards)] for cards in known]
        live = [((m >= 0) & (m <= lengths)).all(axis=0) & g.any(axis=1) for m, g in zip(missing, grids, strict=True)]
        self.hidden = [seat for seat in range(4) if known[seat].bit_count() < 13]
        self.hidden.sort(key=lambda seat: _CHANCES[grids[seat]].sum() / (_CHANCES[live[seat]].sum() or 1))
        order = self.hidden + [seat for seat in range(4) if seat not in self.hidden]
        self._missing = [missing[seat][:, live[seat]] for seat in order]
        self._codes = [_DIGITS @ each for each in self._missing]
        self._factors = [_FACTORS[each].prod(axis=0) for each in self._missing]
        pairs = np.add.outer(*self._codes[2:]).ravel(), np.outer(*self._factors[2:]).ravel()
        self._later = {1: np.bincount(*pairs, 2**16), 2: np.bincount(self._codes[3], self._factors[3], 2**16)}

        # The hardest hand is a shape, a number of honours in each suit, a set of such honours, and spot cards.
        first, rest = order[0], lengths - self._missing[0]
        self._sets, starts, sizes, self._honours = _honour_sets(self.pool & _HONOURS)
        allowed = grids[first][live[first], Hand(known[first]).hcp :][:, : sizes.shape[1]]
        totals = allowed.any(axis=0).nonzero()[0]
        self._allowed, self._starts, self._sizes = (each.take(totals, 1) for each in (allowed, starts, sizes))
        if len(self.hidden) == 2:
            places = cells.PLACES[tuple((rest + LENGTH[holdings(known[order[1]])])[:3])]
            self._allowed &= flags[order[1]][places[:, Hand(self.pool | known[order[1]]).hcp - totals]]
        self._left = _DIGITS @ rest
        later = (self._odds(1, self._left).sum(axis=1) / _FACTORS[rest].prod(axis=0))[:, None]
        counts = matrix_product(self._allowed * (later > 0), self._sizes.T.astype(float))
        for spots, cards, honours in zip(holdings(self.pool & ~_HONOURS), self._missing[0], self._honours, strict=True):
            counts *= _CHOICES[LENGTH[spots], cards[:, None] - np.arange(5)].take(honours, 1)
        self._running = (counts * later).cumsum()
        self.count = int(counts.sum())
        """The hands that the hardest seat may hold. With at most two seats hidden, that is the number of candidates."""
        self.deals = float(self._running[-1]) if self.count else 0.0
        """How many candidate deals there are."""

    def random(self, count: int, rng: np.random.Generator) -> Numbers:
        deals = self._known.repeat(count, axis=1)
        drawn = self._running.searchsorted(np.sort(rng.random(count)) * self._running[-1], "right")
        pairs, rows = np.unique(drawn, return_inverse=True)
        shape, kind = np.divmod(pairs, len(self._sizes))
        points, shape, kind = _drawn(self._allowed[shape] * self._sizes[kind], rows, rng), shape[rows], kind[rows]
        spots = _some_of(self.pool & ~_HONOURS, self._missing[0].take(shape, 1) - self._honours.take(kind, 1), rng)
        honours = self._sets[self._starts[kind, points] + rng.integers(self._sizes[kind, points])]
        deals[self.hidden[:1]] |= honours | spots
        left = self._left[shape]
        for place, seat in enumerate(self.hidden[1:-1], 1):
            codes, rows = np.unique(left, return_inverse=True)
            shape = _drawn(self._odds(place, codes), rows, rng)
            deals[seat] |= _some_of(WHOLE_DECK - deals.sum(axis=0), self._missing[place].take(shape, 1), rng)
            left = left - self._codes[place][shape]
        deals[self.hidden[-1:]] |= WHOLE_DECK - deals.sum(axis=0)
        return deals.take(rng.permutation(count), 1).T

    def _odds(self, place: int, left: Numbers) -> Weights:
        """For each code of the lengths left, how often the hand at this place in the order has each of its shapes."""
        return np.asarray(self._factors[place] * self._later[place].take(left[:, None] - self._codes[place]))


@lru_cache(16)
def _honour_sets(honours: int) -> tuple[Numbers, ...]:
    """The subsets by kind (the cards in each suit) and HCP; where each lot starts and its size; and the kinds."""
    sets = reduce(lambda some, card: np.append(some, some | 1 << card.index), Hand(honours), np.zeros(1, np.int64))
    sides = *(LENGTH[holdings(honours)].ravel() + 1), Hand(honours).hcp + 1
    lots = np.ravel_multi_index((*LENGTH[holdings(sets)], POINTS[holdings(sets)].sum(axis=0)), sides)
    sizes = np.bincount(lots).reshape(-1, sides[4])
    starts = sizes.cumsum().reshape(sizes.shape) - sizes
    return sets[lots.astype(np.int16).argsort(kind="stable")], starts, sizes, np.indices(sides[:4]).reshape(4, -1)


def _drawn(odds: Weights | Numbers, rows: Numbers, rng: np.random.Generator) -> Numbers:
    """A column for each of these rows of the odds."""
    marks = np.append(0, (odds / odds.sum(axis=1, keepdims=True)).cumsum())
    drawn = marks[rows * odds.shape[1]] + rng.uniform(0, 1 - 1e-9, len(rows))  # Rounding cannot reach the next row.
    return np.asarray((marks.searchsorted(drawn, "right") - 1) % odds.shape[1])


def _some_of(masks: Numbers | int, lengths: Numbers, rng: np.random.Generator) -> Numbers:
    """So many random cards of each suit. The first patterns with that many bits are those that fit the cards held."""
    held = holdings(masks)
    ways = _CHOICES.take(LENGTH.take(held) * _CHOICES.shape[1] + lengths)
    pattern = _PATTERNS.take(_FIRST_PATTERN.take(lengths) + (rng.random(lengths.shape) * ways).astype(np.intp))
    low, high = held & 127, held >> 7
    taken = _PICKED.take(low << 7 | pattern & 127) | _PICKED.take(high << 7 | pattern >> LENGTH.take(low)) << 7
    return np.asarray((taken << SHIFTS).sum(axis=0))
