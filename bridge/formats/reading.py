"""Boards from a file or a text of any format, recognised by its content."""

import io
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from typing import IO, Any

from bridge.formats.board import Board
from bridge.formats.dealing_machines import DLM_START, RECORDS_START, read_dlm, read_records
from bridge.formats.json_lines import JSON_START, read_json
from bridge.formats.lin.reading import read_lin
from bridge.formats.lin.scanning import LIN_START
from bridge.formats.lines import Line, read_blocks, read_lines
from bridge.formats.links import LINK
from bridge.formats.pbn.reading import read_pbn
from bridge.formats.pbn.scanning import TAG_START
from bridge.formats.plain_text import is_remark, read_plain_text, starts_deal
from bridge.formats.usebio import XML_START, read_usebio
from bridge.model import BridgeError, quoted

Reader = Callable[[Iterable[Line]], Iterator[Board]]

LONGEST_TITLE = 1_000_000
"""The characters that may stand above the first board."""
_LOOKAHEAD = 200
"""How many lines to search for a PBN tag after something that could be quoted in a PBN comment."""
_PBN_START = re.compile(rf"(?:(?:\s*\{{[^}}]*|[^|}}]*)\}})?(?:{TAG_START.pattern}|\s*\[\s*(?i:deal)\b)")
"""A tag, perhaps after the end of a comment."""


class _NoSuchFile(FileNotFoundError, BridgeError):
    """Either handler catches it."""


def read_boards(source: str | os.PathLike[str] | IO[bytes] | IO[str]) -> Iterator[Board]:
    """Each board of a file (a path, or an open file), read as it is asked for.

    A damaged board comes with its sound parts and its `problems`. BridgeError means that there is no board to read.
    """
    if not isinstance(source, str | os.PathLike):
        if not hasattr(source, "read"):
            raise BridgeError(f"read_boards takes a path or an open file, not {type(source).__name__}")
    elif os.path.isdir(source) or not os.path.exists(source):
        is_text = isinstance(source, str) and re.search(r'[\n|"]|://|:.* .* ', source)
        hint = ". To read boards from a text, use parse_boards" if is_text else ""
        raise _NoSuchFile(f"there is no file {quoted(os.fsdecode(source), 200)}{hint}")
    return _boards(source)


def parse_boards(text: str) -> list[Board]:
    """The boards in a text: PBN, LIN, JSON lines, BBO hand-viewer links or typed deals."""
    if not isinstance(text, str):
        raise BridgeError(f"parse_boards takes a text, not {type(text).__name__}. To read a file, use read_boards")
    return list(_boards(io.StringIO(text.encode("utf-8", "replace").decode())))


def _boards(source: str | os.PathLike[str] | IO[Any]) -> Iterator[Board]:
    with open(source, "rb") if isinstance(source, str | os.PathLike) else nullcontext(source) as stream:
        boards = _in_any_format(*read_blocks(stream))
        first = next(boards, None)
        if first is None:
            raise BridgeError("no board found")
        yield first
        yield from boards


def _in_any_format(start: Any, blocks: Iterator[Any]) -> Iterator[Board]:
    if RECORDS_START.match(_as_bytes(start)):
        return read_records(b"".join(map(_as_bytes, blocks)))
    lines = read_lines(start, blocks)
    reader, head = _recognise(lines)
    return reader(chain(head, lines))


def _as_bytes(block: str | bytes) -> bytes:
    return block.encode(errors="replace") if isinstance(block, str) else block


def _recognise(lines: Iterator[Line]) -> tuple[Reader, list[Line]]:
    """The reader for these lines, and the lines that it took to tell."""
    head: list[Line] = []
    guess: Reader | None = None
    size, guessed_at, previous = 0, 0, ""
    for number, text in lines:
        head.append((number, text))
        size += len(text) + 1
        found = _reader_for((number, text), previous, guess)
        if found in (read_pbn, read_json, read_usebio, read_dlm):  # their starts cannot be taken for anything else
            return found, head
        if found is not guess:
            guess, guessed_at = found, number
        previous = text.strip() or previous
        if size > LONGEST_TITLE or (guess and number > guessed_at + _LOOKAHEAD):
            break
    if guess is None:
        is_empty = not any(text.strip() for _, text in head)
        cause = "it is empty" if is_empty else "it is not PBN, LIN, JSON lines, a BBO hand-viewer link or a deal"
        raise BridgeError(f"no board found: {cause}")
    return guess, head


def _reader_for(line: Line, previous: str, guess: Reader | None) -> Reader | None:
    """The reader that this line calls for, or else the guess so far. `previous` is the last line with any text."""
    number, text = line
    if number == 1 and text.startswith("{\\rtf"):
        raise BridgeError("no board found: it is a word processor's file. Save it as plain text")
    if not previous and (XML_START.match(text) or DLM_START.match(text)):
        return read_usebio if XML_START.match(text) else read_dlm
    if _PBN_START.match(text):
        return read_pbn
    if guess is read_lin or is_remark(text):
        return guess
    if JSON_START.match(text) or (previous == "{" and JSON_START.match("{" + text)):
        return read_json
    return _lin_or_plain_text(text) or guess


def _lin_or_plain_text(text: str) -> Reader | None:
    """LIN inside a link is the link's."""
    link, lin = LINK.search(text), LIN_START.search(text)
    if lin and not (link and link.start() <= lin.start()):
        return read_lin
    return read_plain_text if link or starts_deal(text) else None
