"""Reading PBN 2.1, in its import form and as real programs write it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from bridge.formats.board import Board, Comment, Tag
from bridge.formats.deals import parse_deal, read_deal
from bridge.formats.drafts.draft import (
    Draft,
    board_number,
    parse_partscore,
    parse_seat,
    parse_tricks,
    parse_vul,
    relative_tricks,
)
from bridge.formats.drafts.reconcile import reconcile
from bridge.formats.lines import Line
from bridge.formats.pbn.moves import TOKEN, Notes, annotated, is_script, read_calls, read_cards
from bridge.formats.pbn.scanning import CONTINUATION, RawTag, Trivia, games
from bridge.formats.symbols import with_symbols
from bridge.model import SEATS, STRAINS, BridgeError, Seat, Side, Strain, quoted

_TABLE_PARTS = ("Declarer", "Contract", "Result", "Auction", "Play", "Note")
_FIELDS = {"Board", "Dealer", "Vulnerable", "Deal", "North", "East", "South", "West", *_TABLE_PARTS}
_ALWAYS_WRITTEN = ("Event", "Site", "Date", "Scoring")
_DEALS_CACHED = 128
_UNKNOWN = {"", "?", "-", "--"}
_SEAT_WORDS = {seat.word for seat in SEATS}
_SYNONYMS = {"BOTH": "ALL", "LOVE": "NONE", "PASS": "P"} | {seat.word.upper(): seat.name for seat in SEATS}
_OWN_HEADER = re.compile(r"(?i)\s*(?:PBN \d\.\d|EXPORT|IMPORT|Content-type:.*)?\s*")
_NOTE = re.compile(r"\s*(\d{1,4})\s*:(.*)")


def read_pbn(lines: Iterable[Line]) -> Iterator[Board]:
    latest: dict[str, str] = {}
    standing: dict[str, str] = {}
    dealt: dict[int | str | None, Draft] = {}  # by number, and under None the latest
    for game in games(lines):
        draft = Draft(game[0].line)
        tags, notes = _index_tags(draft, game)
        values = _inherited(tags, latest, standing, draft.line)
        _read_board(draft, values)
        has_table = not tags.keys().isdisjoint(_TABLE_PARTS)
        if has_table and "Deal" not in tags and draft.number in dealt:
            draft.share_deal(dealt[draft.number])
        _remember(dealt, draft)
        verbatim = _read_what_happened(draft, tags, values, notes) if has_table or notes else ()
        if "PartScore" in tags:
            _read_partscore(draft, tags, values.get("PartScore", ""))
        _read_double_dummy(draft, tags, values.get("DoubleDummyTricks", ""))
        draft.tags = _kept_tags(tags, [tag for tag in game if tag.name in verbatim] if verbatim else [])
        yield reconcile(draft)


def _remember(dealt: dict[int | str | None, Draft], draft: Draft) -> None:
    """Keep the latest boards, for another table's record that leaves its deal out."""
    dealt.pop(draft.number, None)
    dealt[None] = dealt[draft.number] = draft
    if len(dealt) > _DEALS_CACHED:
        del dealt[next(number for number in dealt if number is not None)]


def _read_what_happened(draft: Draft, tags: dict[str, RawTag], values: dict[str, str], notes: Notes) -> tuple[str, ...]:
    """Returns the names of the tags that cannot be read as a table's record, and are kept as they stand."""
    is_ending = draft.hands is not None and max(map(len, draft.hands.hands)) < 13
    if is_ending and not tags.keys().isdisjoint(_TABLE_PARTS):  # its contract and play follow other rules
        return _TABLE_PARTS
    if "Auction" in tags and is_script(tags["Auction"]):
        draft.warn("Auction", "the auction is a pattern with calls left open, so it is kept only as PBN")
        if draft.dealer is None:
            draft.dealer = draft.read("Auction", parse_seat, values.get("Auction"))
        _read_table(draft, {}, values, {})
        return "Auction", "Play", "Note"
    _read_table(draft, tags, values, notes)
    return ()


def _kept_tags(tags: dict[str, RawTag], verbatim: list[RawTag]) -> list[Tag]:
    """Those that have no field in a board, and those that are kept as they stand."""
    kept = [tag for name, tag in tags.items() if name not in _FIELDS]
    kept += [tag for tag in verbatim if not tag.is_blank]
    return [
        Tag(tag.name, tag.value, tuple([row for _, row in tag.rows]) if tag.rows else ())
        for tag in kept
        if tag.value is not None and (tag.value != "?" or tag.name not in _ALWAYS_WRITTEN)
    ]


