"""Layouts of the hidden cards that respect show-outs and fit the auction."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import chain, islice

import attrs
import numpy as np
from numpy.typing import NDArray

from bridge.bidding import cells
from bridge.model import BridgeError, Hand, Seat
from bridge.play.numbering import LENGTH, POINTS, TOTALS, Flags, Numbering, Numbers, holdings
from bridge.play.state import PlayState

Layout = list[int]
"""The four masks of the cards still held, North first."""
Weights = NDArray[np.float64]
Weigher = Callable[[Numbers], Weights]

_SLACKS = ((0, 0), (2, 0), (5, 0), (5, 1), (TOTALS, 1), (TOTALS, 13))
"""How far a hand may stray from what it showed, in HCP and in cards, at each step of relaxing."""
_CANDIDATES = 3000
"""How many layouts are drawn at a time, to be weighed or tested."""
_TRIALS = 400
"""A hand is not held to the rules themselves if they pass none of this many."""
_MOST_TESTED = 8000
_MOST_ROUNDS = 150
"""The supply ends after this many layouts, or this many draws of candidates, however few of them were kept."""
_DEALS = 40
"""With three hidden hands, how many times `_CANDIDATES` are dealt before the auction is relaxed."""


def _spread(table: Flags, axis: int) -> Flags:
    """The table with each flag also raised one step either way along an axis."""
    along = np.moveaxis(table, axis, 0)
    wider = along.copy()
    wider[1:] |= along[:-1]
    wider[:-1] |= along[1:]
    return np.moveaxis(wider, 0, axis)


@lru_cache(64)
def _table(shown: int, step: int) -> Flags:
    """The hands allowed, by [clubs, diamonds, hearts, HCP]."""
    table = np.zeros((14, 14, 14, TOTALS), np.bool_)
    places = cells.members(shown & cells.CERTAIN)
    table[(*cells.LENGTHS[:3, places], cells.HCP[places])] = True
    points, cards = _SLACKS[step]
    for axis in [3] * points + [0, 1, 2] * cards:
        table = _spread(table, axis)
    return table


@attrs.define
class _Hidden:
    """One hidden hand, and how closely it is held to its calls."""

    seat: Seat
    played: int
    voids: list[int]
    shown: int
    checks: list[Callable[[Hand], bool]]
    step: int = 0

    @property
    def size(self) -> int:
        return 13 - self.played.bit_count()

    def allows(self, shapes: Numbers, totals: Numbers) -> Flags:
        """Whether the hand may still hold each row of suit lengths, with each of that row's HCP totals."""
        gone = holdings(self.played)
        dealt, points = shapes + LENGTH[gone], totals + POINTS[gone].sum()
        shown = _table(self.shown, self.step)[(*dealt.T[:3, :, None], points.clip(0, TOTALS - 1))]
        fits: Flags = shown & ~shapes[:, self.voids].any(axis=1, keepdims=True)
        return fits

    def may_hold(self, masks: Numbers) -> Flags:
        suits = holdings(masks)
        return self.allows(LENGTH[suits], POINTS[suits].sum(axis=1, keepdims=True))[:, 0]

    def would_have_bid(self, layout: Layout) -> bool:
        hand = Hand(layout[self.seat] | self.played)
        return all(check(hand) for check in self.checks)

    def relax(self) -> None:
        self.step, self.checks = min(self.step + 1, len(_SLACKS) - 1), []


def _hidden(state: PlayState, seat: Seat) -> _Hidden:
    checks = state.bidder.checks(state.auction, seat)
    on_system = len(checks) == sum(caller is seat for caller, _ in state.auction.turns())
    shown = state.bidder.shown(state.auction, seat).cells
    return _Hidden(seat, state.played[seat], sorted(state.voids[seat]), shown, checks if on_system else [])


