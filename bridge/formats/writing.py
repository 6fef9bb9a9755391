"""Boards as PBN, LIN, JSON lines or a dealing machine's file."""

import io
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO

from bridge.formats.board import Board
from bridge.formats.dealing_machines import bri_texts, dlm_texts, dup_texts, machine_losses
from bridge.formats.json_lines import json_text
from bridge.formats.lin.writing import lin_losses, lin_texts
from bridge.formats.pbn.writing import HEADER, pbn_text
from bridge.model import BridgeError, Game, expect, quoted

Writable = Iterable[Board | Game] | Board | Game
_WRITERS: dict[str, Callable[[Iterable[Board]], Iterable[str]]] = {
    "pbn": partial(map, pbn_text),
    "lin": lin_texts,
    "json": partial(map, json_text),
    "bri": bri_texts,
    "dup": dup_texts,
    "dlm": dlm_texts,
}
_LOSSES: dict[str, Callable[[Board], Iterable[str]]] = {
    "lin": lin_losses,
    **dict.fromkeys(("bri", "dup", "dlm"), machine_losses),
}


def write_boards(boards: Writable, stream: IO[str] | str | os.PathLike[str], format: str = "pbn") -> list[str]:
    """Write each board as it comes, in a format such as `pbn`. Returns what the format had no place for.

    A path is opened only when every board has been read, so it may be the file that they come from.
    """
    if not isinstance(format, str) or format not in _WRITERS:
        raise BridgeError(f"{quoted(str(format))} is not a format: use pbn, lin, json, bri, dup or dlm")
    boards = [boards] if isinstance(boards, Board | Game) else boards
    if isinstance(boards, str | os.PathLike | io.IOBase) or not isinstance(boards, Iterable):
        raise BridgeError(f"the boards to write come first, as a list or an iterator, not {type(boards).__name__}")
    if isinstance(stream, str | os.PathLike):
        if stream in tuple(_WRITERS):
            raise BridgeError("write_boards takes the file, then the format. For a text, use format_boards")
        left_out = write_boards(boards, whole := io.StringIO(), format)
        Path(stream).write_text(whole.getvalue(), "utf-8", "replace")
        return left_out
    _write(stream, "")
    lost: dict[str, None] = {}

    def checked() -> Iterator[Board]:
        for number, each in enumerate(boards, 1):
            board = Board.of(each, number) if isinstance(each, Game) else expect(each, Board, "a Board or a Game")
            lost.update(dict.fromkeys(_LOSSES[format](board) if format in _LOSSES else ()))
            yield board

    header = HEADER if format == "pbn" else ""
    for text in _WRITERS[format](checked()):
        _write(stream, header + text)
        header = ""
    return list(lost)


def _write(stream: IO[str], text: str) -> None:
    try:
        stream.write(text)
    except (AttributeError, TypeError, ValueError):
        raise BridgeError(
            'boards go to a path or an open text file, as from open(path, "w", encoding="utf-8")'
        ) from None


def format_boards(boards: Writable, format: str = "pbn") -> str:
    """The boards as the text of a file."""
    stream = io.StringIO()
    write_boards(boards, stream, format)
    return stream.getvalue()