def _index_tags(draft: Draft, game: list[RawTag]) -> tuple[dict[str, RawTag], Notes]:
    """The game's tags by name, and its notes."""
    tags: dict[str, RawTag] = {}
    notes: Notes = {}
    section, previous, lines = "Auction", "", draft.lines
    for tag in game:
        name = tag.name
        if tag.trivia:
            _read_trivia(draft, tag, tag.trivia, previous)
        previous = name
        if name == "Note":
            if note := _NOTE.match(tag.value or ""):
                _add_note(draft, notes, (section, int(note[1])), note[2], tag.line)
            elif tag.value:
                draft.comments.append(Comment(tag.value, section))
        elif name not in tags or tag.fills(tags[name]):
            tags[name], lines[name] = tag, tag.line
            if name in ("Auction", "Play"):
                section = name
        elif not tag.is_empty and _meaning(tag) != _meaning(tags[name]):
            _set_aside(draft, tag)
    return tags, notes


def _set_aside(draft: Draft, tag: RawTag) -> None:
    """The first of two tags stands. A warning cannot hold the second's rows, so a comment does."""
    second = f"a second {tag.name} tag, {quoted(tag.value or '')}"
    draft.warn(tag.line, f"{second}, is {'kept as a comment' if tag.rows else 'ignored'}")
    if tag.rows:
        rows = [row for _, row in tag.rows]
        draft.comments.append(Comment("\n".join([f"{tag.name} {tag.value}:", *rows]), tag.name))


def _meaning(tag: RawTag) -> list[str]:
    """A tag's words in one spelling, so that a repeat can be told from a contradiction."""
    text = " ".join([tag.value or "", *(row for _, row in tag.rows)]).upper().replace("NT", "N")
    return [_SYNONYMS.get(word, word) for word in text.split()]


def _add_note(draft: Draft, notes: Notes, key: tuple[str, int], text: str, line: int) -> None:
    """Where all the notes stand at the end, the first of two with one number is the auction's."""
    first = notes.setdefault(key, text)
    if text.strip() in ("", first.strip()):
        return
    if ("Auction", key[1]) not in notes:
        notes["Auction", key[1]], notes[key] = first, text
    elif not first.strip():
        notes[key] = text
    else:
        draft.warn(line, f"a second note has the number {key[1]}; it is kept as a comment")
        draft.comments.append(Comment(text.strip(), key[0]))


def _read_trivia(draft: Draft, tag: RawTag, trivia: Trivia, previous: str) -> None:
    for problem in trivia.problems:
        draft.warn(problem.line, problem.message, problem.damage)
    for text in trivia.escapes:
        if not _OWN_HEADER.fullmatch(text):
            draft.comments.append(Comment(text, "%"))
    for text in trivia.above:
        draft.comments.append(Comment(with_symbols(text, pbn_only=True), previous))
    pieces = [tag.value] if tag.name == "Note" and tag.value else []
    for rows, text in trivia.below:
        if pieces and pieces[-1].endswith(CONTINUATION) and text.startswith(CONTINUATION):
            pieces[-1:] = pieces[-1].removesuffix(CONTINUATION), text.removeprefix(CONTINUATION)
        else:
            draft.comments.append(Comment(_subject(tag, rows) + with_symbols(text, pbn_only=True), tag.name))
    if pieces:
        tag.value = "".join(pieces)


def _subject(tag: RawTag, rows: int) -> str:
    """The call or card that a comment in the middle of a section follows."""
    if tag.name not in ("Auction", "Play") or not 0 < rows < len(tag.rows):
        return ""
    moves = [word for word in TOKEN.findall(tag.rows[rows - 1][1]) if word[0].isalnum()]
    return f"{moves[-1]}: " if moves else ""


def _inherited(tags: dict[str, RawTag], latest: dict[str, str], standing: dict[str, str], line: int) -> dict[str, str]:
    """The tags' known values. `#` copies one from an earlier game; after `##`, a tag left out keeps its last value."""
    values = {}
    for name, tag in tags.items():
        value = tag.value or ""
        if value == "#":
            value = tag.value = latest.get(name, "")
        elif "#" in value and value.startswith("##"):
            value = tag.value = standing[name] = value[2:]
        elif standing and name in standing:
            standing[name] = value
        latest[name] = value
        if (value := value.strip()) not in _UNKNOWN or (value == "-" and name == "Vulnerable"):
            values[name] = value
    for name, value in standing.items():
        if name not in tags:
            tags[name] = RawTag(name, value, line, False, [])
            values[name] = "" if value.strip() in _UNKNOWN else value.strip()
    return values


