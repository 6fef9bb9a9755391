"""Questions about any auction. All that goes in is what the user gave, so no deal at the table can show through."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from pydantic import BaseModel, Field

from bridge.bidding import Bidder
from bridge.formats import parse_boards
from bridge.judgement import simulate_calls, simulate_leads
from bridge.judgement.simulation import LEAD_DEALS
from bridge.lab.other_conventions import read_with_conventions
from bridge.model import SEATS, Auction, BridgeError, Call, Hand, Scoring, Seat, Vul
from bridge.model.notation import dash_note
from bridge.sampling import Given
from bridge.web import explained_calls
from bridge.web.jobs import Report, Task
from bridge.web.storage.pinning import Systems

_FIRST_LOOK = 20
"""Leads are solved exactly, which is slow, so the result of a few deals goes out first."""


class Position(BaseModel):
    """A hand and an auction, as typed."""

    hand: str = Field(default="", max_length=200)
    auction: str = Field(default="", max_length=1500)
    dealer: str = Field(default="S", max_length=10)
    vul: str = Field(default="None", max_length=10)
    ns_score: int = Field(default=0, ge=0, lt=100)
    """A rubber's part-score."""
    ew_score: int = Field(default=0, ge=0, lt=100)
    scoring: Scoring = Scoring.IMPS

    @classmethod
    def of(cls, auction: Auction, hand: Hand | None) -> Position:
        (ns, ew), dealer, vul = auction.partscore, auction.dealer.name, str(auction.vul)
        return cls(hand=str(hand or ""), auction=str(auction), dealer=dealer, vul=vul, ns_score=ns, ew_score=ew)

    def parsed(self, problems: dict[str, str]) -> tuple[Auction | None, Hand | None]:
        """What cannot be read is None, with its cause added to `problems`, as is what may have been misread."""
        auction = hand = None
        with _noting(problems, "auction"):
            partscore = self.ns_score, self.ew_score
            auction = Auction(Seat.parse(self.dealer), Vul.parse(self.vul), self.auction, partscore, self.scoring)
            if note := dash_note(self.auction):
                problems["auction"] = note
        with _noting(problems, "hand"):
            hand = Hand.sketched(self.hand) if self.hand.strip() else None
        return auction, hand


class Question(Position):
    seat: str = Field(default="", max_length=10)
    """Who holds the hand. By default, the player to call or to lead."""
    ns: str = Field(default="standard", max_length=100)
    ew: str = Field(default="standard", max_length=100)
    at: int | None = Field(default=None, ge=0)
    """The place of the call in question. By default, the next one."""
    instead: str = Field(default="", max_length=10)
    """The call to ask "why not?" of."""
    known: str = Field(default="", max_length=500)
    """For a simulation: the cards of another hand, or a condition on it."""
    known_of: str = Field(default="", max_length=10)
    """Whose hand that is. By default, the holder's partner's."""

    def conditions(self, auction: Auction) -> dict[Seat, str]:
        if not self.known.strip():
            return {}
        return {Seat.parse(self.known_of) if self.known_of else self.holder(auction).partner: self.known}

    def holder(self, auction: Auction) -> Seat:
        if self.seat:
            return Seat.parse(self.seat)
        leader = _leader(auction)
        return leader if leader is not None else Seat.S if auction.is_over else auction.turn


def _leader(auction: Auction) -> Seat | None:
    return auction.contract.declarer.left if auction.is_over and auction.contract else None


@contextmanager
def _noting(problems: dict[str, str], field: str) -> Iterator[None]:
    try:
        yield
    except BridgeError as error:
        problems[field] = str(error)


