"""A stream as numbered lines of text, however the file was saved."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO, Any

from bridge.model import BridgeError
from bridge.model.text import decode_blocks, plain_newlines

Line = tuple[int, str]
"""A line's number and its text, without the line end."""

LONGEST_LINE = 1_000_000
_CHUNK = 1 << 16
_INVISIBLE = str.maketrans("\xa0\u202f", "  ", "\ufeff\u200b")
_QUOTED_CELL = re.compile(r'"(?:[\[{%;]|[A-Za-z]{2}\||https?:|[NESW]:)')


def read_blocks(stream: IO[Any]) -> tuple[Any, Iterator[Any]]:
    """The first block of bytes or of text; and all of them, that one included."""
    read = partial(_read, stream)
    start = read()
    return start, chain([start], iter(read, start[:0]))


def read_lines(start: Any, blocks: Iterator[Any]) -> Iterator[Line]:
    """A very long line of LIN comes in pieces that share a number, each ending in a bar."""
    return chain.from_iterable(_batches(plain_newlines(blocks if isinstance(start, str) else decode_blocks(blocks))))


def _read(stream: IO[Any]) -> Any:
    try:
        return getattr(stream, "read1", stream.read)(_CHUNK)
    except UnicodeError:
        raise BridgeError("the file is not in the encoding that it was opened with: give its path instead") from None
    except ValueError:
        raise BridgeError("the file is not open for reading") from None


def _batches(blocks: Iterable[str]) -> Iterator[Iterable[Line]]:
    number, rest = 1, ""
    for block in blocks:
        *lines, rest = (rest + block).split("\n")
        yield enumerate([line if line.isascii() and line[:1] != '"' else _normalized(line) for line in lines], number)
        number += len(lines)
        if len(rest) > LONGEST_LINE:
            cut = rest.rfind("|") + 1
            if not cut:
                raise BridgeError(f"line {number} is longer than {LONGEST_LINE:,} characters")
            yield [(number, _normalized(rest[:cut]))]
            rest = rest[cut:]
    if rest := rest.rstrip("\x1a\0"):
        yield [(number, _normalized(rest))]


def _normalized(line: str) -> str:
    line = unicodedata.normalize("NFC", line.translate(_INVISIBLE))
    return _from_cells(line) if line[:1] == '"' and _QUOTED_CELL.match(line) else line


def _from_cells(line: str) -> str:
    """Undo the quoting that a spreadsheet puts round a line."""
    for delimiter in ",;\t":
        try:
            return delimiter.join(next(csv.reader([line], delimiter=delimiter, strict=True))).rstrip(delimiter)
        except csv.Error:
            continue
    return line


class Lookahead:
    """Lines that can be put back. Several loops may draw on them in turn."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = iter(lines)
        self._returned: list[Line] = []

    def __iter__(self) -> Iterator[Line]:
        returned = self._returned
        while returned:
            yield returned.pop()
        for line in self._lines:
            yield line
            while returned:
                yield returned.pop()

    def put_back(self, lines: list[Line]) -> None:
        self._returned += reversed(lines)
