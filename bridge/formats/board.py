"""The record of one board at one table, whichever format it came from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

import attrs

from bridge.model import (
    Auction,
    BridgeError,
    Card,
    Contract,
    Deal,
    Game,
    Play,
    Seat,
    Vul,
    board_dealer,
    board_vul,
    north_south_score,
    parse_cards,
)


def usual_dealer(number: int | str | None) -> Seat:
    return board_dealer(number) if isinstance(number, int) and number else Seat.N


def usual_vul(number: int | str | None) -> Vul:
    return board_vul(number) if isinstance(number, int) and number else Vul.NONE


@attrs.frozen
class Note:
    """What is said of one call or card. `marks` are PBN's praise and blame, such as `!` or `$4`."""

    text: str = ""
    alert: bool = False
    marks: tuple[str, ...] = ()


@attrs.frozen
class Tag:
    """A PBN tag that has no field of its own, with the rows of its table if it has one."""

    name: str
    value: str
    rows: tuple[str, ...] = ()


@attrs.frozen
class Comment:
    """Commentary. `after` names the PBN tag that it follows: empty above the board, `%` for a `%` line."""

    text: str
    after: str = ""


@attrs.frozen
class Problem:
    """Something wrong with a record. If it is `damage`, a part could not be read; otherwise it is a warning."""

    line: int
    message: str
    damage: bool = False


