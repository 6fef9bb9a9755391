"""Boards as PBN, LIN or JSON lines."""

import io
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
    if format not in _WRITERS:
        raise BridgeError(f"{quoted(format)} is not a format: use pbn, lin or json")
    header = HEADER if format == "pbn" else ""
    lost: dict[str, None] = {}
    for board in boards:
        stream.write(header + _WRITERS[format](board))
        header = ""
        if format == "lin":
            lost |= dict.fromkeys(lin_losses(board))
    return list(lost)


def format_boards(boards: Iterable[Board], format: str = "pbn") -> str:
    """The boards as the text of a file."""
    stream = io.StringIO()
    write_boards(boards, stream, format)
    return stream.getvalue()
