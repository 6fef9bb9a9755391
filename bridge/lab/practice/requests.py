"""Turns a request for practice deals into constraints, and deals them."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, count, islice
from pathlib import Path

import attrs
import numpy as np

from bridge.bidding import Bidder, Rule, System, features_of
from bridge.lab.practice.positions import is_in_system
from bridge.lab.practice.search import MOST_DEALS, Search
from bridge.lab.practice.topics import Topic, topic_named
from bridge.model import PASS, SEATS, Auction, BridgeError, Game, Seat, Vul, board_dealer, board_vul
from bridge.sampling import Constraint, Given, ImpossibleDeal, SaidOfSeats, deal_of, generator
from bridge.sampling.scripts import Script

_FLATTENING = 0.7
_MOST_POSITIONS_TRIED = 25
_MOST_DETOURS = 10
_QUICK_DEALS = 80
_MAIN_EVERY = 3
_QUIET = 12
"""In a convention's deals, each call by the opponents makes an auction this many times rarer."""


@attrs.frozen
class Practice:
    """A deal, and the calls that are made on it up to the point of the exercise."""

    game: Game
    """Before the first call."""
    lead_in: Auction
    """For a rule, the calls before the one that it makes."""
    rule: str = ""
    """The id of the rule that makes the next call, if a rule or a convention was asked for."""
    is_off_system: bool = False
    """Whether the lead-in has a call that the system never makes, so that the bidding must start from it."""
    topic: str = ""
    """The title of the convention or situation that was asked for."""


def deal_for_rule(
    system: Bidder | System | str | Path, rule: str, seat: Seat | str = Seat.S, seed: int | None = None
) -> Practice:
    """A deal on which the seat gets to use the rule. Everyone follows the system, unless the rule needs otherwise."""
    return next(practice_deals(system, rule=rule, seat=seat, seed=seed))


def practice_deals(
    system: Bidder | System | str | Path = "standard",
    *,
    hands: SaidOfSeats | None = None,
    auction: Auction | str = "",
    rule: str | None = None,
    convention: str | None = None,
    seat: Seat | str | None = None,
    dealer: Seat | str | None = None,
    vul: Vul | str | None = None,
    seed: int | None = None,
    where: str | Iterable[str] = (),
    script: Script | None = None,
) -> Iterator[Practice]:
    """Endless deals that meet all that is asked: cards or conditions for `hands`, the start of the `auction`, a `rule`.

    Conditions `where` span hands, and so does a `script`'s.

    A `convention` is a convention's name or a situation's title, whose rules then take turns. After an auction, the
    rule makes the next call. Dealer and vulnerability follow the board numbers where the request leaves them free; an
    auction starts with North. If there is no such deal, the first one raises `BridgeError`.
    """
    bidder = system if isinstance(system, Bidder) else Bidder(system)
    _check_subject(rule, convention, seat)
    seat = None if seat is None else Seat.coerce(seat)
    dealer = None if dealer is None else Seat.coerce(dealer)
    vul = None if vul is None else Vul.coerce(vul)
    if isinstance(auction, Auction):
        dealer = auction.dealer if dealer is None else dealer
        vul = vul or auction.vul
    calls = _lead_in(Auction.coerce(auction), dealer, seat)
    if calls.calls:
        dealer, seat = calls.dealer, calls.turn
    elif seat is None:
        seat = Seat.S
    topic = topic_named(bidder.systems[seat.side], rule, convention)
    given = Given.parse(hands, where, bidder, calls) & (script.given if script else Given())
    request = Request(bidder, given, topic, seat, dealer, vul, generator(seed))
    return request.by_boards(calls) if calls.calls or not topic else request.by_rules(topic)


def _check_subject(rule: str | None, convention: str | None, seat: Seat | str | None) -> None:
    if rule is not None and convention is not None:
        raise BridgeError("name a rule or a convention, not both")
    if seat is not None and rule is None and convention is None:
        raise BridgeError("a seat is for the player who uses a rule: name the rule or the convention too")


