"""Turns a request for practice deals into wishes, and deals them."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping
from itertools import count
from math import prod
from pathlib import Path

import attrs

from bridge.bidding import Bidder, System, SystemFileError, cells
from bridge.bidding.conditions import specialiser
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.rules import Rule
from bridge.bidding.language.source import Node, Place, suggestion
from bridge.lab.practice import positions
from bridge.lab.practice.dealer import Dealer, ImpossibleDeal
from bridge.lab.practice.search import Search
from bridge.lab.practice.wishes import Wish
from bridge.model import PASS, SEATS, Auction, BridgeError, Game, Seat, Vul, board_dealer, board_vul, quoted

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
    conditions = {at: _condition(bidder.systems[at.side], at, text) for at, text in (hands or {}).items()}
    found = None if rule is None else _find_rule(bidder.systems[seat.side], rule)
    request = _Request(bidder, conditions, found, random.Random(seed))
    if found and not calls.calls:
        return request.from_any(_positions_for(bidder, found, seat, dealer, vul, request.rng))
    return request.by_boards(calls, dealer, vul)


def _condition(system: System, seat: Seat, text: str) -> Expr:
    try:
        return system.vocabulary.condition(Node(text, Place(seat.word, 1), text), {})
    except SystemFileError as error:
        if error.place.file != seat.word:
            raise
        raise BridgeError(
            f"the condition for {seat.word}, {quoted(text)}, at character {error.place.column}: {error.cause}"
        ) from None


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
    conditions: dict[Seat, Expr]
    rule: Rule | None
    rng: random.Random
    _dealers: dict[Auction, Dealer | BridgeError] = attrs.field(factory=dict)

    def by_boards(self, calls: Auction, dealer: Seat | None, vul: Vul | None) -> Iterator[Practice]:
        """Where a board's own dealer or vulnerability makes the request impossible, another stands in."""
        for number in count(1):
            dealers = [board_dealer(number), *SEATS] if dealer is None else [dealer]
            vuls = [vul] if vul else [board_vul(number), *Vul]
            choices = list(dict.fromkeys(Auction(d, v, calls.calls) for d in dealers for v in vuls))
            for place, position in enumerate(choices):
                if practice := self._deal(position, 4 if place else 120):
                    yield practice
                    break
            else:
                raise self._refusal(choices[0])

    def from_any(self, weights: dict[Auction, float]) -> Iterator[Practice]:
        """Deals from the positions, the likelier ones more often."""
        first, failures = next(iter(weights)), 0
        while weights and failures < _MOST_POSITIONS_TRIED:
            position = self.rng.choices(list(weights), list(weights.values()))[0]
            if practice := self._deal(position, 12):
                failures = -len(weights)
                yield practice
            else:
                failures += isinstance(self._dealers[position], BridgeError) and self._is_unproved(position)
                del weights[position]
        raise self._refusal(first)

    def _is_unproved(self, position: Auction) -> bool:
        return not isinstance(self._dealers[position], ImpossibleDeal)

    def _refusal(self, position: Auction) -> BridgeError:
        error = self._dealers[position]
        return error if isinstance(error, BridgeError) else BridgeError(_TOO_RARE)

    def _deal(self, position: Auction, attempts: int) -> Practice | None:
        if position not in self._dealers:
            try:
                self._dealers[position] = Dealer(self._wishes(position))
            except ImpossibleDeal as error:
                self._dealers[position] = ImpossibleDeal(f"there is no such deal: {error}")
        dealer = self._dealers[position]
        if isinstance(dealer, BridgeError):
            return None
        if deal := dealer.deal(self.rng, attempts):
            return Practice(Game(deal, position.upto(0)), position)
        self._dealers[position] = BridgeError(_TOO_RARE)
        return None

    def _wishes(self, position: Auction) -> list[Wish]:
        bidder = self.bidder
        for place, (seat, call) in enumerate(position.turns()):
            if bidder.turn(position.upto(place + 1)).players[3].off_system:
                when = f"after {position.upto(place)}" if place else "as dealer"
                raise ImpossibleDeal(f"in {bidder.systems[seat.side].name}, {seat.word} never calls {call} {when}")
        wishes = [Wish.of_calls(bidder, position, seat) for seat in SEATS]
        if self.rule:
            turn = bidder.turn(position)
            chosen = [pair for pair in positions.shares_at(turn) if pair[0].instance.rule is self.rule]
            if position.is_over or not chosen:
                raise ImpossibleDeal(f"the rule {self.rule.id} never makes the next call after {position}")
            wishes[position.turn] &= Wish.choosing(turn, chosen)
        for seat, condition in self.conditions.items():
            turn = bidder.turn(_next_turn(position, seat))
            test = specialiser(condition)(turn)
            wishes[seat] &= Wish(0) if test is None else Wish.passing(test, turn)
        return wishes


def _next_turn(auction: Auction, seat: Seat) -> Auction:
    """Where a condition that mentions the auction is judged: at the seat's next turn, or failing that its last."""
    while auction.turn is not seat and not auction.is_over:
        auction = auction.call(PASS)
    while auction.turn is not seat or auction.is_over:
        auction = auction.upto(len(auction.calls) - 1)
    return auction


def _positions_for(
    bidder: Bidder, rule: Rule, seat: Seat, dealer: Seat | None, vul: Vul | None, rng: random.Random
) -> dict[Auction, float]:
    """Auctions after which the seat may use the rule. Their weights are flatter than their chances, for variety."""

    def adapt(auction: Auction) -> Auction | None:
        auction = _turned_to(auction, seat)
        return attrs.evolve(auction, vul=vul or auction.vul) if dealer in (None, auction.dealer) else None

    def weight(auction: Auction) -> float:
        turn = bidder.turn(auction)
        own = sum(cells.chance(share) for option, share in positions.shares_at(turn) if option.instance.rule is rule)
        return float((own * prod(cells.chance(known.cells) for known in turn.known[1:])) ** _FLATTENING)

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
