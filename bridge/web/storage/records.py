"""What is stored: a deal with its moves and their reasons, a team match, and a practice set."""

from __future__ import annotations

from datetime import datetime
from typing import Any, ClassVar, Literal

import attrs
from pydantic import AliasChoices, BaseModel, Field

from bridge.formats import Board, Tag, parse_boards
from bridge.model import SEATS, Auction, Call, Card, Contract, Deal, Game, Seat, Vul
from bridge.model import Scoring as Aim
from bridge.web.storage.settings import Level, Scoring

YOU = Seat.S


def timestamp() -> str:
    return datetime.now().astimezone().isoformat(timespec="microseconds")


class Row(BaseModel):
    table: ClassVar[str]
    noun: ClassVar[str]
    id: int = 0
    created: str = ""


class CallMade(BaseModel):
    call: str
    public: dict[str, Any]
    """What the table may know of it."""
    private: dict[str, Any]
    """By the rule that the hand really fitted, with the hand's own numbers. Secret until the deal is over."""
    instead: dict[str, Any] | None = None
    """In practice, where the player's call was not the system's: the system's, with its reason."""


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


class Series(BaseModel, frozen=True):
    """The id of a match or of a practice set; or neither."""

    match: int | None = None
    practice_set: int | None = None


class Record(Row):
    table = "deals"
    noun = "deal"
    kind: Literal["dealt", "again", "practice", "match", "file", "other"] = "dealt"
    """`file` is a board as someone else played it, and `other` a match's other table. The rest are the player's."""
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
    aim: Aim = Aim.IMPS
    """What the players bid and play for."""
    systems: tuple[PinnedSystem, ...] = ()
    """North-South's, then East-West's."""
    judging: str = ""
    """The seats that bid with judgement."""
    level: Level | None = None
    seed: int = 0
    calls: list[CallMade] = []
    given: int = 0
    """How many of the calls were made for the player, to lead up to the rule being practised."""
    wanted: str | None = None
    """That rule's call."""
    hinted: list[str] = []
    """In practice, the auctions after which the player asked for a hint."""
    cards: list[CardPlayed] = []
    claimed: int | None = None
    pbn: str = ""
    """A file's board, whole."""
    problems: list[str] = []
    """What was wrong with it in the file."""
    damaged: bool = False
    """Whether a part of it could not be read."""
    in_file: int | None = Field(default=None, validation_alias=AliasChoices("in_file", "next_board"))
    """For a loaded board played here: the id of some board of its file."""
    match: int | None = None
    practice_set: int | None = None
    interrupts: Series = Series()
    """For a board played again: what the player was in the middle of, and goes back to."""
    outcome: Outcome | None = None
    warning: str = ""

    @classmethod
    def starting(cls, deal: Deal, auction: Auction, **fields: Any) -> Record:
        fields |= {"partscore": auction.partscore, "aim": auction.scoring}
        return cls(deal=str(deal), dealer=auction.dealer.name, vul=str(auction.vul), **fields)

    @property
    def start(self) -> Auction:
        return Auction(Seat[self.dealer], Vul(self.vul), (), self.partscore, self.aim)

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
        tags = [Tag("Date", self.created[:10].replace("-", "."))]
        if self.is_rubber or self.aim is Aim.MATCHPOINTS:
            tags.append(Tag("Scoring", "Rubber" if self.is_rubber else "MP"))
        players = tuple("You" if seat is YOU and self.is_yours else "Robot" for seat in SEATS)
        return attrs.evolve(board, players=players, tags=tuple(tags))

    @property
    def is_yours(self) -> bool:
        return self.kind not in ("file", "other")

    @property
    def series(self) -> Series:
        return self.interrupts if self.kind == "again" else Series(match=self.match, practice_set=self.practice_set)

    @property
    def is_rubber(self) -> bool:
        """Whether it is scored as a deal of a rubber: one being played, a file's, or any with a part-score."""
        if self.match:
            return False
        return any(self.partscore) or (self.scoring == "rubber" and (self.session is not None or self.kind == "file"))

    @property
    def your_calls(self) -> range:
        """The places of the player's own calls."""
        return range(self.given + (YOU - Seat[self.dealer] - self.given) % 4, len(self.calls), 4)

    @property
    def is_untouched(self) -> bool:
        return not self.your_calls

    @property
    def is_final(self) -> bool:
        """A match's board stands once it is over, as the other table is then open to see."""
        return self.kind == "match" and self.outcome is not None


class FieldTable(BaseModel):
    """One line of a pairs game's traveller."""

    pairs: tuple[str, str]
    """What North-South and East-West are called."""
    outcome: Outcome
    deal: int | None = None
    """The id of its auction and play, if they are known."""
    tables: int = 1
    """How many had this result."""


class Match(Row):
    """A team match, or a pairs game."""

    table = "matches"
    noun = "match"
    label: str = ""
    """The file whose results are the other table, if any."""
    numbers: list[int | str | None] = []
    others: list[int] = []
    """The id of each board at the other table. In a pairs game it only holds the cards."""
    yours: list[int] = []
    """The ids of the boards that have come to the player's table so far."""
    scoring: Aim | None = None
    """A pairs game's. None in a team match."""
    field: list[list[FieldTable]] = []
    """A pairs game's other tables, at each board that they have finished."""

    def place_of(self, deal: int) -> int | None:
        """Which of the boards a deal is, at whichever table."""
        for ids in (self.yours, self.others):
            if deal in ids:
                return ids.index(deal)
        return next((place for place, field in enumerate(self.field) if deal in (each.deal for each in field)), None)


class Attempt(BaseModel):
    """The player's first call in one position of a practice deal."""

    auction: str
    made: str
    wanted: str
    hinted: bool = False

    @property
    def is_right(self) -> bool:
        """A call that the hint gave away is no credit to the player."""
        return self.made == self.wanted and not self.hinted


class Exercise(BaseModel):
    deal: int
    hand: str
    dealer: str
    vul: str
    partscore: tuple[int, int]
    attempts: list[Attempt] = []


class Topic(BaseModel, frozen=True):
    system: str = Field(max_length=100)
    name: str = Field(max_length=300)
    """A convention's name, or a situation's title."""


class PracticeSet(Row):
    table = "practice_sets"
    noun = "practice set"
    topic: Topic
    size: int
    exercises: list[Exercise] = []
