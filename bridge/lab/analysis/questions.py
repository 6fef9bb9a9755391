"""The kinds of question. Each turns a batch of deals into columns of numbers."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from typing import ClassVar, NamedTuple, Protocol

import attrs
import numpy as np

from bridge.bidding import Bidder
from bridge.judgement import scoring
from bridge.lab.analysis.figures import Column, Heading
from bridge.lab.analysis.work import Made, Work
from bridge.lab.practice.topics import topic_named
from bridge.model import SEATS, Auction, BridgeError, Call, Contract, Hand, Scoring, Seat, Side, expect, quoted
from bridge.model.cards import normalized
from bridge.model.masks import Numbers
from bridge.sampling.formulas import DealBatch, Formula

_CONTRACT = re.compile(r"([1-7]\s*(?:NT?|[CDHS])\s*(?:XX?)?)\s*(?:BY|[-:/,])?\s*(N|E|S|W|NORTH|EAST|SOUTH|WEST)")


class Question(Protocol):
    @property
    def title(self) -> str: ...

    def columns(self, batch: DealBatch, work: Work) -> Iterator[Column]: ...


def read_contract(given: Contract | str) -> Contract:
    """`3NT by N`, `4HX by South` or `4H S`."""
    if isinstance(given, Contract):
        return given
    spelled = normalized(expect(given, str, "a contract, like '3NT by N'"))
    if not (match := _CONTRACT.fullmatch(spelled.replace("REDOUBLED", "XX").replace("DOUBLED", "X"))):
        raise BridgeError(f"{quoted(given)} is not a contract with its declarer: write it like '3NT by N'")
    return Contract.parse(match[1], match[2])


def _scores(contract: Contract, tricks: Numbers, auction: Auction) -> Numbers:
    """Those of declarer's side."""
    side = contract.declarer.side
    return scoring.scores(contract, auction.vul.includes(side), auction.partscore[side]).take(tricks)


@attrs.frozen
class Contracts:
    """Each is compared with the first, for its own declarer's side."""

    title: ClassVar[str] = "Contracts"
    contracts: Sequence[Contract]
    auction: Auction

    def columns(self, batch: DealBatch, work: Work) -> Iterator[Column]:
        first = self.contracts[0]
        first_scores = _scores(first, batch.tricks(first.declarer, first.strain), self.auction)
        for contract in self.contracts:
            name, tricks = contract.pretty, batch.tricks(contract.declarer, contract.strain)
            scores = _scores(contract, tricks, self.auction)
            yield Heading(self.title, name, "Makes", is_share=True), tricks >= contract.target
            yield Heading(self.title, name, "Tricks"), tricks
            yield Heading(self.title, name, "Score"), scores
            if contract == first:
                continue
            gain = scores - first_scores if contract.declarer.side is first.declarer.side else scores + first_scores
            if self.auction.scoring is Scoring.MATCHPOINTS:
                yield Heading(self.title, name, f"Matchpoint % against {first.pretty}"), 50 + 50 * np.sign(gain)
            else:
                yield Heading(self.title, name, f"IMPs against {first.pretty}"), scoring.to_imps(gain)


@attrs.frozen
class Leads:
    """Each is compared with all of the thirteen."""

    contract: Contract
    hand: Hand
    auction: Auction

    @property
    def title(self) -> str:
        return f"Leads against {self.contract.pretty}"

    def columns(self, batch: DealBatch, work: Work) -> Iterator[Column]:
        tricks = work.leads(batch.deals, self.contract)
        scores = -_scores(self.contract, 13 - tricks, self.auction)
        best = scores.max(axis=1)
        for place, card in enumerate(self.hand):
            taken, cost = tricks[:, place], best - scores[:, place]
            yield Heading(self.title, card.pretty, "Beats it", is_share=True), taken > 13 - self.contract.target
            yield Heading(self.title, card.pretty, "Defenders' tricks"), taken
            if self.auction.scoring is Scoring.MATCHPOINTS:
                yield Heading(self.title, card.pretty, "Is a best lead", is_share=True), cost == 0
            else:
                yield Heading(self.title, card.pretty, "IMPs behind each deal's best lead"), scoring.to_imps(cost)


@attrs.frozen
class Averages:
    title: ClassVar[str] = "Averages"
    formulas: dict[str, Formula]

    def columns(self, batch: DealBatch, work: Work) -> Iterator[Column]:
        for text, formula in self.formulas.items():
            yield Heading(self.title, text, "Average", formula.is_truth), batch.values(formula)


@attrs.frozen
class Frequency:
    text: str
    formula: Formula

    @property
    def title(self) -> str:
        return f"Frequency of {self.text}"

    def columns(self, batch: DealBatch, work: Work) -> Iterator[Column]:
        values = batch.values(self.formula)
        if self.formula.is_truth:
            yield Heading(self.title, "true", "Share", is_share=True), values
            return
        for value in np.unique(values).tolist():
            yield Heading(self.title, value, "Share", is_share=True), values == value


class Event(NamedTuple):
    """One of these players makes this call, or uses one of these rules."""

    name: str
    seats: Collection[Seat]
    call: Call | None = None
    rules: Collection[str] = ()

    @classmethod
    def of_call(cls, text: str) -> Event:
        """`2C`, `2C by S` or `X by EW`."""
        subject, seats, whose = _with_players(text)
        call = Call.parse(subject)
        return cls(call.pretty + whose, seats, call)

    @classmethod
    def of_convention(cls, text: str, bidder: Bidder) -> Event:
        """`stayman`, or `stayman by NS`. It comes up when a call that starts it is made."""
        subject, seats, whose = _with_players(text)
        topic = topic_named(bidder.systems[seats[0].side], None, subject)
        assert topic is not None
        return cls(topic.title + whose, seats, rules={rule.id for rule in topic.main or topic.rules})

    def is_in(self, calls: list[Made]) -> bool:
        return any(made.seat in self.seats and (made.call == self.call or made.rule in self.rules) for made in calls)


def _with_players(text: str) -> tuple[str, Sequence[Seat], str]:
    """What is asked about, who may do it, and the words for them."""
    match = re.fullmatch(r"(?i)(.+) by ([a-z/-]+)", " ".join(expect(text, str, "a call or a convention").split()))
    if not match:
        return text, SEATS, ""
    if len(match[2]) == 1 or match[2].title() in [seat.word for seat in SEATS]:
        seats = [Seat.parse(match[2])]
    else:
        seats = [seat for seat in SEATS if seat.side is Side.parse(match[2])]
    return match[1], seats, f" by {' or '.join(seat.word for seat in seats)}"


@attrs.frozen
class Bidding:
    title: ClassVar[str] = "Bidding"
    events: Sequence[Event]
    bidder: Bidder
    auction: Auction

    def columns(self, batch: DealBatch, work: Work) -> Iterator[Column]:
        auctions = work.auctions(batch.deals, self.bidder, self.auction)
        for event in self.events:
            yield Heading(self.title, event.name, "Comes up", is_share=True), np.array(list(map(event.is_in, auctions)))
