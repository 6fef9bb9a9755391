"""Bytes to text, however an editor saved them."""

import codecs
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from charset_normalizer import from_bytes

_RANKS = {"utf_32": 0, "utf_16": 0, "utf_8": 0, "cp1252": 1, "latin_1": 2, "utf_16_le": 3, "utf_16_be": 3}
"""The encodings that are read, the likeliest first. The library's own order suits prose, and misreads cards."""
_MOST_NOISE = 3.5
"""On the library's scale, where UTF-16 that is read a byte at a time comes to 4."""
_NOT_ASCII = bytes(range(128, 256))
_NO_SURROGATES = bytes.maketrans(bytes(range(0xD8, 0xE0)), b"x" * 8)
"""UTF-16 spells an emoji as a pair of these. Without them, a sample cannot end inside a character."""


def _encoding(data: bytes) -> str:
    readings = from_bytes(data, steps=1, threshold=_MOST_NOISE, cp_isolation=list(_RANKS), preemptive_behaviour=False)
    names = [name for reading in readings for name in reading.could_be_from_charset]
    return min(names, key=_RANKS.__getitem__, default="latin_1")


def decode(data: bytes) -> str:
    """A whole file as text, with plain newlines."""
    return "".join(plain_newlines([_decode(data)]))


def _decode(data: bytes) -> str:
    return data.decode(_encoding(data), "replace").removeprefix("\ufeff")


def decode_blocks(blocks: Iterator[bytes]) -> Iterator[str]:
    """A stream as text, each block as soon as it comes. Files in UTF-8 and Latin-1 may be joined end to end."""
    first = next(blocks, b"")
    sample = first[: min(len(first) // 4 * 4, 256)].translate(_NO_SURROGATES)
    encoding, blocks = _encoding(sample), chain([first], blocks)
    if encoding.startswith(("utf_16", "utf_32")):  # only its start has the byte-order mark
        yield from codecs.iterdecode(blocks, encoding, "replace")
        return
    rest, decode_line = b"", lru_cache(maxsize=64)(_decode)
    for block in blocks:
        data = rest + block
        whole = data.rstrip(_NOT_ASCII) or data  # a block may end in the middle of a character
        rest, lines = data[len(whole) :], [whole] if whole.isascii() else whole.splitlines(keepends=True)
        yield "".join([line.decode() if line.isascii() else decode_line(line) for line in lines])
    yield _decode(rest)


def plain_newlines(blocks: Iterable[str]) -> Iterator[str]:
    """Every line end as a newline. None is held back to see what follows it."""
    after_return = False
    for block in filter(None, blocks):
        yield (block.removeprefix("\n") if after_return else block).replace("\r\n", "\n").replace("\r", "\n")
        after_return = block.endswith("\r")
