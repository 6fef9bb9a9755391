"""PBN's surface: tags, their rows of data, comments, and where one game ends and the next begins."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

import attrs

from bridge.formats.board import Problem
from bridge.formats.lines import Line, Lookahead
from bridge.model import BridgeError, quoted

KNOWN_TAGS = (
    "Event", "Site", "Date", "Board", "West", "North", "East", "South", "Dealer", "Vulnerable", "Deal", "Scoring",
    "Declarer", "Contract", "Result", "Auction", "Play", "Note", "Room", "OptimumResultTable", "DoubleDummyTricks",
    "PartScore",
)  # fmt: skip
LONGEST_COMMENT = 5_000
"""In lines. A brace that stays open for longer is taken to be unclosed."""
MOST_TAGS = 2_000
CONTINUATION = "..."
"""Ends a note that is too long for its line, and begins the comment that has the rest."""

TAG_START = re.compile(r'\s*\[\s*(\w+)\s*["“”„]')
_SPELLING = {name.lower(): name for name in KNOWN_TAGS} | dict.fromkeys(("vul", "vulnerability"), "Vulnerable")
_SECTIONS = ("Auction", "Play")
_SEAT_OR_NONE = re.compile(r"(?i)\s*(?:[-?NESW]|north|east|south|west|)\s*")
_PADDED_END = re.compile(r"\\\d+L?\s*$")
"""A heading whose last column has a width, and is not set to the right."""
_PLAIN_TAG = re.compile(r'\[(\w+) "([^"\\]*)"\]\s*')
_PLAIN_ROW = re.compile(r"[\w*-][\w\s=*+-]*")
_TAG_FORMS = (
    re.compile(r'\[\s*(\w+)\s*"((?:[^"\\]|\\.)*+)"\s*\]'),
    re.compile(
        r'\[\s*(\w+)\s*["“”„]((?:(?!\[\w+ ").)*?)["“”]\s*\](?=[\s,]*+(?:$|[{;]|\[\s*\w+\s*["“”„]))'
    ),  # bare or curly quotes
    re.compile(rf"""\[\s*({"|".join(KNOWN_TAGS)})\s++'?([^]["'“”„]*+)'?\]""", re.IGNORECASE),  # no quotes
)
_OPEN_TAG = re.compile(rf'\[\s*(?:(\w+)\s*["“”„]|({"|".join(KNOWN_TAGS)})\b|(\w*)\s*$)', re.IGNORECASE)
_DATA = re.compile(r'(?:[^\[{;"]++|"[^"]*+"|"|\[(?!\s*\w+\s*["“”„]))++')
_MOVES = re.compile(
    r"(?i)(?:\s*+(?:[1-7](?:NT?|[CDHS])|[CDHS](?:10|[2-9TJQKA])|PASS|AP|P|XX?|=\d+=?|\$\d+|\^\w|[-*+!?]))++"
)
_DEAL = re.compile(r"(?i)(?:[2-9TJQKA]{0,13}\.){3}[2-9TJQKA]{0,13} (?:[2-9TJQKA]{0,13}\.){3}")
_LIN_DEAL = re.compile(r"(?i)^(?!.*lin=).*\bmd\|[0-4]S")


@attrs.define
class Trivia:
    """The comments and stray text round a tag."""

    escapes: list[str] = attrs.Factory(list)
    """The `%` lines before it."""
    above: list[str] = attrs.Factory(list)
    """The comments between a blank line and the tag."""
    below: list[tuple[int, str]] = attrs.Factory(list)
    """The comments after it, each with the number of rows that precede it."""
    problems: list[Problem] = attrs.Factory(list)


@attrs.define
class RawTag:
    """`value` is None if the tag is broken."""

    name: str
    value: str | None
    line: int
    after_blank: bool
    rows: list[Line]
    trivia: Trivia | None = None

    @property
    def is_blank(self) -> bool:
        return not self.rows and self.value is not None and self.value.strip() in ("", "?")

    @property
    def is_empty(self) -> bool:
        """Whether it is blank, or only the heading of an auction, a play or a table."""
        if self.value is None or not has_rows(self.name):
            return self.is_blank
        has_moves_in_value = self.name in _SECTIONS and not _SEAT_OR_NONE.fullmatch(self.value)
        return not has_moves_in_value and not any(row.strip(" *+-") for _, row in self.rows)

    def fills(self, earlier: RawTag) -> bool:
        """Whether it says what an earlier tag of the same name left open."""
        if earlier.is_blank or earlier.value is None:
            return not self.is_blank
        return earlier.is_empty and not self.is_empty

    def trimmed(self, row: str) -> str:
        """A table's columns have widths, so its rows keep their padding: at the end too, if the heading asks for it."""
        if self.name in _SECTIONS:
            return row.strip(" \t,")
        return row.rstrip(",") if _PADDED_END.search(self.value or "") else row.rstrip(" \t,")


def is_move(text: str) -> bool:
    """Whether it is nothing but calls or cards, with their marks."""
    return bool(_MOVES.fullmatch(text))


