"""Layouts of the hidden cards that respect show-outs and fit the auction, weighed by the play so far."""

import numpy as np

from bridge.bidding import Hands
from bridge.model import SEATS, Auction, Hand
from bridge.model.masks import POINTS, SUIT, Numbers, holdings
from bridge.play.inference.likelihood import likelihoods
from bridge.play.state import PlayState
from bridge.sampling import Doubt, Sampler, Weights, sampler_for

Layout = list[int]
"""The four masks of the cards still held, North first."""

_ALL_WITHIN = 400
"""If there are no more layouts than this, every one is taken."""
_SWAPS = 400
_FARTHEST = 2
"""How many HCP a near miss may move from one hand to another."""
_DOUBT, _MOST_DOUBT = 0.1, 0.25
"""The share of the weight that near misses get if every swap makes one; and at most, if the play speaks for them."""


class Layouts:
    """A pool of deals in the order of priority sampling (Duffield, Lund and Thorup, 2007).

    The likelier layouts tend to come first, none comes twice, and any first few with their `weights` stand for all.
    """

    def __init__(
        self, state: PlayState, rng: np.random.Generator, pool: int, auction: Auction, doubt: Doubt | None = None
    ) -> None:
        known = [state.played[seat] | state.masks.get(seat, 0) for seat in SEATS]
        self._state, self._rng = state, rng
        sampler = sampler_for(state.bidder, auction, known, rng, state.voids, [doubt] * len(SEATS))
        every = None if doubt else sampler.every(_ALL_WITHIN)  # With a doubt, each is kept only by chance.
        self.is_complete = every is not None
        deals, counts = _distinct(sampler.draw(pool) if every is None else every)
        self._near, share = self._swapped(rng.choice(deals, _SWAPS, p=counts / counts.sum()), sampler)
        fits, self._near_weights = np.split(likelihoods(state, np.vstack([deals, self._near])), [len(deals)])
        weights = counts * fits
        odds = self._near_weights.mean() * counts.sum() / weights.sum() if share else 0
        self._doubt = min(_DOUBT * share * (1 + odds), _MOST_DOUBT)
        keys = weights / (1 - rng.random(len(deals)))
        order = np.argsort(-keys, kind="stable")
        self._deals, self._weights, self._keys = deals[order], weights[order], np.append(keys[order], 0)

    def _swapped(self, deals: Numbers, sampler: Sampler) -> tuple[Numbers, float]:
        """Swap two cards of each deal. Gives the deals that then miss the auction narrowly, and their share."""
        state = self._state
        cards = np.array([1 << card.index for card in Hand(state.pool)])
        pair = np.bitwise_or.reduce(self._rng.choice(cards, (2, len(deals), 1)))
        after = deals ^ pair * ((deals & pair != 0) & (deals & pair != pair))
        is_near = (after != deals).any(axis=1)
        for seat in state.hidden:
            voids = sum(SUIT << 13 * suit for suit in state.voids[seat])
            moved = (POINTS[holdings(after[:, seat])] - POINTS[holdings(deals[:, seat])]).sum(axis=0)
            is_near &= (after[:, seat] & state.pool & voids == 0) & (abs(moved) <= _FARTHEST)
        if not len(near := after[is_near]):
            return near, 0
        fit = np.all([sampler.constraints[seat].allows(Hands(near[:, seat])) for seat in state.hidden], axis=0)
        return near[~fit], float(1 - fit.mean())

    def __len__(self) -> int:
        return len(self._deals)

    def between(self, start: int, stop: int) -> list[Layout]:
        return self._unplayed(self._deals[start:stop])

    def weights(self, count: int) -> Weights:
        """Those of the first so many. They add up to one."""
        weights = np.maximum(self._weights[:count], self._keys[count])
        return np.asarray(weights / weights.sum())

    def near_misses(self, count: int) -> tuple[list[Layout], Weights]:
        """Up to so many layouts that the auction rules out by one swap of two cards, for people bend their systems."""
        if not self._doubt:
            return [], np.zeros(0)
        deals, counts = _distinct(self._rng.choice(self._near, count, p=self._near_weights / self._near_weights.sum()))
        return self._unplayed(deals), self._doubt * counts / count

    def _unplayed(self, deals: Numbers) -> list[Layout]:
        return list((deals ^ np.array(self._state.played)).tolist())


def _distinct(deals: Numbers) -> tuple[Numbers, Numbers]:
    """Each deal once, and how often it came."""
    ordered = deals[np.lexsort(deals.T)]
    starts = np.flatnonzero(np.append(True, (ordered[1:] != ordered[:-1]).any(axis=1)))
    return ordered[starts], np.diff(np.append(starts, len(deals)))
