"""One player's part of a review, and the mistakes of many boards, the worst first."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bridge.formats import Board
from bridge.lab.review.boards import Review
from bridge.lab.review.calls import CallReview
from bridge.lab.review.cards import CardReview
from bridge.model import SEATS, Auction, Card, Deal, Hand, Seat, imps, north_south_score


def seats_of(board: Board, player: str | None) -> list[Seat]:
    """Where the player sat, by name in any case, or else by a seat's own name. With no player, all four."""
    if player is None:
        return list(SEATS)
    wanted = player.casefold().split()
    named = [seat for seat in SEATS if wanted and board.players[seat].casefold().split() == wanted]
    return named or [seat for seat in SEATS if wanted in ([seat.word.lower()], [seat.name.lower()])]


class BadCall(NamedTuple):
    review: Review
    place: int

    @property
    def call(self) -> CallReview:
        return self.review.calls[self.place]

    @property
    def before(self) -> Auction:
        return self.review.board.game.auction.upto(self.place)

    @property
    def hand(self) -> Hand:
        return self.review.deal[self.call.seat]

    def to_json(self) -> dict[str, Any]:
        position = {"hand": str(self.hand), "auction": str(self.before)}
        return _source(self.review, self.call.seat) | position | self.call.to_json()


class BadCard(NamedTuple):
    review: Review
    card: CardReview
    imps: int
    """What it cost, with best play before and after it."""

    @property
    def left(self) -> Deal:
        """The hands as they were when it was played."""
        return self.review.deal.without(*self._earlier)

    @property
    def trick(self) -> tuple[Card, ...]:
        """The cards before it in its trick."""
        return self._earlier[4 * (self.card.trick - 1) :]

    @property
    def _earlier(self) -> tuple[Card, ...]:
        played = self.review.board.played
        return played[: played.index(self.card.card)]

    def to_json(self) -> dict[str, Any]:
        return _source(self.review, self.card.player) | self.card.to_json() | {"imps": self.imps}


class Mistakes(NamedTuple):
    calls: list[BadCall]
    cards: list[BadCard]
    incomplete: list[Review]


def mistakes_in(reviews: Iterable[Review], player: str | None = None) -> Mistakes:
    found = Mistakes([], [], [])
    for review in reviews:
        seats = seats_of(review.board, player)
        calls = enumerate(review.calls)
        found.calls.extend(BadCall(review, at) for at, call in calls if call.seat in seats and call.grade.is_mistake)
        cards = [card for card in review.cards if card.is_mistake and card.player in seats]
        found.cards.extend(BadCard(review, card, _imps(review.board, card)) for card in cards)
        found.incomplete.extend([review] if review.incomplete else [])
    found.calls.sort(key=lambda each: each.call.badness, reverse=True)
    found.cards.sort(key=lambda each: (each.imps, each.card.cost), reverse=True)
    return found


def _imps(board: Board, card: CardReview) -> int:
    assert board.contract is not None
    before = card.tricks + (card.cost if card.player is board.contract.declarer else -card.cost)
    was, now = (north_south_score(board.contract, tricks, board.start.vul) for tricks in (before, card.tricks))
    return abs(imps(was - now))


def _source(review: Review, seat: Seat) -> dict[str, Any]:
    board = review.board
    conditions = {"dealer": board.start.dealer.name, "vul": str(board.start.vul)}
    return {"board": board.number, "room": board.tag("Room"), "name": board.players[seat] or None, **conditions}
