"""A deal as it is stored: its cards, its moves, and the reasons that they were made with."""

from __future__ import annotations

from typing import Any, Literal

import attrs
from pydantic import BaseModel

from bridge.formats import Board, Tag, parse_boards
from bridge.model import SEATS, Auction, Call, Card, Contract, Deal, Game, Seat, Vul
from bridge.web.settings import Level, Scoring

YOU = Seat.S


class CallMade(BaseModel):
    call: str
    public: dict[str, Any]
    """What the table may know of it."""
    private: dict[str, Any]
    """By the rule that the hand really fitted, with the hand's own numbers. Secret until the deal is over."""


class CardPlayed(BaseModel):
    card: str
    reason: str = ""
    """A robot's reason, which is secret until the deal is over."""
    yours: bool = False


class PinnedSystem(BaseModel, frozen=True):
    """A system as it stood when the deal began."""

    name: str
    digest: str


class Outcome(BaseModel):
    """How a deal ended. A pass-out has no contract."""

    contract: str | None
    declarer: str | None
    tricks: int | None
    score: int | None

    @classmethod
    def of(cls, board: Board) -> Outcome | None:
        if board.contract is None:
            return cls(contract=None, declarer=None, tricks=None, score=0) if board.passed_out else None
        contract = board.contract
        return cls(contract=str(contract), declarer=contract.declarer.name, tricks=board.tricks, score=board.score)

    @property
    def played(self) -> Contract | None:
        return Contract.parse(self.contract, Seat[self.declarer]) if self.contract and self.declarer else None


class Record(BaseModel):
    id: int = 0
    kind: Literal["dealt", "again", "practice", "file"] = "dealt"
    """`file` is a board as someone else played it. The others are played here."""
    created: str = ""
    label: str = ""
    """The file that the board came from, or the rule being practised."""
    number: int | str | None = None
    deal: str
    dealer: str
    vul: str
    partscore: tuple[int, int] = (0, 0)
    session: int | None = None
    """None if the deal counts toward no score."""
    scoring: Scoring = "duplicate"
    systems: tuple[PinnedSystem, ...] = ()
    """North-South's, then East-West's."""
    level: Level | None = None
    seed: int = 0
    calls: list[CallMade] = []
    given: int = 0
    """How many of the calls were made for the player, to lead up to the rule being practised."""
    wanted: str | None = None
    """That rule's call."""
    cards: list[CardPlayed] = []
    claimed: int | None = None
    pbn: str = ""
    """A file's board, whole."""
    next_board: int | None = None
    """The id of the board that follows in the same file."""
    outcome: Outcome | None = None
    warning: str = ""

    @classmethod
    def starting(cls, deal: Deal, auction: Auction, **fields: Any) -> Record:
        return cls(
            deal=str(deal), dealer=auction.dealer.name, vul=str(auction.vul), partscore=auction.partscore, **fields
        )

    @property
    def start(self) -> Auction:
        return Auction(Seat[self.dealer], Vul(self.vul), (), self.partscore)

    @property
    def game(self) -> Game:
        if self.pbn:
            return self.board.game
        auction = attrs.evolve(self.start, calls=tuple(Call.parse(made.call) for made in self.calls))
        game = Game(Deal.parse(self.deal), auction)
        play = game.play
        for played in self.cards:
            assert play is not None
            play = play.add(Card.parse(played.card))
        return Game(game.deal, auction, play, self.claimed)

    @property
    def board(self) -> Board:
        """The deal as a file would hold it, with every reason."""
        if self.pbn:
            return parse_boards(self.pbn)[0]
        board = Board.of(self.game, self.number).explained(
            calls=[made.private["reason"] for made in self.calls],
            cards=[played.reason for played in self.cards],
            alerts=[place for place, made in enumerate(self.calls) if made.private["alert"]],
        )
        tags = (Tag("Date", self.created[:10].replace("-", ".")), *[Tag("Scoring", "Rubber")] * self.is_rubber)
        return attrs.evolve(board, players=tuple("You" if seat is YOU else "Robot" for seat in SEATS), tags=tags)

    @property
    def is_rubber(self) -> bool:
        return self.scoring == "rubber" and self.session is not None

    @property
    def your_calls(self) -> range:
        """The places of the player's own calls."""
        return range(self.given + (YOU - Seat[self.dealer] - self.given) % 4, len(self.calls), 4)

    @property
    def is_untouched(self) -> bool:
        return not self.your_calls
