"""Turns a request for practice deals into constraints, and deals them."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping
from itertools import count
from math import prod
from pathlib import Path

import attrs
import numpy as np

from bridge.bidding import Bidder, Rule, System, cells, suggestion
from bridge.bidding.batch import Numbers
from bridge.lab.practice.search import Search
from bridge.model import SEATS, Auction, BridgeError, Game, Seat, Vul, board_dealer, board_vul, quoted
from bridge.sampling import Constraint, ImpossibleDeal, Sampler, check_possible, deal_of

_FLATTENING = 0.7
_MOST_POSITIONS_TRIED = 25
_TOO_RARE = "no such deal was found: the request is impossible, or too rare to meet"


@attrs.frozen
class Practice:
    """A deal, and the calls that the system makes on it up to the point of the exercise."""

    game: Game
    """Before the first call."""
    lead_in: Auction
    """For a rule, the calls before the one that it makes."""


def deal_for_rule(
    system: Bidder | System | str | Path, rule: str, seat: Seat = Seat.S, seed: int | None = None
) -> Practice:
    """A deal on which the seat gets to use the rule, if everyone follows the system."""
    return next(practice_deals(system, rule=rule, seat=seat, seed=seed))


def practice_deals(
    system: Bidder | System | str | Path = "standard",
    *,
    hands: Mapping[Seat, str] | None = None,
    auction: str = "",
    rule: str | None = None,
    seat: Seat | None = None,
    dealer: Seat | None = None,
    vul: Vul | None = None,
    seed: int | None = None,
) -> Iterator[Practice]:
    """Endless deals that meet all that is asked: conditions on `hands`, the start of the `auction`, a `rule`.

    After an auction, the rule makes the next call. Dealer and vulnerability follow the board numbers where the request
    leaves them free; an auction starts with North. If there is no such deal, the first one raises `BridgeError`.
    """
    bidder = system if isinstance(system, Bidder) else Bidder(system)
    if seat is not None and rule is None:
        raise BridgeError("a seat is for the player who uses a rule: name the rule too")
    calls = Auction.parse(auction, dealer or Seat.N)
    if calls.calls and seat is not None and calls.turn is not seat:
        if dealer is not None:
            raise BridgeError(f"after {calls}, with {dealer.word} dealing, it is not {seat.word}'s turn")
        calls = attrs.evolve(calls, dealer=seat.after(-len(calls.calls)))
    if calls.calls:
        dealer, seat = calls.dealer, calls.turn
    seat = Seat.S if seat is None else seat
    for at, text in (hands or {}).items():
        Constraint.parse(text, bidder, calls, at)  # A slip is reported before any search.
    found = None if rule is None else _find_rule(bidder.systems[seat.side], rule)
    request = _Request(bidder, hands or {}, found, random.Random(seed))
    if found and not calls.calls:
        return request.from_any(_positions_for(bidder, found, seat, dealer, vul, request.rng))
    return request.by_boards(calls, dealer, vul)


def _find_rule(system: System, name: str) -> Rule:
    rules = {rule.id: rule for rule in system.rules}
    if found := rules.get(name) or rules.get("-".join(name.lower().split())):
        return found
    if any(rule.id == name for rule in (*system.never, *system.natural)):
        raise BridgeError(f"the rule {quoted(name)} never chooses a call, so it cannot be practised")
    raise BridgeError(f"{system.name} has no rule {quoted(name)}.{suggestion(name, rules)}")


@attrs.define
class _Request:
    bidder: Bidder
    conditions: Mapping[Seat, str]
    rule: Rule | None
    rng: random.Random
    _supplies: dict[Auction, Iterator[Numbers] | BridgeError] = attrs.field(factory=dict)

    def by_boards(self, calls: Auction, dealer: Seat | None, vul: Vul | None) -> Iterator[Practice]:
        """Where a board's own dealer or vulnerability makes the request impossible, another stands in."""
        for number in count(1):
            dealers = [board_dealer(number), *SEATS] if dealer is None else [dealer]
            vuls = [vul] if vul else [board_vul(number), *Vul]
            choices = list(dict.fromkeys(Auction(d, v, calls.calls) for d in dealers for v in vuls))
            for position in choices:
                if practice := self._deal(position):
                    yield practice
                    break
            else:
                raise self._refusal(choices[0])

    def from_any(self, weights: dict[Auction, float]) -> Iterator[Practice]:
        """Deals from the positions, the likelier ones more often."""
        first, failures = next(iter(weights)), 0
        while weights and failures < _MOST_POSITIONS_TRIED:
            position = self.rng.choices(list(weights), list(weights.values()))[0]
            if practice := self._deal(position):
                failures = -len(weights)
                yield practice
            else:
                failures += isinstance(self._supplies[position], BridgeError) and self._is_unproved(position)
                del weights[position]
        raise self._refusal(first)

    def _is_unproved(self, position: Auction) -> bool:
        return not isinstance(self._supplies[position], ImpossibleDeal)

    def _refusal(self, position: Auction) -> BridgeError:
        error = self._supplies[position]
        return error if isinstance(error, BridgeError) else BridgeError(_TOO_RARE)

    def _deal(self, position: Auction) -> Practice | None:
        if position not in self._supplies:
            try:
                constraints = self._constraints(position)
                check_possible(constraints)
                rng = np.random.default_rng(self.rng.getrandbits(64))
                self._supplies[position] = Sampler(constraints, rng).stream()
            except ImpossibleDeal as error:
                self._supplies[position] = ImpossibleDeal(f"there is no such deal: {error}")
        supply = self._supplies[position]
        if isinstance(supply, BridgeError):
            return None
        if (deal := next(supply, None)) is not None:
            return Practice(Game(deal_of(deal), position.upto(0)), position)
        self._supplies[position] = BridgeError(_TOO_RARE)
        return None

    def _constraints(self, position: Auction) -> list[Constraint]:
        bidder = self.bidder
        for place, (seat, call) in enumerate(position.turns()):
            if bidder.turn(position.upto(place + 1)).rho.off_system:
                when = f"after {position.upto(place)}" if place else "as dealer"
                raise ImpossibleDeal(f"in {bidder.systems[seat.side].name}, {seat.word} never calls {call} {when}")
        constraints = [Constraint.of_calls(bidder, position, seat) for seat in SEATS]
        if self.rule:
            choosing = Constraint.choosing(bidder.turn(position), lambda option: option.instance.rule is self.rule)
            if position.is_over or not choosing.cells:
                raise ImpossibleDeal(f"the rule {self.rule.id} never makes the next call after {position}")
            constraints[position.turn] &= choosing
        for seat, text in self.conditions.items():
            constraints[seat] &= Constraint.parse(text, bidder, position, seat)
        return constraints