def _lead_in(auction: Auction, dealer: Seat | None, seat: Seat | None) -> Auction:
    """The calls from the dealer; without one, from whoever makes it the seat's turn after them, or from North."""
    calls = Auction(dealer or Seat.N, calls=auction.calls, partscore=auction.partscore)
    if not calls.calls or seat is None or calls.turn is seat:
        return calls
    if dealer is not None:
        raise BridgeError(f"after {calls}, with {dealer.word} dealing, it is not {seat.word}'s turn")
    return attrs.evolve(calls, dealer=seat.after(-len(calls.calls)))


class Request:
    """All that is asked of the deals, and the ways to meet it."""

    def __init__(
        self,
        bidder: Bidder,
        given: Given,
        topic: Topic | None,
        seat: Seat,
        dealer: Seat | None,
        vul: Vul | None,
        rng: np.random.Generator,
    ) -> None:
        self._bidder, self._given, self._topic = bidder, given, topic
        self._seat, self._dealer, self._vul, self._generator = seat, dealer, vul, rng
        self._rng = random.Random(int(rng.integers(2**63)))
        self._refusals: list[BridgeError] = []

    def by_boards(self, calls: Auction) -> Iterator[Practice]:
        """Where a board's own dealer or vulnerability makes the request impossible, another stands in."""
        supply = cache(lambda position: self._supply(position, self._topic.rules if self._topic else (), False))
        for number in count(1):
            dealers = [board_dealer(number), *SEATS] if self._dealer is None else [self._dealer]
            vuls = [self._vul] if self._vul else [board_vul(number), *Vul]
            choices = (attrs.evolve(calls, dealer=dealer, vul=vul) for dealer in dealers for vul in vuls)
            if not (practice := next(chain.from_iterable(map(supply, choices)), None)):
                raise self._refusals[0]
            yield practice

    def by_rules(self, topic: Topic) -> Iterator[Practice]:
        """Each rule in turn, but one deal in three is for a call that starts the convention.

        Of several rules, those that take a long search are left out, unless that leaves none.
        """
        search = self.search()
        for is_thorough in (False, True) if topic.rules[1:] else (True,):
            main = self._in_turn(topic.main, search, is_thorough)
            others = self._in_turn([rule for rule in topic.rules if rule not in topic.main], search, is_thorough)
            for number in count():
                first, second = (others, main) if number % _MAIN_EVERY else (main, others)
                if not (practice := next(first, None) or next(second, None)):
                    break
                yield practice
        raise self._failure(topic)

    def search(self) -> Search:
        """A search for auctions in which it is the seat's call."""
        return Search(self._bidder, self._rng, self._adapted, self._seat.side)

    def by_positions(self, topic: Topic, auctions: Iterable[Auction]) -> Iterator[Practice]:
        """A deal from each of these auctions in which the topic comes up, whichever seat is then to call."""
        for position in filter(None, map(self._adapted, auctions)):
            if not position.is_over:
                yield from islice(self._supply(position, topic.rules, True), 1)

    def at(self, position: Auction, rules: Sequence[Rule]) -> Iterator[Practice]:
        """Endless deals on which the system bids like this, and one of the rules makes the next call; or none."""
        return self._supply(position, rules, False)

    def _failure(self, topic: Topic) -> BridgeError:
        if self._given and self._refusals:
            return self._refusals[0]
        where = " with this dealer and vulnerability" if self._dealer is not None or self._vul else ""
        return BridgeError(
            f"no deal was found for {topic.words}{where}. The auction that it needs is very rare, "
            f"or cannot come up in {self._bidder.systems[self._seat.side].name}"
        )

    def _in_turn(self, rules: Sequence[Rule], search: Search, is_thorough: bool) -> Iterator[Practice]:
        """Earlier rules tend to come sooner."""
        supplies = {self._for_rule(rule, search, is_thorough): place for place, rule in enumerate(rules, 1)}
        while supplies:
            for supply in sorted(supplies, key=lambda each: supplies[each] * self._rng.uniform(0.2, 1)):
                if practice := next(supply, None):
                    yield practice
                else:
                    del supplies[supply]

    def _for_rule(self, rule: Rule, search: Search, is_thorough: bool) -> Iterator[Practice]:
        found = search.auctions_for(rule, MOST_DEALS if is_thorough else _QUICK_DEALS)
        yield from self._from_any(rule, found, search)
        if is_thorough and not (found and self._given):
            for found in islice(search.detours_for(rule), _MOST_DETOURS):
                yield from self._from_any(rule, found, search)

    def _from_any(self, rule: Rule, auctions: list[Auction], search: Search) -> Iterator[Practice]:
        """Deals from the positions: the likelier ones more often, but less so than at the table, for variety."""
        supply, failures = cache(lambda position: self._supply(position, [rule], True)), 0
        quiet = _QUIET if self._topic and self._topic.title else 1
        weights = {each: search.chance(rule, each) ** _FLATTENING / quiet ** _interruptions(each) for each in auctions}
        while weights and failures < _MOST_POSITIONS_TRIED:
            position = self._rng.choices(list(weights), list(weights.values()))[0]
            varied = attrs.evolve(position, vul=self._vul or self._rng.choice(tuple(Vul)))
            is_same = is_in_system(self._bidder, varied) and search.chance(rule, varied)
            if practice := next(chain(supply(varied) if is_same else (), supply(position)), None):
                failures = -len(weights)
                yield practice
            else:
                failures += not isinstance(self._refusals[-1], ImpossibleDeal)
                del weights[position]

    def _supply(self, position: Auction, rules: Sequence[Rule], may_stray: bool) -> Iterator[Practice]:
        """Endless deals on which one of the rules, if any, makes the next call; or none, and a refusal is noted."""
        try:
            constraints = self._constraints(position, rules, may_stray)
            sampler = self._given.sampler(constraints, self._bidder, position, self._generator)
        except ImpossibleDeal as error:
            self._refusals.append(ImpossibleDeal(f"there is no such deal: {error}"))
            return
        is_off_system = not is_in_system(self._bidder, position)
        for deal in map(deal_of, sampler.stream()):
            option = self._bidder.turn(position).choice(features_of(deal[position.turn])) if rules else None
            rule, title = option.instance.rule.id if option else "", self._topic.title if self._topic else ""
            yield Practice(Game(deal, position.upto(0)), position, rule, is_off_system, title)
        self._refusals.append(BridgeError("no such deal was found: the request is impossible, or too rare to meet"))

    def _constraints(self, position: Auction, rules: Sequence[Rule], may_stray: bool) -> list[Constraint]:
        bidder = self._bidder
        for place, (seat, call) in enumerate(() if may_stray else position.turns()):
            if bidder.turn(position.upto(place + 1)).rho.off_system:
                when = f"after {position.upto(place)}" if place else "as dealer"
                raise ImpossibleDeal(f"in {bidder.systems[seat.side].name}, {seat.word} never calls {call} {when}")
        constraints = [Constraint.of_calls(bidder, position, seat) for seat in SEATS]
        if self._topic:
            choosing = Constraint.choosing(bidder.turn(position), lambda option: option.instance.rule in rules)
            if position.is_over or not choosing.cells:
                raise ImpossibleDeal(f"{self._topic.words} never makes the next call after {position}")
            constraints[position.turn] &= choosing
        return constraints

    def _adapted(self, auction: Auction) -> Auction | None:
        """The same position, with the table turned so that it is the seat's call, if the dealer then suits."""
        by = (self._seat - auction.turn) % 4
        if by % 2:
            vul = {Vul.NS: Vul.EW, Vul.EW: Vul.NS}.get(auction.vul, auction.vul)
            auction = attrs.evolve(auction, vul=vul, partscore=auction.partscore[::-1])
        auction = attrs.evolve(auction, dealer=auction.dealer.after(by), vul=self._vul or auction.vul)
        return auction if self._dealer in (None, auction.dealer) else None


def _interruptions(auction: Auction) -> int:
    return sum(call != PASS and seat.side is not auction.turn.side for seat, call in auction.turns())
