"""One robot at a manager's table. It knows only what comes down its own line."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, suppress
from typing import NamedTuple, TypeVar

from bridge.bidding import Bidder
from bridge.lab.table_manager import messages
from bridge.lab.table_manager.line import Address, Line
from bridge.lab.table_manager.messages import Expected
from bridge.model import Auction, BridgeError, Card, Contract, Hand, Play, Scoring, Seat, View, quoted
from bridge.play import Level, choose_card

T = TypeVar("T")


class Robot(NamedTuple):
    team: str
    bidders: tuple[Bidder, Bidder]
    """For sitting North-South, and for sitting East-West."""
    level: Level
    scoring: Scoring
    seed: int


class Told(NamedTuple):
    """Who hears how the session goes."""

    seated: Callable[[Seat], None]
    finished: Callable[[Seat, int, Auction, Play | None], None]
    """With the board's number."""


class _SessionOver(Exception):
    pass


class _NewBoard(Exception):
    """A manager may give up a board, and start another."""


def play_session(address: Address, seats: Sequence[Seat | None], robot: Robot, told: Told) -> None:
    """Each seat has its own line. None asks for any seat. If one fails, all leave."""
    with ThreadPoolExecutor(len(seats)) as threads, ExitStack() as lines:
        players = [_Player(lines.enter_context(closing(Line(address))), robot, told) for _ in seats]
        sessions = [threads.submit(player.play, seat) for player, seat in zip(players, seats, strict=True)]
        for session in wait(sessions, return_when=FIRST_EXCEPTION).done:
            session.result()


class _Player:
    def __init__(self, line: Line, robot: Robot, told: Told) -> None:
        self._line, self._robot, self._told = line, robot, told
        self._seat, self._place = Seat.N, "before it was seated"

    def play(self, wanted: Seat | None) -> None:
        try:
            with suppress(_SessionOver):
                self._sit_down(wanted)
                self._play_boards()
        except BridgeError as error:
            raise BridgeError(f"{self._place}: {error}") from None

    def _sit_down(self, wanted: Seat | None) -> None:
        self._line.send(messages.connecting(self._robot.team, wanted))
        line = self._line.receive()
        if not (match := messages.SEATED.match(line)):
            raise BridgeError(f"the Table Manager gave no seat, and said {quoted(line, 200)}")
        self._seat = messages.SEATED.meaning(match)
        if wanted not in (None, self._seat):
            raise BridgeError(f"the Table Manager gave {self._seat.word}, which is not the seat that was asked for")
        self._place = f"{self._seat.word}, before the first board"
        self._told.seated(self._seat)
        self._ask("for teams", messages.TEAMS)
        self._line.send(f"{self._seat.word} ready to start")

    def _play_boards(self) -> None:
        while True:
            self._receive(messages.START)
            while not self._finishes_board():
                pass

    def _finishes_board(self) -> bool:
        try:
            number, start = self._ask("for deal", messages.DEAL)
            self._place = f"{self._seat.word}, board {number}"
            hand = self._ask("for cards", messages.cards_of(self._seat.word))
            auction = self._bid(hand, start.scored_by(self._robot.scoring))
            play = self._play_cards(hand, auction, auction.contract) if auction.contract else None
        except _NewBoard:
            return False
        self._told.finished(self._seat, number, auction, play)
        self._place = f"{self._seat.word}, after board {number}"
        return True

    def _bid(self, hand: Hand, auction: Auction) -> Auction:
        bidder = self._robot.bidders[self._seat.side]
        while not auction.is_over:
            if auction.turn is not self._seat:
                auction = auction.call(self._ask(f"for {auction.turn.word}'s bid", messages.call_by(auction.turn)))
                continue
            auction = auction.call(call := bidder.call(hand, auction))
            public = bidder.explain(auction)  # Without the hand, so that an alert tells only of the agreement.
            self._line.send(messages.calling(self._seat, call, public.reason if public.artificial else None))
        return auction

    def _play_cards(self, hand: Hand, auction: Auction, contract: Contract) -> Play:
        dummy, view = hand if self._seat is contract.dummy else None, View(self._seat, hand, auction)
        while view.play and not view.play.is_over:
            card = self._own_card(view, view.play) if view.play.decider is self._seat else self._their_card(view.play)
            if dummy is None:
                dummy = self._ask("for dummy", messages.cards_of("dummy", contract.dummy.word))
            view = View.after(self._seat, hand, auction, dummy, [*view.play.cards, card])
        assert view.play
        return view.play

    def _own_card(self, view: View, play: Play) -> Card:
        if not play.trick.cards:
            self._receive(messages.to_lead(*_names(play), self._seat.word))
        robot = self._robot
        card = choose_card(view, robot.level, robot.seed, robot.bidders[self._seat.side]).card
        self._line.send(messages.playing(play.turn, card))
        return card

    def _their_card(self, play: Play) -> Card:
        names = _names(play)
        return self._ask(f"for {names[0]}'s card to trick {len(play.tricks) + 1}", messages.card_by(*names))

    def _ask(self, readiness: str, expected: Expected[T]) -> T:
        self._line.send(f"{self._seat.word} ready {readiness}")
        return self._receive(expected)

    def _receive(self, expected: Expected[T]) -> T:
        line = self._line.receive()
        while messages.TIMING.match(line):
            line = self._line.receive()
        if match := expected.match(line):
            return expected.meaning(match)
        if messages.END.match(line):
            raise _SessionOver
        if messages.START.match(line) and expected is not messages.TEAMS:
            raise _NewBoard
        if messages.REFUSAL.match(line):
            raise BridgeError(f"the Table Manager refused our last move: {quoted(line, 200)}")
        raise BridgeError(f"the Table Manager sent {quoted(line, 200)} in place of {expected.words}")


def _names(play: Play) -> list[str]:
    """What the hand in turn may be called, with the protocol's own word first."""
    return ["dummy", play.turn.word] if play.turn is play.contract.dummy else [play.turn.word]
