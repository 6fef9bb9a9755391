"""Boards as PBN, LIN or JSON lines."""

import io
import os
from collections.abc import Iterable
from typing import IO

from bridge.formats._json import json_text
from bridge.formats._lin_write import lin_losses, lin_text
from bridge.formats._pbn_write import HEADER, pbn_text
from bridge.formats.board import Board
from bridge.model import BridgeError, quoted

_WRITERS = {"pbn": pbn_text, "lin": lin_text, "json": json_text}


def write_boards(boards: Iterable[Board], stream: IO[str], format: str = "pbn") -> list[str]:
    """Write each board as it comes, as `pbn`, `lin` or `json`. Returns what the format had no place for."""
    if not isinstance(format, str) or format not in _WRITERS:
        raise BridgeError(f"{quoted(str(format))} is not a format: use pbn, lin or json")
    if isinstance(boards, str | os.PathLike | io.IOBase) or not isinstance(boards, Iterable):
        raise BridgeError(f"the boards to write come first, as a list or an iterator, not {type(boards).__name__}")
    _write(stream, "")
    header = HEADER if format == "pbn" else ""
    lost: dict[str, None] = {}
    for board in boards:
        if not isinstance(board, Board):
            raise BridgeError(f"only a Board can be written, not {type(board).__name__}. Board.of(game) makes one")
        _write(stream, header + _WRITERS[format](board))
        header = ""
        if format == "lin":
            lost |= dict.fromkeys(lin_losses(board))
    return list(lost)


def _write(stream: IO[str], text: str) -> None:
    try:
        stream.write(text)
    except (AttributeError, TypeError, ValueError):
        raise BridgeError('boards go to an open text file, as from open(path, "w", encoding="utf-8")') from None


def format_boards(boards: Iterable[Board], format: str = "pbn") -> str:
    """The boards as the text of a file."""
    stream = io.StringIO()
    write_boards(boards, stream, format)
    return stream.getvalue()