@attrs.frozen(kw_only=True)
class Board:
    """What a file says of one board. A field is None or empty where the file has nothing sound."""

    number: int | str | None = None
    """The board's number, or its label where that is not a number."""
    dealer: Seat | None = None
    vul: Vul | None = None
    partscore: tuple[int, int] = (0, 0)
    """Each side's points toward game in a rubber, North-South first. The auction has the same."""
    hands: Deal | None = None
    """The cards shown. An unknown hand is empty, and an end position has short ones. See `deal`."""
    auction: Auction | None = None
    contract: Contract | None = None
    stated_contract: str | None = None
    """A contract such as `3NT` whose declarer is not known. `contract` is then None."""
    stated_declarer: Seat | None = None
    """A declarer whose contract is not known."""
    passed_out: bool = False
    played: tuple[Card, ...] = ()
    """In the order played."""
    tricks: int | None = None
    """Declarer's total, played out or claimed."""
    in_progress: bool = False
    """Whether the record says that the board is still being played, so that it has no result yet."""
    players: tuple[str, ...] = ("", "", "", "")
    """By seat, North first."""
    call_notes: Mapping[int, Note] = attrs.field(factory=dict, hash=False)
    """By the call's place in the auction, from 0."""
    card_notes: Mapping[int, Note] = attrs.field(factory=dict, hash=False)
    double_dummy: tuple[tuple[int, ...], ...] | None = None
    """The file's own table of tricks, as `[declarer][strain]`."""
    tags: tuple[Tag, ...] = ()
    comments: tuple[Comment, ...] = ()
    line: int = attrs.field(default=0, eq=False)
    """Where the record starts."""
    problems: tuple[Problem, ...] = attrs.field(default=(), eq=False)

    def __attrs_post_init__(self) -> None:
        """A part may be given as its usual text."""
        given: tuple[object, ...] = self.dealer, self.vul, self.hands, self.played, self.auction
        if str in map(type, given):
            readers: list[Callable[[str], object]] = [Seat.parse, Vul.parse, Deal.parse, parse_cards, self._read_calls]
            for name, read, value in zip(("dealer", "vul", "hands", "played", "auction"), readers, given, strict=True):
                object.__setattr__(self, name, read(value) if isinstance(value, str) else value)
        self._share_partscore()

    def _share_partscore(self) -> None:
        """It may have been given to the board or to its auction."""
        if self.auction is None or self.auction.partscore == self.partscore:
            return
        if any(self.auction.partscore):
            object.__setattr__(self, "partscore", self.auction.partscore)
        else:
            object.__setattr__(self, "auction", attrs.evolve(self.auction, partscore=self.partscore))

    def _read_calls(self, text: str) -> Auction:
        return Auction.parse(text, self.start.dealer, self.start.vul)

    @property
    def deal(self) -> Deal | None:
        """The hands, if all 52 cards are known."""
        return self.hands if self.hands and all(len(hand) == 13 for hand in self.hands.hands) else None

    @property
    def is_damaged(self) -> bool:
        return any(problem.damage for problem in self.problems)

    @property
    def start(self) -> Auction:
        """The auction before its first call. A missing dealer or vulnerability follows from the board's number."""
        dealer = usual_dealer(self.number) if self.dealer is None else self.dealer
        return Auction(dealer, self.vul or usual_vul(self.number), (), self.partscore)

    @property
    def play(self) -> Play | None:
        """The cards played, as tricks; None without a contract."""
        if self.contract is None:
            return None
        play = Play.start(self.contract)
        for card in self.played:
            play = play.add(card)
        return play

    @property
    def is_adjusted(self) -> bool:
        """Whether all the cards were played, and yet the result was agreed to be another."""
        play = self.play if len(self.played) == 52 else None
        return play is not None and self.tricks not in (None, play.won(play.contract.declarer.side))

    @property
    def is_swapped(self) -> bool:
        """Whether declarer and dummy changed places, so that the auction's dummy played the hand."""
        bid = self.auction.contract if self.auction and self.auction.is_over else None
        return bid is not None and self.contract == attrs.evolve(bid, declarer=bid.dummy)

    @property
    def score(self) -> int | None:
        """North-South's duplicate score, if the result is known."""
        if self.contract is None or self.tricks is None:
            return 0 if self.passed_out else None
        return north_south_score(self.contract, self.tricks, self.start.vul)

    @property
    def game(self) -> Game:
        """The state in which the record ends."""
        if self.deal is None:
            raise BridgeError("the record does not give all four hands")
        claimed = self.tricks if self.contract and (len(self.played) < 52 or self.is_adjusted) else None
        return Game(self.deal, self.auction or self.start, self.play, claimed)

    def _repr_html_(self) -> str | None:
        shown = self.game if self.deal else self.hands
        return shown._repr_html_() if shown else None

    def tag(self, name: str) -> str | None:
        """The value of a tag such as `Event` or `Room`."""
        return next((tag.value for tag in self.tags if tag.name == name), None)

    def with_game(self, game: Game) -> Board:
        """This board with another game on it. What the record said of its own table is left behind."""
        game = Game.coerce(game)
        auction, same_deal = game.auction, game.deal == self.hands
        return Board(
            number=self.number,
            dealer=auction.dealer,
            vul=auction.vul,
            partscore=auction.partscore,
            hands=game.deal,
            auction=auction if auction.calls else None,
            contract=game.contract,
            passed_out=game.is_over and game.contract is None,
            played=game.play.cards if game.play else (),
            tricks=game.tricks if game.play and game.is_over else None,
            double_dummy=self.double_dummy if same_deal else None,
            tags=tuple(tag for tag in self.tags if tag.name in ("Event", "Site", "Date", "Scoring")),
            line=self.line,
        )

    @classmethod
    def of(cls, game: Game, number: int | str | None = None) -> Board:
        """The record of a game, ready to write."""
        return cls(number=number).with_game(game)

    def explained(self, calls: Iterable[str] = (), cards: Iterable[str] = (), alerts: Iterable[int] = ()) -> Board:
        """This board with a reason for each call and card in turn; `alerts` are the places of alerted calls."""
        alerted = set(alerts)
        call_notes = {at: Note(text, at in alerted) for at, text in enumerate(calls) if text or at in alerted}
        card_notes = {at: Note(text) for at, text in enumerate(cards) if text}
        return attrs.evolve(
            self, call_notes={**self.call_notes, **call_notes}, card_notes={**self.card_notes, **card_notes}
        )