class Sampler:
    """Draws layouts fairly from those that fit. If none fit the auction, it is believed less and less until some do."""

    def __init__(self, state: PlayState, rng: np.random.Generator, weigher: Weigher | None = None) -> None:
        self._state, self._rng, self._weigher = state, rng, weigher
        self._hands = [_hidden(state, seat) for seat in state.hidden]
        if len(self._hands) == 3:
            self._hands.sort(key=lambda hand: cells.chance(hand.shown))
        self._numbering = self._numbered()
        while not self._is_possible():
            self._relax()

    @property
    def is_relaxed(self) -> bool:
        return any(hand.step for hand in self._hands)

    def all_layouts(self, most: int) -> tuple[list[Layout], Weights] | None:
        """Every layout, shuffled, with its weight; or None if there may be more than `most`."""
        if len(self._hands) > 2 or self._numbering.count > most:
            return None
        found = self._layouts(self._rng.permutation(self._numbering.count))
        layouts = list(self._checked(iter(found.tolist()), len(found)))
        return layouts, self._weigher(np.array(layouts)) if self._weigher else np.ones(len(layouts))

    def layouts(self) -> Iterator[Layout]:
        """Independent draws, each layout coming as often as it is likely."""
        return self._checked(islice(self._draws(), _MOST_TESTED), _TRIALS)

    def _draws(self) -> Iterator[Layout]:
        count = 256
        for _ in range(_MOST_ROUNDS):
            found = self._candidates(_CANDIDATES if self._weigher or len(self._hands) > 2 else count)
            if self._weigher and len(found):
                weights = self._weigher(found)
                worth = weights.sum() ** 2 / (weights @ weights)  # How many fair draws the weighted ones equal.
                found = self._rng.choice(found, int(worth / 4) + 1, p=weights / weights.sum())
            yield from found.tolist()
            count = min(2 * count, _CANDIDATES)

    def _checked(self, layouts: Iterator[Layout], trials: int) -> Iterator[Layout]:
        """The layouts in which the system's rules would have made the calls, unless there seem to be none."""
        tried: list[Layout] = []
        for layout in islice(layouts, trials):
            tried.append(layout)
            if self._passes(layout):
                return filter(self._passes, chain([layout], layouts))
        for hand in self._hands:
            if not any(map(hand.would_have_bid, tried)):
                hand.checks = []
        if not any(map(self._passes, tried)):
            for hand in self._hands:
                hand.checks = []
        return filter(self._passes, chain(tried, layouts))

    def _passes(self, layout: Layout) -> bool:
        return all(hand.would_have_bid(layout) for hand in self._hands)

    def _numbered(self) -> Numbering:
        """The first hand's holdings. Of two hidden hands, the other's limits are limits on this one too."""
        first, second = self._hands[:2]
        pool = holdings(self._state.pool)

        def wanted(shapes: Numbers) -> Flags:
            totals = np.arange(TOTALS)
            if len(self._hands) > 2:
                return first.allows(shapes, totals)
            return first.allows(shapes, totals) & second.allows(LENGTH[pool] - shapes, POINTS[pool].sum() - totals)

        return Numbering(self._state.pool, first.size, wanted)

    def _is_possible(self) -> bool:
        if not self._numbering.count or len(self._hands) == 2:
            return self._numbering.count > 0
        found = 0
        return any((found := found + len(self._candidates(_CANDIDATES))) >= _DEALS for _ in range(_DEALS))

    def _relax(self) -> None:
        """Doubt the hands that cannot be as they have shown; if each could be, but not together, doubt them all."""
        if all(hand.step == len(_SLACKS) - 1 for hand in self._hands):
            raise BridgeError("the hidden cards cannot be dealt so as to agree with the play")
        suspects = [
            hand
            for hand in self._hands
            if hand.step < len(_SLACKS) - 1
            and not Numbering(self._state.pool, hand.size, partial(hand.allows, totals=np.arange(TOTALS))).count
        ]
        for hand in suspects or self._hands:
            hand.relax()
        self._numbering = self._numbered()

    def _candidates(self, count: int) -> Numbers:
        return self._layouts(self._rng.integers(self._numbering.count, size=count))

    def _layouts(self, numbers: Numbers) -> Numbers:
        """The first hand by its numbers. Two more hands are dealt at random, and kept if they fit."""
        layouts = np.zeros((len(numbers), 4), np.int64)
        for seat, mask in self._state.masks.items():
            layouts[:, seat] = mask
        first, *others = self._hands
        layouts[:, first.seat] = self._numbering.hands(numbers)
        rest = layouts[:, others[0].seat] = self._state.pool ^ layouts[:, first.seat]
        if len(others) == 1:
            return layouts
        second, third = others
        dealt, places = np.zeros_like(rest), np.full(len(rest), third.size)
        for left in range(second.size + third.size, 0, -1):
            card = rest & -rest
            goes = self._rng.integers(left, size=len(rest)) < places
            rest, dealt, places = rest ^ card, dealt | card * goes, places - goes
        layouts[:, third.seat] = dealt
        layouts[:, second.seat] ^= dealt
        return layouts[second.may_hold(layouts[:, second.seat]) & third.may_hold(dealt)]
