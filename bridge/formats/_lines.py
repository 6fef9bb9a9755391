"""A stream of bytes as numbered lines of text, however the file was saved."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO

from bridge.model import BridgeError
from bridge.model.text import declared_encoding, decode_unmarked

Line = tuple[int, str]
"""A line's number and its text, without the line end."""

LONGEST_LINE = 1_000_000
_CHUNK = 1 << 16
_INVISIBLE = str.maketrans("\xa0\u202f", "  ", "\ufeff\u200b")
_QUOTED_CELL = re.compile(r'"(?:[\[{%;]|[A-Za-z]{2}\||https?:|[NESW]:)')


def read_lines(stream: IO[bytes]) -> Iterator[Line]:
    """A very long line of LIN comes in pieces that share a number, each ending in a bar."""
    return chain.from_iterable(_batches(stream))


def _batches(stream: IO[bytes]) -> Iterator[Iterable[Line]]:
    read = getattr(stream, "read1", stream.read)
    data = stream.read(4)
    encoding = declared_encoding(data)
    wide = encoding if encoding != "utf-8-sig" else None
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(wide or "latin-1")("replace"), translate=True)
    data = data.removeprefix(codecs.BOM_UTF8) or read(_CHUNK)
    number, rest = 1, ""
    while data:
        *lines, rest = (rest + decoder.decode(data)).split("\n")
        tidy = [line if line.isascii() and line[:1] != '"' else _tidy(line, bool(wide)) for line in lines]
        yield enumerate(tidy, number)
        number += len(lines)
        if len(rest) > LONGEST_LINE:
            cut = rest.rfind("|") + 1
            if not cut:
                raise BridgeError(f"line {number} is longer than {LONGEST_LINE:,} characters")
            yield [(number, _tidy(rest[:cut], bool(wide)))]
            rest = rest[cut:]
        data = read(_CHUNK)
    if rest := (rest + decoder.decode(b"", final=True)).rstrip("\n\x1a\0"):
        yield [(number, _tidy(rest, bool(wide)))]


def _tidy(line: str, decoded: bool) -> str:
    if not line.isascii():
        line = (line if decoded else decode_unmarked(line.encode("latin-1"))).translate(_INVISIBLE)
        line = unicodedata.normalize("NFC", line)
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