def answer(systems: Systems, question: Question) -> dict[str, Any]:
    """A slip in the question is an answer like any other, as most keystrokes make one."""
    problems: dict[str, str] = {}
    auction, hand = question.parsed(problems)
    pinned, warning = systems.pin_both(question.ns, question.ew)
    found: dict[str, Any] = {"problems": problems, "warning": warning, "hand": hand and list(map(str, hand))}
    if auction is None:
        return found
    bidder = systems.bidder(pinned)
    holder, leader = question.holder(auction), _leader(auction)
    hands = {seat: hand if seat is holder else None for seat in SEATS}
    with _noting(problems, "known"):
        _ = Given.holding(holder, hand or Hand()) & Given.parse(question.conditions(auction), (), bidder, auction)
    before = auction if question.at is None else auction.upto(question.at)
    tables, conventions = read_with_conventions(bidder, auction, {holder: hand} if hand else {})
    calls = [_call(tables[at], auction.upto(at), call, hands[seat]) for at, (seat, call) in enumerate(auction.turns())]
    for at, other_meaning in conventions.items():
        calls[at]["fits"] = other_meaning.sentence(bidder.systems[holder.side].name)
    bidder, asked = tables[-1], tables[len(before.calls)]
    found |= {
        "auction": str(auction),
        "dealer": auction.dealer.name,
        "vul": str(auction.vul),
        "seat": holder.name,
        "turn": None if auction.is_over else auction.turn.name,
        "leader": None if leader is None else leader.name,
        "calls": calls,
        "next": [_call(bidder, auction, call, None) for call in auction.legal_calls],
        "choice": None,
        "alternatives": [str(call) for call in before.legal_calls],
        "why_not": None,
    }
    if (held := hands[auction.turn]) and not auction.is_over:
        found["choice"] = _call(bidder, auction, bidder.call(held, auction), held)
    if question.instead and not before.is_over:
        with _noting(problems, "instead"):
            other, made = Call.parse(question.instead), _made_after(before, auction)
            found["why_not"] = explained_calls.why_not(asked, before, other, hands[before.turn], made)
    return found


def _made_after(before: Auction, auction: Auction) -> Call | None:
    return next(iter(auction.calls[len(before.calls) :]), None)


def _call(bidder: Bidder, before: Auction, call: Call, hand: Hand | None) -> explained_calls.Note:
    after = before.call(call)
    if hand is None:
        return {"seat": before.turn.name, **explained_calls.public_note(bidder, after)}
    note = explained_calls.private_note(bidder, after, hand, before.turn)
    return {"seat": before.turn.name, **note, "instead": explained_calls.instead_of(bidder, before, call, hand)}


def simulation(systems: Systems, question: Question) -> Task:
    """The work of simulating the call in question; or, after the auction, the opening lead."""
    problems: dict[str, str] = {}
    auction, hand = question.parsed(problems)
    if auction is None or hand is None:
        raise BridgeError(next(iter(problems.values()), "a simulation needs a hand"))
    before = auction if question.at is None else auction.upto(question.at)
    if (seat := _leader(before) if before.is_over else before.turn) is not question.holder(auction):
        raise BridgeError("the deal was passed out" if seat is None else f"that simulation needs {seat.word}'s hand")
    bidder = systems.bidder(systems.pin_both(question.ns, question.ew)[0])
    calls = [*auction.calls[len(before.calls) :][:1], *map(Call.parse, question.instead.split())]
    return partial(_simulate, bidder, hand, before, calls, question.conditions(auction))


def _simulate(
    bidder: Bidder, hand: Hand, auction: Auction, calls: list[Call], conditions: dict[Seat, str], tell: Report
) -> None:
    if not auction.is_over:
        tell({"result": simulate_calls(hand, auction, calls, system=bidder, conditions=conditions).to_json()})
        return
    for deals in _FIRST_LOOK, LEAD_DEALS:
        tell({"result": simulate_leads(hand, auction, system=bidder, deals=deals, conditions=conditions).to_json()})


def from_link(text: str) -> dict[str, Any]:
    """The auction and the whole hands of a BBO link, or of the first board of any PBN or LIN text."""
    board = parse_boards(text)[0]
    hands = {seat.name: str(board.hands[seat]) for seat in SEATS if board.hands and len(board.hands[seat]) == 13}
    damage = [problem.message for problem in board.problems if problem.damage]
    if not (hands or board.auction):
        raise BridgeError(next(iter(damage), "that link holds no auction and no hand"))
    position = Position.of(board.auction or board.start, None)
    return {"position": position, "hands": hands, "problems": damage}
