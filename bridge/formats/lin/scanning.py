"""LIN's surface: keys and values, and where one table's record ends and the next begins."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile

from bridge.formats.lines import Line
from bridge.model import BridgeError, quoted

Pair = tuple[str, str, int]
"""A key, its value and its line. The key is `!` for damage and `?` for a warning, with the message as the value."""

MOST_PAIRS = 100_000
LIN_START = re.compile(r"(?i)(?:^|[|\s])(?:md|pn|qx|vg|rs|mb|st|ah|sv|mn)\|[^|]*\|")
HEADINGS = {"qx", "md", "pn", "ah", "sv", "vg", "rs", "mn"}
_MOVES = {"mb", "an", "pc", "mc", "ub", "up"}
_TEXT = {"nt", "at"}
_DISPLAY = {
    "pg", "st", "rh", "va", "sa", "bt", "tu", "sk", "ha", "hc", "hs", "ht", "lc", "lf", "ls", "cr", "cg",
    "cb", "cp", "cq", "cs", "bg", "bm", "bn", "pf", "pw", "mp", "se", "sb", "wt", "ia", "rb", "rc", "d3",
}  # fmt: skip
KEYS = HEADINGS | _MOVES | _TEXT | _DISPLAY
_BROKEN_PAIR = re.compile(r"[!-~]+")


def _fields(lines: Iterable[Line]) -> Iterator[Line]:
    """The text between bars, with its line."""
    rest: list[str] = []
    number, field = 0, ""
    for number, text in dropwhile(lambda line: not LIN_START.search(line[1]), lines):
        if text[:1] == "%":
            continue
        *closed, last = text.split("|")
        if closed:
            closed[0], rest = "".join(rest) + closed[0], []
            for field in closed:
                yield number, field
        if len(rest) > MOST_PAIRS:
            raise BridgeError(f"line {number}: more than {MOST_PAIRS:,} lines of LIN have no bar")
        rest.append(last + "\n")
    unclosed = "".join(rest).removesuffix("\n")
    if not _is_half_a_card(field, unclosed):
        yield number, unclosed


def _pair(key: str, field: str, line: int) -> tuple[Pair, str]:
    """The pair; and the next key, if this value lacks its closing bar and so runs on to the next line's."""
    value, line_end, tail = field.rpartition("\n")
    following = tail.strip().lower()
    if not line_end or following not in KEYS:
        value, following = field, ""
    elif _is_half_a_card(key, value):
        return ("!", f"the text breaks off after {quoted(key)}", line), following
    return (key, value.replace("\n", " ").strip(), line), following


def _is_half_a_card(key: str, unclosed: str) -> bool:
    """With its closing bar, `pc|D|` would be the lowest diamond."""
    return key.lower() == "pc" and len(unclosed.strip()) == 1


def _pairs(lines: Iterable[Line]) -> Iterator[Pair]:
    """Keys and values. After a lost or stray bar, reading picks up at the next key."""
    key, previous, start = "", "", 0
    for number, field in _fields(lines):
        if key:
            pair, following = _pair(key, field, start)
            yield pair
            key, previous, start = following, key, number
        elif field in KEYS:
            key, start = field, number
        elif text := field.strip(' \t\n,;"`\x1a'):
            *stray, word = text.split()
            if word.lower() in KEYS or (len(word) == 2 and word.isalpha() and not stray and previous not in _TEXT):
                key, start, text = word.lower(), number, " ".join(stray).strip(" ,;")
            if text and previous:
                is_harmless = previous in (*_TEXT, "an") or not _BROKEN_PAIR.fullmatch(text)
                is_harmless &= '[Deal "' not in text
                line = number - field.lstrip().count("\n")
                yield "?" if is_harmless else "!", f"{quoted(text)} is not LIN, and is left out", line
    if key:
        yield "!", f"the text breaks off after {quoted(key)}", start


class _Record:
    """One table's pairs so far. Headings that follow its deal are held until it is clear which table they belong to."""

    def __init__(self, pairs: list[Pair]) -> None:
        self.pairs = pairs
        self.held: list[Pair] = []
        self.seen = {key for key, _, _ in pairs}
        self.passes = 0

    @property
    def has_begun(self) -> bool:
        return "md" in self.seen or "mb" in self.seen

    def ends_before(self, key: str) -> bool:
        """Whether this key is the next table's: a second deal or room, or a call after a finished auction."""
        if key in ("md", "qx", "vg"):
            return key in self.seen or (self.has_begun and (key != "md" or bool(self.held)))
        return key == "mb" and bool(self.held) and (self.passes >= 3 or "pc" in self.seen)

    def may_end_before(self, key: str, line: int) -> bool:
        """Whether this key could be the next table's: names, say, that come after the deal."""
        if self.held:
            return key not in _MOVES
        if key not in HEADINGS or not self.has_begun:
            return False
        return key in self.seen or "mb" in self.seen or line > self.pairs[-1][2]

    def add(self, pair: Pair) -> None:
        """Whatever was held proves to be this table's."""
        key, value, line = pair
        if self.held:
            self.pairs += self.held
            self.held = []
        self.pairs.append(pair)
        self.seen.add(key)
        if key == "mb":
            self.passes = self.passes + 1 if value[:1] in ("p", "P") else 0
        if len(self.pairs) > MOST_PAIRS:
            raise BridgeError(f"line {line}: a board has more than {MOST_PAIRS:,} entries")


def records(lines: Iterable[Line]) -> Iterator[list[Pair]]:
    """Each table's pairs."""
    record = _Record([])
    for pair in _pairs(lines):
        key, _, line = pair
        if record.ends_before(key):
            yield record.pairs
            record = _Record(record.held)
            record.add(pair)
        elif record.may_end_before(key, line):
            record.held.append(pair)
        else:
            record.add(pair)
    held = record.held
    if any(key in record.seen for key, _, _ in held if key in HEADINGS):
        yield record.pairs
        yield [*held, ("!", "the text breaks off before the next board's deal", held[0][2])]
    elif record.pairs:
        yield record.pairs + held
