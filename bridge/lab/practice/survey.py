"""Finds out which of a system's topics can be dealt, by dealing each one.

Most come up when the system bids against itself. The rest are searched for, the cheaper way first.
"""

from __future__ import annotations

import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from bridge.bidding import Bidder, Rule, features_of
from bridge.lab.practice import positions
from bridge.lab.practice.requests import Practice
from bridge.lab.practice.search import Search
from bridge.lab.practice.supply import Interrupted, InterruptibleBidder, request_for
from bridge.lab.practice.topics import Topic, topic_named
from bridge.model import Auction, BridgeError, Deal, Game, Side

Findings = dict[str, list[Auction]]
"""For each topic that is settled, auctions after which it was dealt; none if it could not be."""

_DEALS_AT_A_TIME, _BATCHES = 50, 12
_AUCTIONS_KEPT = 8
"""One for each deal of a set."""
_AUCTIONS_TRIED = 3
"""For one rule. An auction may look possible hand by hand, and still fit no whole deal."""
_CPU_SECONDS = 2.0
"""For one way of searching for one topic. They are not the clock's, so a busy computer finds as much as an idle one."""


def survey(bidder: Bidder, names: Sequence[str]) -> Iterator[Findings]:
    """The findings so far, time and again. The last has every one of these conventions and situations."""
    state = _Survey(bidder, names)
    played = positions.self_play(bidder, random.Random(0))
    for _ in range(_BATCHES):
        for deal, auctions in islice(played, _DEALS_AT_A_TIME):
            state.note(deal, auctions)
        yield state.found
        if state.found.keys() == set(names):
            return
    for way in (_within_system, _by_detours):
        for name in names:
            if name not in state.found:
                state.search(name, way)
            if way is _by_detours:
                state.found.setdefault(name, [])
            yield state.found


def _within_system(search: Search, rule: Rule) -> Iterable[Auction]:
    return search.auctions_for(rule, deals=0)


def _by_detours(search: Search, rule: Rule) -> Iterable[Auction]:
    return chain.from_iterable(search.detours_for(rule))


class _Survey:
    def __init__(self, bidder: Bidder, names: Sequence[str]) -> None:
        self.found: Findings = {}
        self._bidder = bidder
        self._topics: dict[str, Topic] = {}
        self._names: dict[Rule, list[str]] = defaultdict(list)
        self._offered: dict[Rule, list[Auction]] = defaultdict(list)
        """Where each rule was open to the player in turn, whether or not the hand fitted it."""
        for name in names:
            topic = topic_named(bidder.systems[0], None, name)
            assert topic is not None
            self._topics[name] = topic
            for rule in topic.rules:
                self._names[rule].append(name)

    def note(self, deal: Deal, auctions: Iterable[Auction]) -> None:
        """Learn from a deal as it was bid. A part-score is used only for a topic that comes up no other way."""
        for auction in filter(self._is_ours, auctions):
            turn = self._bidder.turn(auction)
            for option in turn.options:
                self._offered[option.instance.rule].append(auction)
            chosen = turn.choice(features_of(deal[auction.turn]))
            if chosen and not any(auction.partscore):
                for name in self._names[chosen.instance.rule]:
                    self._keep(name, auction)

    def search(self, name: str, way: Callable[[Search, Rule], Iterable[Auction]]) -> None:
        topic, bidder = self._topics[name], InterruptibleBidder(self._bidder)
        deadline = time.thread_time() + _CPU_SECONDS
        bidder.must_stop = lambda: time.thread_time() > deadline
        request = request_for(bidder, topic, seed=0)
        search = request.search()
        met = [self._met(rule, bidder) for rule in topic.rules]
        searched = (way(search, rule) for rule in topic.rules)
        auctions = chain.from_iterable(islice(each, _AUCTIONS_TRIED) for each in chain(met, searched))
        with suppress(Interrupted):
            if practice := next(request.by_positions(topic, auctions), None):
                self._keep(name, practice.lead_in)
                self._bid_on(practice)

    def _is_ours(self, auction: Auction) -> bool:
        """Whether the player in turn has our system. Two systems may share a rule, and not the auctions for it."""
        systems = self._bidder.systems
        return systems[auction.turn.side] is systems[Side.NS]

    def _met(self, rule: Rule, bidder: Bidder) -> Iterator[Auction]:
        """The auctions met so far that leave some hand to the rule, those without a part-score first."""
        for auction in sorted(self._offered[rule], key=lambda each: any(each.partscore)):
            if any(option.instance.rule is rule for option, _ in bidder.turn(auction).shares()):
                yield auction

    def _bid_on(self, practice: Practice) -> None:
        """A rare call's answers are rare too, and this is the cheapest way to meet them."""
        deal, given = practice.game.deal, len(practice.lead_in.calls)
        with suppress(BridgeError):  # A system may have no call for a hand.
            auction = self._bidder.bid(Game(deal, practice.lead_in)).auction
            self.note(deal, map(auction.upto, range(given, len(auction.calls))))

    def _keep(self, name: str, auction: Auction) -> None:
        kept = self.found.setdefault(name, [])
        if len(kept) < _AUCTIONS_KEPT and auction not in kept:
            kept.append(auction)
