"""Deals on one topic for a player who is waiting: each comes within seconds, or not at all."""

from __future__ import annotations

import random
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from bridge.bidding import Bidder, Turn
from bridge.lab.practice.requests import Practice, Request
from bridge.lab.practice.topics import Topic
from bridge.model import Auction, BridgeError, Seat
from bridge.sampling import Given, generator

SECONDS = 3.5
"""A player is answered within five. The rest is for the step in hand and for the page."""
_SECONDS_FOR_VARIETY = 1.5
"""How long a new auction is looked for, when there is a known one to fall back on."""


class Interrupted(Exception):
    """The search was stopped from outside."""


class InterruptibleBidder(Bidder):
    """Every step of a search asks the bidder for a position, so that is where any search can be stopped."""

    def __init__(self, bidder: Bidder) -> None:
        super().__init__(*bidder.systems)
        self.must_stop: Callable[[], bool] = lambda: False

    def turn(self, auction: Auction | str) -> Turn:
        if self.must_stop():
            raise Interrupted
        return super().turn(auction)


def request_for(bidder: Bidder, topic: Topic, seed: int) -> Request:
    """For South, with any dealer and vulnerability."""
    return Request(bidder, Given(), topic, Seat.S, None, None, generator(seed))


class Supply:
    """South's deals on a topic, whose rules take turns. It is for one thread at a time."""

    def __init__(self, bidder: Bidder, topic: Topic, seed: int) -> None:
        self._bidder, self._topic = InterruptibleBidder(bidder), topic
        self._rng = random.Random(seed)
        self._request = request_for(self._bidder, topic, seed)
        self._deals: Iterator[Practice] | None = None

    def deal(self, known: Sequence[Auction], cancelled: threading.Event) -> Practice:
        """The next deal; or if that is slow to find, one from the `known` auctions, in which the topic comes up."""
        start = time.monotonic()

        def allow(seconds: float) -> None:
            self._bidder.must_stop = lambda: cancelled.is_set() or time.monotonic() - start > seconds

        allow(min(SECONDS, _SECONDS_FOR_VARIETY) if known else SECONDS)
        found = self._searched()
        allow(SECONDS)
        found = found or self._from_any(known)
        if cancelled.is_set():
            raise BridgeError("the search for a deal was cancelled")
        if found is None:
            cause = f"The auction that it needs is very rare, or cannot come up in {self._bidder.systems[0].name}"
            raise BridgeError(f"no deal was found for {self._topic.words}. {cause}")
        return found

    def _searched(self) -> Practice | None:
        deals = self._deals or self._request.by_rules(self._topic)
        self._deals = None  # A search that fails or is stopped cannot go on.
        with suppress(Interrupted, BridgeError):
            found = next(deals)
            self._deals = deals
            return found
        return None

    def _from_any(self, auctions: Sequence[Auction]) -> Practice | None:
        shuffled = self._rng.sample(auctions, len(auctions))
        with suppress(Interrupted):
            return next(self._request.by_positions(self._topic, shuffled), None)
        return None
