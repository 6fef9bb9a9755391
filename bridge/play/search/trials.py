"""The results of trying each card in many layouts, and what can be concluded from them."""

from __future__ import annotations

import math
from functools import cached_property

import attrs
import numpy as np

from bridge.model import Card, duplicate_score, imps
from bridge.model.masks import Numbers
from bridge.play.search.layouts import Layout
from bridge.play.state import PlayState
from bridge.sampling import Weights

_TRICK = 0.6
"""What the expert counts for a trick on top of its IMPs, since a small swing is often rounded to none."""


def regrets(state: PlayState, for_score: bool) -> Weights:
    """By [best, taken]: the cost of taking only so many of the tricks left, when the best card takes more."""
    counts = range(state.tricks_left + 1)
    tricks = np.subtract.outer(counts, counts).astype(np.float64)
    if not for_score:
        return tricks
    vulnerable = state.auction.vul.includes(state.contract.declarer.side)
    totals = [state.won + count if state.declaring else 13 - state.won - count for count in counts]
    scores = [duplicate_score(state.contract, total, vulnerable) * (1 if state.declaring else -1) for total in totals]
    swings = np.array([[imps(best - score) for score in scores] for best in scores])
    return np.asarray((swings + _TRICK * tricks) / (1 + _TRICK))


@attrs.frozen(eq=False, slots=False)
class Trials:
    """`tricks[layout, place]` is what the side on play takes of the tricks left after playing `cards[place]`."""

    cards: tuple[Card, ...]
    layouts: list[Layout]
    weights: Weights
    tricks: Numbers
    regrets: Weights
    is_complete: bool = False
    """Whether these are all the layouts that there are."""

    def __add__(self, other: Trials) -> Trials:
        weights, tricks = np.append(self.weights, other.weights), np.concatenate([self.tricks, other.tricks])
        return attrs.evolve(self, layouts=self.layouts + other.layouts, weights=weights, tricks=tricks)

    def first(self, weights: Weights) -> Trials:
        """As many layouts as there are of these weights."""
        count = len(weights)
        is_complete = self.is_complete and count == len(self.layouts)
        return Trials(self.cards, self.layouts[:count], weights, self.tricks[:count], self.regrets, is_complete)

    @cached_property
    def costs(self) -> Weights:
        return np.asarray(self.regrets[self.tricks.max(axis=1, keepdims=True), self.tricks])

    def mean(self, values: np.ndarray) -> float:
        return float(self.weights @ values / self.weights.sum())

    def taken(self, card: Card) -> Numbers:
        return self.tricks[:, self.cards.index(card)]

    def cost(self, card: Card) -> float:
        return self.mean(self.costs[:, self.cards.index(card)])

    def behind(self, card: Card, other: Card) -> tuple[float, float]:
        """How much worse a card does than another, on average, and the standard error of that."""
        gaps = self.costs[:, self.cards.index(card)] - self.costs[:, self.cards.index(other)]
        gap = self.mean(gaps)
        error = np.linalg.norm(self.weights * (gaps - gap)) / self.weights.sum()
        return gap, 0.0 if self.is_complete else float(error)

    def at_stake(self) -> float:
        """What may be expected to be lost by choosing now, rather than after solving every layout."""
        stakes, best = [0.0], min(self.cards, key=self.cost)
        for card in self.cards:
            gap, error = self.behind(card, best)
            error = math.hypot(error, 0.5 / len(self.layouts))  # A layout not yet seen may tell the cards apart.
            lead = gap / error
            density, tail = math.exp(-lead * lead / 2) / math.sqrt(math.tau), math.erfc(lead / math.sqrt(2)) / 2
            stakes.append(error * (density - lead * tail))
        return max(stakes)