def _positions_for(
    bidder: Bidder, rule: Rule, seat: Seat, dealer: Seat | None, vul: Vul | None, rng: random.Random
) -> dict[Auction, float]:
    """Auctions after which the seat may use the rule. Their weights are flatter than their chances, for variety."""

    def adapt(auction: Auction) -> Auction | None:
        auction = _turned_to(auction, seat)
        return attrs.evolve(auction, vul=vul or auction.vul) if dealer in (None, auction.dealer) else None

    def weight(auction: Auction) -> float:
        turn = bidder.turn(auction)
        own = sum(cells.chance(share) for option, share in turn.shares() if option.instance.rule is rule)
        return float(
            (own * prod(cells.chance(other.knowledge.cells) for other in (turn.lho, turn.partner, turn.rho)))
            ** _FLATTENING
        )

    found = Search(bidder, rng, adapt, seat.side).auctions_for(rule)
    if not found:
        raise BridgeError(
            f"no deal was found on which the system, playing all four hands, uses the rule {rule.id} ({rule.place}). "
            "`bridge check` says if it can never be used"
        )
    return {auction: weight(auction) for auction in found}


def _turned_to(auction: Auction, seat: Seat) -> Auction:
    """The same position, with the table turned so that it is this seat's call."""
    by = (seat - auction.turn) % 4
    if by % 2 == 0:
        return attrs.evolve(auction, dealer=auction.dealer.after(by))
    vul = {Vul.NS: Vul.EW, Vul.EW: Vul.NS}.get(auction.vul, auction.vul)
    return Auction(auction.dealer.after(by), vul, auction.calls, auction.partscore[::-1])