def has_rows(name: str) -> bool:
    return name in _SECTIONS or (name.lower().endswith("table") and len(name) > 5)


@lru_cache(maxsize=256)
def _standard_name(name: str) -> tuple[str, bool]:
    """A tag's name as the standard spells it, and whether rows follow it."""
    name = _SPELLING.get(name.lower(), name)
    return name, has_rows(name)


def _plain_tag(line: str) -> tuple[str, str, bool] | None:
    """The name and value of a tag that has its line to itself, and whether rows follow it."""
    if plain := _PLAIN_TAG.fullmatch(line):
        name, takes_rows = _standard_name(plain[1])
        return name, plain[2], takes_rows
    return None


_cached_tag = lru_cache(maxsize=1024)(_plain_tag)
"""Most short lines come again and again."""


class _Scanner:
    def __init__(self, lines: Iterable[Line]) -> None:
        self.lines = Lookahead(lines)
        self.tag = RawTag("", None, 0, False, [])
        self.upcoming: Trivia | None = None
        self.done: list[RawTag] = []
        self.after_blank = True
        self.takes_rows = False
        self.unclosed_until = 0
        self.last_stray = -2
        self.section = self.tag

    def __iter__(self) -> Iterator[RawTag]:
        done, is_plain_row = self.done, _PLAIN_ROW.fullmatch
        for number, text in self.lines:
            if text and text[0] == "[" and (plain := (_cached_tag if len(text) < 64 else _plain_tag)(text)):
                if self.tag.name:  # `_open` written out, as most lines come this way
                    yield self.tag
                name, value, self.takes_rows = plain
                if name == "Note" and self.tag.name != name:
                    self.section = self.tag
                self.tag = RawTag(name, value, number, self.after_blank, [], self.upcoming)
                self.after_blank, self.upcoming = False, None
            elif self.takes_rows and not self.after_blank and is_plain_row(text):
                self.tag.rows.append((number, self.tag.trimmed(text) if text[-1].isspace() else text))
            elif text[:1] == "%":
                self._trivia(upcoming=True).escapes.append(text[1:].rstrip())
            elif not text.strip(" \t,;`\f\x1a"):
                self.after_blank = True
            elif text.lstrip()[:1] == "%":
                self.lines.put_back([(number, text.lstrip())])
            else:
                self._scan(number, text.removesuffix("% PBN 2.1"))  # the next file, joined on with no line end
                yield from done
                done.clear()
        if self.tag.name:
            last, rest = self._trivia(upcoming=False), self._trivia(upcoming=True)
            last.below += [(len(self.tag.rows), text) for text in rest.above]
            last.problems += rest.problems
            last.escapes += rest.escapes
            yield self.tag

    def _open(self, name: str, value: str | None, number: int) -> None:
        if self.tag.name:
            self.done.append(self.tag)
        name, self.takes_rows = _standard_name(name)
        if self.tag.name != "Note":
            self.section = self.tag
        self.tag = RawTag(name, value, number, self.after_blank, [], self.upcoming)
        self.after_blank, self.upcoming = False, None

    def _trivia(self, upcoming: bool) -> Trivia:
        """The trivia of the next tag, or of the open one."""
        if upcoming:
            self.upcoming = self.upcoming or Trivia()
            return self.upcoming
        self.tag.trivia = self.tag.trivia or Trivia()
        return self.tag.trivia

    def _scan(self, number: int, text: str) -> None:
        at = 0
        while at < len(text):
            if text[at].isspace():
                at += 1
            elif text[at] == ";":
                self._comment(text[at + 1 :].rstrip(";"))
                return
            elif text[at] == "{":
                number, text, at = self._brace(number, text, at + 1)
            elif text[at] == "[" and (after := self._tag(number, text, at)):
                number, text, at = after
            else:
                data = _DATA.match(text, at)
                end = data.end() if data else len(text)
                self._data(number, text[0 if text[:at].isspace() else at : end])
                at = end

    def _tag(self, number: int, text: str, at: int) -> tuple[int, str, int] | None:
        """Read a tag, which may run over several lines, and say where scanning goes on. None if it is no tag."""
        if plain := _PLAIN_TAG.match(text, at):
            self._open(plain[1], plain[2], number)
            return number, text, plain.end()
        taken: list[Line] = []
        joined = text
        while not (found := next(filter(None, (form.match(joined, at) for form in _TAG_FORMS)), None)):
            start = _OPEN_TAG.match(text, at)
            if start is None:
                return None
            following = next(iter(self.lines), None)
            taken += [following] if following else []
            if following is None or len(taken) > 8 or following[1].lstrip()[:1] in ("[", ""):
                self.lines.put_back(taken)
                self._open(start[1] or start[2] or start[3] or "?", None, number)
                cause = f'{quoted(text[at:])} is not a whole tag: it should look like [Name "value"]'
                self._problem(Problem(number, cause, damage=True))
                return number, "", 0
            joined = f"{joined.rstrip()} {following[1].strip()}"
        self._open(found[1], re.sub(r'\\(["\\])', r"\1", found[2]), number)
        return taken[-1][0] if taken else number, joined, found.end()

    def _brace(self, number: int, text: str, at: int) -> tuple[int, str, int]:
        """Read a comment. One that is never closed swallows no tags, calls or cards."""
        if (end := text.find("}", at)) >= 0:
            self._comment(text[at:end])
            return number, text, end + 1
        if number >= self.unclosed_until:
            taken: list[Line] = []
            has_tags = False
            for line in islice(self.lines, LONGEST_COMMENT):
                taken.append(line)
                inside, closed, rest = line[1].partition("}")
                has_tags = has_tags or bool(TAG_START.match(inside))
                if has_tags and "{" in inside:
                    break
                if closed:
                    self._comment("\n".join([text[at:], *(whole for _, whole in taken[:-1]), inside]))
                    return line[0], rest, 0
            self.lines.put_back(taken)
            self.unclosed_until = taken[-1][0] if taken else number
        self._comment(text[at:])
        self._problem(Problem(number, "a comment opens with { and is never closed; it is ended before the next tag"))
        self.last_stray = number
        return number, "", 0

    def _comment(self, text: str) -> None:
        if not (text := "\n".join(map(str.rstrip, text.strip().split("\n")))):
            return
        if self.after_blank:
            self._trivia(upcoming=True).above.append(text)
        else:
            self._trivia(upcoming=False).below.append((len(self.tag.rows), text))

    def _problem(self, problem: Problem) -> None:
        self._trivia(upcoming=self.after_blank).problems.append(problem)

    def _data(self, number: int, padded: str) -> None:
        tag, text = self.tag, padded.strip(" \t,")
        if not text:
            return
        if self.takes_rows and (not self.after_blank or self._continues_section(text)) and not _LIN_DEAL.search(text):
            tag.rows.append((number, tag.trimmed(padded)))
            self.after_blank = False
            return
        if tag.name == "Note" and self.section.name in _SECTIONS and not self.after_blank and is_move(text):
            self.section.rows.append((number, text))  # a note stands in the middle of its section
            return
        if _DEAL.search(text[:400]):
            self._problem(Problem(number, f"{quoted(text)} looks like a deal, but is not in a Deal tag", damage=True))
        elif _LIN_DEAL.search(text):
            self._problem(Problem(number, f"{quoted(text)} is LIN, which cannot share a file with PBN", damage=True))
        elif tag.name and number > self.last_stray + 1:
            self._problem(Problem(number, f"{quoted(text)} is not PBN; it is kept as a comment"))
        self.last_stray = number
        self._comment(text)

    def _continues_section(self, text: str) -> bool:
        """Whether text after a blank line still belongs to the open section, as in a double-spaced file."""
        if self.tag.name in _SECTIONS:
            return is_move(text)
        return len(re.findall(r'"[^"]*"|\S+', text)) == (self.tag.value or "").count(";") + 1


