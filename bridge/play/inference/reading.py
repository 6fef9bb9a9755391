"""Reading the two hidden hands one suit at a time, as a player does who counts but does not calculate."""

from __future__ import annotations

import threading
from functools import cache, cached_property

import numpy as np

from bridge.model import Card, Hand, Seat, Strain
from bridge.model.masks import LENGTH, POINTS, Numbers, holdings
from bridge.play.bits import bit, subsets
from bridge.play.carding.occasions import Kind, Occasion, looks_high
from bridge.play.inference.likelihood import ACROSS, by_suit, hidden_plays
from bridge.play.state import PlayState
from bridge.sampling import Weights

_COLUMNS = 256
_BENEFIT_OF_DOUBT = 0.25
"""A card that looks high, or low, is taken at its word if the chance that it was meant so is more than this."""
_USUAL_LENGTH, _USUAL_SPREAD = 3.3, 1.4
"""A suit's length, and its standard deviation, in a hand of which nothing is known."""


@cache
def _shuffles(count: int) -> Numbers:
    """An order for each suit, so that a column is an arbitrary hand."""
    return np.random.default_rng(0).permuted(np.tile(np.arange(count), (4, 1)), axis=1)


def _bell(estimate: tuple[int, int, int], least_spread: float) -> tuple[float, float]:
    """The mean and the standard deviation."""
    return sum(estimate) / 3, max(least_spread, (estimate[2] - estimate[0]) / 2.2)


class Reading:
    """Every way in which each suit can divide, weighed by the auction, the play and the signals."""

    def __init__(self, state: PlayState) -> None:
        self.state, pool = state, holdings(state.pool)
        ways = [subsets(cards) for cards in pool[:, 0].tolist()]
        orders = _shuffles(max(_COLUMNS, *map(len, ways)))
        first = np.array([each[order % len(each)] for each, order in zip(ways, orders, strict=True)])
        self._held = dict(zip(state.hidden, (first, pool ^ first), strict=True))
        self._dealt = {seat: held | holdings(state.played[seat]) for seat, held in self._held.items()}
        logs = by_suit(state, self._dealt)
        self._across = np.exp(logs[ACROSS])
        self._weights = self._balanced(np.exp(logs[:4] + sum(map(self._as_bid, state.hidden))))

    def _as_bid(self, seat: Seat) -> Weights:
        """The logarithm of how much the auction and the show-outs favour each length."""
        lengths = LENGTH[self._dealt[seat]]
        mean, spread = np.array([_bell(each, 0.55) for each in self.state.lengths[seat]]).T[..., None]
        spread = np.minimum(spread, _USUAL_SPREAD)
        logs = ((lengths - _USUAL_LENGTH) / _USUAL_SPREAD) ** 2 / 2 - ((lengths - mean) / spread) ** 2 / 2
        logs = logs.clip(-12, 12)
        for suit in self.state.voids[seat]:
            logs[suit, self._held[seat][suit] != 0] = -np.inf
        return np.asarray(logs)

    def _balanced(self, weights: Weights) -> Weights:
        """Tilted until the first hand has as many cards as it must, and about the points that the auction leaves it."""
        state, (first, second) = self.state, self.state.hidden
        (ours, spread), (theirs, other) = (_bell(state.points[seat], 1.0) for seat in state.hidden)
        ours, theirs = ours - Hand(state.played[first]).hcp, theirs - Hand(state.played[second]).hcp
        points = (ours * other**2 + (Hand(state.pool).hcp - theirs) * spread**2) / (spread**2 + other**2)
        cards = LENGTH[self._held[first]], 13 - state.played[first].bit_count(), 0.3
        for values, target, doubt in (cards, (POINTS[self._held[first]], points, 1 / (spread**-2 + other**-2)), cards):
            weights = weights / weights.sum(axis=1, keepdims=True)
            means = (weights * values).sum(axis=1)
            variance = (weights * values**2).sum() - means @ means
            weights = weights * np.exp(values * np.clip((target - means.sum()) / (variance + doubt), -2, 2))
        return np.asarray(weights / weights.sum(axis=1, keepdims=True))

    def ways(self, seat: Seat, suit: Strain) -> tuple[Numbers, Weights]:
        """What the seat may still hold in the suit, and the chance of each holding."""
        return self._held[seat][suit], self._weights[suit]

    def length(self, seat: Seat, suit: Strain) -> float:
        return float(self._weights[suit] @ LENGTH[self._held[seat][suit]])

    def at_most(self, seat: Seat, suit: Strain, count: int) -> float:
        """The chance that the seat has no more than so many cards of the suit left."""
        return float(self._weights[suit] @ (LENGTH[self._held[seat][suit]] <= count))

    def holds(self, seat: Seat, card: Card) -> float:
        return float(self._weights[card.suit] @ (self._held[seat][card.suit] & bit(card.rank) != 0))

    def ruffs(self, seat: Seat, suit: Strain) -> float:
        """The chance that the seat is out of a side suit, and has a trump."""
        trump = self.state.trump
        return 0 if trump in (suit, Strain.NT) else self.at_most(seat, suit, 0) * (1 - self.at_most(seat, trump, 0))

    def partner_ruffs(self, suit: Strain) -> float:
        return self.ruffs(self.state.seat.partner, suit)

    @cached_property
    def signals(self) -> list[tuple[Occasion, float]]:
        """Partner's signals, each with its message from -1 to 1, which is the nearer 0 the more it is in doubt."""
        state, found = self.state, []
        for facts, card, occasion, hands in hidden_plays(state, self._dealt):
            if occasion and occasion.kind in (Kind.ATTITUDE, Kind.ODD_EVEN, Kind.SUIT_PREFERENCE):
                weights = self._weights[occasion.suit]
                weights = weights * self._across if occasion.entries else weights
                message = weights @ state.carding.messages(occasion, hands) / weights.sum()
                elsewhere = state.own | state.played[state.contract.declarer]  # Not the signaller's, as is now known.
                unseen = facts.unseen(card.suit) & ~int(holdings(elsewhere)[card.suit, 0])
                high = None if occasion.kind is Kind.ODD_EVEN else looks_high(occasion, card, unseen)
                if high is not None:
                    looks = state.carding.high_means(occasion) * (1 if high else -1)
                    is_meant = (1 + looks * message) / 2
                    message = looks * max(is_meant, 0.5) if is_meant > _BENEFIT_OF_DOUBT else 0
                found.append((occasion, float(message)))
        return found

    def liking(self, suit: Strain) -> float:
        """Partner's latest message about a suit: up to 1 for wanting it led, and down to -1 for not."""
        for occasion, message in reversed(self.signals):
            asked = [other for other, _ in occasion.entries]
            if suit in asked:
                return message if suit is asked[1] else -message
            if suit is occasion.suit and not asked:
                return message
        return 0


class _Latest(threading.local):
    """The last reading made in each thread. Threads that shared a cache would push out each other's in mid-card."""

    reading: Reading | None = None


_latest = _Latest()


def reading(state: PlayState) -> Reading:
    """Once dummy is down. The rules ask dozens of times for one card, so it is made only once."""
    if _latest.reading is None or _latest.reading.state is not state:
        _latest.reading = Reading(state)
    return _latest.reading


def counted_length(state: PlayState, seat: Seat, suit: Strain) -> float:
    """About how many cards of the suit a hidden hand still holds, by the play and the signals if there are any."""
    return reading(state).length(seat, suit) if state.play.has_begun else state.likely_length(seat, suit)
