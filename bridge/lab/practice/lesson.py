"""Practice deals as pages to print: hand diagrams, or a sheet of problems with a sheet of answers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bridge.bidding import Bidder, Explanation
from bridge.lab.pages import render
from bridge.lab.practice.requests import Practice
from bridge.model import PASS, Auction, BridgeError, Call, Game, Hand, Seat


class Explained(NamedTuple):
    """A deal, with a reason for each call that has been made on it."""

    game: Game
    reasons: tuple[Explanation, ...] = ()
    passes: bool = False
    """Every pass is to be explained."""

    @property
    def telling(self) -> list[tuple[Seat, Explanation]]:
        """The bids and doubles, and each pass of partner's bid or double."""
        turns = [(seat, reason) for (seat, _), reason in zip(self.game.auction.turns(), self.reasons, strict=False)]
        partners = [PASS, PASS, *self.game.auction.calls]
        return [
            (seat, reason)
            for (seat, reason), partners_call in zip(turns, partners, strict=False)
            if self.passes or reason.call != PASS or partners_call != PASS
        ]


class Problem(NamedTuple):
    """The player in turn holds the hand, and is asked for a call."""

    hand: Hand
    auction: Auction
    told: tuple[tuple[Seat, Call, str], ...]
    """The opponents' alerts, which a player at the table would be given."""
    answer: Explanation
    numbers: str
    whole: Explained | None


def unbid(practice: Practice) -> Game:
    """Calls that the system would not make itself have to be given."""
    return Game(practice.game.deal, practice.lead_in) if practice.is_off_system else practice.game


def bid_out(practice: Practice, bidder: Bidder, passes: bool = False) -> Explained:
    start = unbid(practice)
    game = bidder.bid(start)
    reasons = [
        bidder.explain(game.auction.upto(place + 1), game.deal[seat])
        if place < len(start.auction.calls)
        else bidder.choose(game.deal[seat], game.auction.upto(place))
        for place, (seat, _) in enumerate(game.auction.turns())
    ]
    return Explained(game, tuple(reasons), passes)


def problem_of(
    practice: Practice, bidder: Bidder, seat: Seat | None = None, whole: bool = False, passes: bool = False
) -> Problem:
    """The seat's first call after the lead-in; without a seat, the very next call."""
    deal, auction = practice.game.deal, practice.lead_in
    while not auction.is_over and seat not in (None, auction.turn):
        auction = auction.call(bidder.call(deal[auction.turn], auction))
    if auction.is_over:
        raise BridgeError(f"the auction {auction} is over, so there is no call to ask for")
    hand = deal[auction.turn]
    theirs = [
        (caller, call, bidder.explain(auction.upto(count)).alert)
        for count, (caller, call) in enumerate(auction.turns(), 1)
        if caller.side is not auction.turn.side
    ]
    answer = bidder.choose(hand, auction)
    numbers = bidder.own_numbers(auction.call(answer.call), hand)
    told = tuple(each for each in theirs if each[2])
    return Problem(hand, auction, told, answer, numbers, bid_out(practice, bidder, passes) if whole else None)


def deals_page(deals: Iterable[Explained], title: str, remarks: Sequence[str] = ()) -> str:
    return render(__package__, "deals.html", deals=list(deals), title=title, remarks=remarks)


def quiz_page(problems: Iterable[Problem], title: str, remarks: Sequence[str] = ()) -> str:
    """The answers start on a new sheet."""
    return render(__package__, "quiz.html", problems=list(problems), title=title, remarks=remarks)