def _read_board(draft: Draft, values: dict[str, str]) -> None:
    value = values.get
    draft.number = board_number(value("Board", ""))
    draft.dealer = draft.read("Dealer", parse_seat, value("Dealer"))
    draft.vul = draft.read("Vulnerable", parse_vul, value("Vulnerable"))
    read_deal(draft, parse_deal, value("Deal"))
    draft.players = (value("North", ""), value("East", ""), value("South", ""), value("West", ""))


def _read_partscore(draft: Draft, tags: dict[str, RawTag], text: str) -> None:
    """The tag is our own. Another program's of that name stays among the other tags."""
    try:
        draft.partscore = parse_partscore(text)
    except BridgeError as error:
        draft.warn("PartScore", f"the part-score is not read: {error}")
    else:
        del tags["PartScore"]


def _read_table(draft: Draft, tags: dict[str, RawTag], values: dict[str, str], notes: Notes) -> None:
    declarer = values.get("Declarer", "")
    draft.declarer, draft.is_swapped = draft.read("Declarer", parse_seat, declarer.lstrip("^")), declarer[:1] == "^"
    draft.read_contract(values.get("Contract"))
    if "Result" in values and not (draft.passed_out and not values["Result"].isdigit()):
        draft.tricks = draft.read("Result", lambda text: _result(draft, text), values["Result"])
    unused = dict(notes)
    for name, read in (("Auction", read_calls), ("Play", read_cards)):
        if (tag := tags.get(name)) is None:
            continue
        heading = values.get(name, "")
        if not tag.rows and len(heading) > 1 and heading.title() not in _SEAT_WORDS:  # the moves stand in the tag
            tag.rows, heading = [(tag.line, heading)], ""
        if tag.rows:
            read(draft, draft.read(name, parse_seat, heading), annotated(draft, tag, notes, unused))
    for (section, _), text in unused.items():
        if text.strip():
            draft.comments.append(Comment(text.strip(), section))


def _result(draft: Draft, text: str) -> int:
    if text.isdigit():
        return parse_tricks(text)
    draft.tricks_agreed = text.startswith("^")
    text = text.lstrip("^ ")
    if sided := re.fullmatch(r"(NS|EW)\s*(\d+)(?:\s+(?:NS|EW)\s*\d+)?", text.upper()):
        draft.tricks_side = Side[sided[1]]
        return parse_tricks(sided[2])
    if draft.contract and re.fullmatch(r"=|[+-]\d\d?", text):
        return relative_tricks(draft.contract, text)
    return parse_tricks(text)


@lru_cache(maxsize=1024)
def _cell(heading: str, row: tuple[str, ...]) -> tuple[int, int]:
    """A row of a double-dummy table as its place (five a declarer; -1 if it has none) and its tricks."""
    try:
        cell = dict(zip(re.findall(r"(?:^|;)\s*[+-]?([a-z]+)", heading.lower()), row, strict=True))
        place = Seat.parse(cell["declarer"]) * 5 + Strain.parse(cell["denomination"])
        return place, parse_tricks(cell["result"])
    except (ValueError, KeyError):
        return -1, 0


def _read_double_dummy(draft: Draft, tags: dict[str, RawTag], digits: str) -> None:
    """A table that is not whole stays among the other tags."""
    if table := tags.get("OptimumResultTable"):
        heading, words = table.value or "", " ".join([row for _, row in table.rows]).replace('"', "").split()
        cells = dict([_cell(heading, row) for row in zip(words[::3], words[1::3], words[2::3], strict=False)])
        if len(words) == 60 and len(cells) == 20 and -1 not in cells:
            tricks = tuple([cells[place] for place in range(20)])
            draft.double_dummy = (tricks[:5], tricks[5:10], tricks[10:15], tricks[15:])
            del tags["OptimumResultTable"]
            return
    if digits and re.fullmatch("[0-9a-dA-D]{20}", digits):
        starts = ("NSEW".index(seat.name) * 5 for seat in SEATS)
        draft.double_dummy = tuple(tuple(int(digits[at + 4 - strain], 16) for strain in STRAINS) for at in starts)
