"""The one way in which a command turns its argument into boards."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from types import TracebackType
from typing import Annotated, Self

import typer

from bridge.cli._display import warn
from bridge.cli._output import STANDARD_INPUT, STANDARD_OUTPUT, is_same_file
from bridge.formats import Board, parse_boards, read_boards
from bridge.model import BridgeError, Deal

Source = Annotated[
    str,
    typer.Argument(
        metavar="FILE",
        help="A PBN, LIN or JSON lines file; `-` for standard input; a BBO hand-viewer link; or a deal in quotes.",
    ),
]

_TYPED = re.compile(r'(?i)https?://|^www\.|handviewer|\||\[\w+ "|^\s*\{|^\s*[a-z]+\s*:[^\\/]*\s|(?:\..*){6}')
_FILE_NAME = re.compile(r"(?i)[^|]*\.(?:pbn|lin|jsonl?|txt|ben|gib|xml|bri|dup|dlm)")


def is_file_name(source: str) -> bool:
    """Whether the argument names a file, even one that is not there."""
    return os.path.exists(source) or ("://" not in source and bool(_FILE_NAME.fullmatch(source)))


def _is_problem(board: Board) -> bool:
    """Whether it shows one whole hand, or two with an auction under way."""
    shown = sum(len(hand) == 13 for hand in board.hands.hands) if board.hands else 0
    return not board.is_damaged and (shown == 1 or (shown == 2 and board.auction is not None))


class Boards:
    """The boards that an argument names. Their problems go to stderr, and any damage ends in exit status 1.

    with Boards(source) as boards:
        for board, deal in boards.deals():
            ...
    """

    def __init__(self, source: str = "-") -> None:
        self._source = source
        self._is_typed = not is_file_name(source) and bool(_TYPED.search(source))
        self.name = "" if self._is_typed else "standard input" if source == "-" else source
        self.file = STANDARD_INPUT if source == "-" else source
        """For `output`, which guards it."""
        self.failed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, traceback: TracebackType | None) -> None:
        if kind is None and self.failed:
            raise typer.Exit(1)

    def __iter__(self) -> Iterator[Board]:
        """Every board, even one with no deal."""
        for board in self._read():
            for problem in board.problems:
                self.report(board, problem.message, problem.damage, problem.line)
            yield board

    def deals(self) -> Iterator[tuple[Board, Deal]]:
        """The boards that have all 52 cards. The others are reported."""
        return ((board, deal) for board in self.with_cards() if (deal := board.deal))

    def with_cards(self, problems: bool = False, among: Iterable[Board] | None = None) -> Iterator[Board]:
        """The boards that have all 52 cards or, if asked, set a bidding problem. The others are reported.

        `among` are this file's boards, if they have been read already.
        """
        found = False
        for board in self if among is None else among:
            if board.deal or (problems and _is_problem(board)):
                found = True
                yield board
            elif not board.is_damaged:
                is_board = bool(board.hands or board.auction or board.contract) or isinstance(board.number, int)
                self.report(board, "skipped, as it does not give all 52 cards", damage=is_board)
        self.failed |= not found

    def report(self, board: Board, message: str, damage: bool = True, line: int | None = None) -> None:
        """Say what is wrong with a board. Unless it is only a warning, the command will end in failure."""
        self.failed |= damage
        place = [self.name, f"line {line or board.line}"] if self.name else []
        place += [] if board.number is None else [f"board {str(board.number)[:40]}"]
        warn(": ".join(filter(None, [", ".join(place), "" if damage else "warning", message])))

    def _read(self) -> Iterator[Board]:
        if not self._is_typed and is_same_file(STANDARD_OUTPUT, self.file):
            raise BridgeError(f"{self.name} is also the standard output. To replace a file, use `convert -o`")
        try:
            if self._is_typed:
                yield from parse_boards(self._source)
            elif self._source != "-":
                with open(self._source, "rb") as file:
                    yield from read_boards(file)
            elif sys.stdin is None or sys.stdin.isatty():
                raise BridgeError("nothing is piped in: name a file, a BBO link or a deal")
            else:
                yield from read_boards(sys.stdin.buffer)
        except BridgeError as error:
            raise BridgeError(f"{self.name}: {error}" if self.name else str(error)) from None