def _fills_in(form: list[RawTag], later: list[RawTag], last: RawTag) -> bool:
    """Whether the later tags, and the last, only fill the blanks of a form that the game began with."""
    filled = {tag.name: tag.value for tag in form if not tag.is_empty}
    return last.name not in filled and not last.is_blank and all(filled.get(t.name, t.value) == t.value for t in later)


def _paragraphs(tags: Iterable[RawTag]) -> Iterator[list[RawTag]]:
    """The tags between blank lines. Games with no blank line between them are parted where their tags repeat."""
    paragraph: list[RawTag] = []
    names: set[str] = set()
    repeated: set[str] = set()
    cut = 0
    for tag in tags:
        if tag.after_blank and paragraph:
            yield paragraph
            paragraph, names, repeated = [], set(), set()
        if tag.name in names and tag.name != "Note":
            if not repeated or tag.name in repeated:
                cut, repeated = len(paragraph), set()
            repeated.add(tag.name)
            is_next = tag.name in ("Deal", "Auction") and (len(repeated) > 1 or paragraph[0].name == tag.name)
            if is_next and not _fills_in(paragraph[:cut], paragraph[cut:], tag):
                yield paragraph[:cut]
                paragraph, repeated = paragraph[cut:], set()
                names = {kept.name for kept in paragraph}
        paragraph.append(tag)
        names.add(tag.name)
        if len(paragraph) > MOST_TAGS:
            raise BridgeError(f"line {tag.line}: a board has more than {MOST_TAGS:,} tags")
    if paragraph:
        yield paragraph


def games(lines: Iterable[Line]) -> Iterator[list[RawTag]]:
    """Each game's tags. A blank line ends a game only if a tag comes round again, as some files are double-spaced."""
    game: list[RawTag] = []
    names: set[str] = set()
    for paragraph in _paragraphs(_Scanner(lines)):
        upcoming = {tag.name for tag in paragraph} - {"Note"}
        if upcoming & names or len(game) > MOST_TAGS:
            yield game
            game, names = [], set()
        game += paragraph
        names |= upcoming
    if game:
        yield game
