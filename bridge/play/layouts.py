"""Layouts of the hidden cards that respect show-outs and fit the auction."""

from collections.abc import Callable, Iterator

import numpy as np

from bridge.bidding.batch import Numbers
from bridge.model import SEATS
from bridge.play.state import PlayState
from bridge.sampling import Weights, sampler_for

Layout = list[int]
"""The four masks of the cards still held, North first."""


class Layouts:
    """`weigh` says how likely each of many deals is, apart from the auction."""

    def __init__(self, state: PlayState, rng: np.random.Generator, weigh: Callable[[Numbers], Weights] | None = None):
        known = [state.played[seat] | state.masks.get(seat, 0) for seat in SEATS]
        self._sampler = sampler_for(state.bidder, state.auction, known, rng, state.voids)
        self._played, self._weigh = np.array(state.played), weigh

    def every(self, most: int) -> tuple[list[Layout], Weights] | None:
        """Every layout, shuffled, with its weight; or None if there may be more than `most`."""
        deals = self._sampler.every(most)
        if deals is None:
            return None
        return (deals ^ self._played).tolist(), self._weigh(deals) if self._weigh else np.ones(len(deals))

    def __iter__(self) -> Iterator[Layout]:
        """Endless draws, each layout coming as often as it is likely."""
        return ((deal ^ self._played).tolist() for deal in self._sampler.stream(self._weigh))
