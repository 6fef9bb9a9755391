"""Reading PBN 2.1, in its import form and as real programs write it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

import attrs

from bridge.formats._deals import parse_deal
from bridge.formats._draft import (
    Draft,
    board_number,
    parse_seat,
    parse_tricks,
    parse_vul,
    relative_tricks,
    with_symbols,
)
from bridge.formats._lines import Line
from bridge.formats._pbn_scan import RawTag, games
from bridge.formats._settle import settle
from bridge.formats.board import Board, Comment, Note, Tag
from bridge.model import SEATS, STRAINS, BridgeError, Card, Seat, Side, Strain, quoted

_TABLE_PARTS = ("Declarer", "Contract", "Result", "Auction", "Play", "Note")
_FIELDS = {"Board", "Dealer", "Vulnerable", "Deal", "North", "East", "South", "West", *_TABLE_PARTS}
_ALWAYS_WRITTEN = ("Event", "Site", "Date", "Scoring")
_BOARDS_REMEMBERED = 128
_NO_NOTE = Note()
_OWN_HEADER = re.compile(r"(?i)\s*(?:PBN \d\.\d|EXPORT|IMPORT|Content-type:.*)?\s*")
_TOKEN = re.compile(r"=\d{1,4}=|\$\d{1,3}|[!?]{1,2}|\^[A-Za-z]|[*+]|-+|[^\s,=$!?^*+-]+|[=$^]")
_ALERT = re.compile(r"(?i)alert(?:[.!]?$|[:.]\s+)")


def read_pbn(lines: Iterable[Line]) -> Iterator[Board]:
    latest: dict[str, str] = {}
    standing: dict[str, str] = {}
    dealt: dict[int | str | None, Draft] = {}  # by number, and under None the latest
    for game in games(lines):
        draft = Draft(game[0].line)
        tags, notes = _gather(draft, game)
        _inherit(tags, latest, standing, draft.line)
        _read_board(draft, tags)
        has_table = not tags.keys().isdisjoint(_TABLE_PARTS)
        if has_table and "Deal" not in tags and draft.number in dealt:
            draft.share_deal(dealt[draft.number])
        dealt.pop(draft.number, None)
        dealt[None] = dealt[draft.number] = draft
        if len(dealt) > _BOARDS_REMEMBERED:
            del dealt[next(number for number in dealt if number is not None)]
        is_ending = has_table and draft.hands is not None and max(map(len, draft.hands.hands)) < 13
        if (has_table or notes) and not is_ending:
            _read_table(draft, tags, notes)
        _read_double_dummy(draft, tags)
        kept = [tag for tag in tags.values() if tag.name not in _FIELDS]
        if is_ending:  # its contract and play follow other rules, and are handed on as they stand
            kept += [tag for tag in game if tag.name in _TABLE_PARTS and tag.value not in ("", "?")]
        draft.tags = [
            Tag(tag.name, tag.value, tuple([row for _, row in tag.rows]))
            for tag in kept
            if tag.value is not None and (tag.value != "?" or tag.name not in _ALWAYS_WRITTEN)
        ]
        yield settle(draft)


def _gather(draft: Draft, game: list[RawTag]) -> tuple[dict[str, RawTag], dict[tuple[str, int], str]]:
    """The game's tags by name, and its notes by section and number."""
    tags: dict[str, RawTag] = {}
    notes: dict[tuple[str, int], str] = {}
    section, previous = "Auction", ""
    for tag in game:
        if margin := tag.margin:
            for problem in margin.problems:
                draft.warn(problem.line, problem.message, problem.damage)
            draft.comments += [Comment(text, "%") for text in margin.escapes if not _OWN_HEADER.fullmatch(text)]
            draft.comments += [Comment(text, previous) for text in margin.above]
            draft.comments += [Comment(_subject(tag, rows) + text, tag.name) for rows, text in margin.below]
        previous = tag.name
        if tag.name == "Note":
            if note := re.match(r"\s*(\d{1,4})\s*:(.*)", tag.value or ""):
                notes.setdefault((section, int(note[1])), note[2])
            elif tag.value:
                draft.comments.append(Comment(tag.value, section))
        elif (first := tags.setdefault(tag.name, tag)) is tag:
            draft.lines[tag.name] = tag.line
            section = tag.name if tag.name in ("Auction", "Play") else section
        elif first.value != tag.value or [row for _, row in first.rows] != [row for _, row in tag.rows]:
            draft.warn(tag.line, f"a second {tag.name} tag, {quoted(tag.value or '')}, is ignored")
    return tags, notes


def _subject(tag: RawTag, rows: int) -> str:
    """The call or card that a comment in the middle of a section follows."""
    if tag.name not in ("Auction", "Play") or not 0 < rows < len(tag.rows):
        return ""
    moves = [word for word in _TOKEN.findall(tag.rows[rows - 1][1]) if word[0].isalnum()]
    return f"{moves[-1]}: " if moves else ""


def _inherit(tags: dict[str, RawTag], latest: dict[str, str], standing: dict[str, str], line: int) -> None:
    """`#` copies a value from an earlier game, and `##value` sets it for the later ones."""
    for name, tag in tags.items():
        if tag.value == "#":
            tag.value = latest.get(name, "")
        elif tag.value and tag.value.startswith("##"):
            tag.value = standing[name] = tag.value[2:]
        latest[name] = tag.value or ""
    for name, value in standing.items():
        tags.setdefault(name, RawTag(name, value, line, False, []))


def _value(tags: dict[str, RawTag], name: str, unknown: tuple[str, ...] = ("?", "-")) -> str:
    tag = tags.get(name)
    value = tag.value.strip() if tag and tag.value else ""
    return "" if value in unknown else value


def _read_board(draft: Draft, tags: dict[str, RawTag]) -> None:
    draft.number = board_number(_value(tags, "Board"))
    draft.dealer = draft.read("Dealer", parse_seat, _value(tags, "Dealer"))
    draft.vul = draft.read("Vulnerable", parse_vul, _value(tags, "Vulnerable", unknown=("?",)))
    draft.hands = draft.read("Deal", parse_deal, _value(tags, "Deal"))
    draft.players = tuple(_value(tags, name) for name in ("North", "East", "South", "West"))


def _read_table(draft: Draft, tags: dict[str, RawTag], notes: dict[tuple[str, int], str]) -> None:
    draft.declarer = draft.read("Declarer", parse_seat, _value(tags, "Declarer").lstrip("^"))
    draft.read_contract(_value(tags, "Contract"))
    draft.tricks = draft.read("Result", lambda text: _result(draft, text), _value(tags, "Result"))
    unused = dict(notes)
    for name, read in (("Auction", _read_calls), ("Play", _read_cards)):
        if name in tags and tags[name].rows:
            seat = draft.read(name, parse_seat, _value(tags, name))
            read(draft, seat, _annotated(draft, tags[name], notes, unused))
    draft.comments += [Comment(text.strip(), section) for (section, _), text in unused.items() if text.strip()]


def _result(draft: Draft, text: str) -> int:
    draft.tricks_agreed = text.startswith("^")
    text = text.lstrip("^ ")
    if sided := re.fullmatch(r"(NS|EW)\s*(\d+)(?:\s+(?:NS|EW)\s*\d+)?", text.upper()):
        draft.tricks_side = Side[sided[1]]
        return parse_tricks(sided[2])
    if draft.contract and re.fullmatch(r"=|[+-]\d\d?", text):
        return relative_tricks(draft.contract, text)
    return parse_tricks(text)


Move = tuple[str, int, Note | None]
"""A call, card or dash as written, its line, and what is said of it."""


def _annotated(
    draft: Draft, tag: RawTag, notes: dict[tuple[str, int], str], unused: dict[tuple[str, int], str]
) -> list[Move]:
    moves: list[Move] = []
    for line, row in tag.rows:
        words = row.split()
        if "".join(words).isalnum():
            moves += [(word, line, None) for word in words]
            continue
        for word in _TOKEN.findall(row):
            if word[0] not in "=$!?^" or not moves or word in "=$^":
                moves.append((word, line, None))
                continue
            note = moves[-1][2] or _NO_NOTE
            if word[0] == "^":
                draft.warn(line, f"the {tag.name.lower()} is marked {word}, an irregularity")
                continue
            if word[0] != "=":
                note = attrs.evolve(note, marks=(*note.marks[:8], word))
            elif key := _note_key(tag.name, int(word[1:-1]), notes):
                unused.pop(key, None)
                text = with_symbols(notes[key])
                alert = _ALERT.match(text) if tag.name == "Auction" else None
                text = f"{note.text[:10_000]} {text[alert.end() if alert else 0 :]}".strip()
                note = Note(text, note.alert or bool(alert), note.marks)
            else:
                draft.warn(line, f"the {tag.name.lower()} refers to note {word[1:-1]}, which is not given")
            moves[-1] = (*moves[-1][:2], note if note.text or note.alert or note.marks else None)
    return moves


def _note_key(section: str, number: int, notes: dict[tuple[str, int], str]) -> tuple[str, int] | None:
    """A section's own note, or failing that the other's: some programs list them all at the end."""
    return next(((name, number) for name in (section, "Auction", "Play") if (name, number) in notes), None)


def _read_calls(draft: Draft, seat: Seat | None, moves: list[Move]) -> None:
    stopped = False
    for word, line, note in moves:
        if word[0] == "-" and not draft.calls:
            seat = None if seat is None else seat.left
        elif word[0] in "-*+":
            stopped = True
        elif stopped:
            _text_after_end(draft, word, line, "auction")
            break
        else:
            place = len(draft.calls)
            draft.add_call(word, line)
            if note:
                draft.call_notes[place] = note
    draft.first_caller = seat
    if draft.dealer is None and not draft.calls and draft.calls_are_whole:
        draft.dealer = seat


def _text_after_end(draft: Draft, word: str, line: int, section: str) -> None:
    draft.damaged(line, f"the {section} goes on with {quoted(word)} after a gap or its closing mark")
    draft.calls_are_whole &= section != "auction"


def _read_cards(draft: Draft, seat: Seat | None, moves: list[Move]) -> None:
    draft.first_column = Seat.N if seat is None else seat
    closed = False
    for word, line, note in moves:
        if word == "*":
            closed = True
        elif word[0] in "-+":
            draft.cards.append((None, line))
        elif closed:
            _text_after_end(draft, word, line, "play")
            return
        else:
            try:
                card = Card.parse(word)
            except BridgeError as error:
                draft.damaged(line, f"trick {len(draft.cards) // 4 + 1} of the play: {error}")
                del draft.cards[len(draft.cards) // 4 * 4 :]
                return
            if note:
                draft.card_notes[len(draft.cards)] = note
            draft.cards.append((card, line))


@lru_cache(maxsize=1024)
def _cell(heading: str, row: str) -> tuple[int, int]:
    """A row of a double-dummy table as its place (five a declarer; -1 if it has none) and its tricks."""
    try:
        cell = dict(zip(re.findall(r"(?:^|;)[+-]?([a-z]+)", heading.lower()), row.split(), strict=True))
        place = Seat.parse(cell.pop("declarer")) * 5 + Strain.parse(cell.pop("denomination"))
        return place if len(cell) == 1 else -1, parse_tricks(cell["result"])
    except (ValueError, KeyError):
        return -1, 0


def _read_double_dummy(draft: Draft, tags: dict[str, RawTag]) -> None:
    """A table that is not whole stays among the other tags."""
    if table := tags.get("OptimumResultTable"):
        cells = dict(_cell(table.value or "", row) for _, row in table.rows)
        if len(cells) == 20 and -1 not in cells:
            draft.double_dummy = tuple(tuple([cells[seat * 5 + strain] for strain in STRAINS]) for seat in SEATS)
            del tags["OptimumResultTable"]
            return
    if (digits := _value(tags, "DoubleDummyTricks")) and re.fullmatch("[0-9a-dA-D]{20}", digits):
        starts = ("NSEW".index(seat.name) * 5 for seat in SEATS)
        draft.double_dummy = tuple(tuple(int(digits[at + 4 - strain], 16) for strain in STRAINS) for at in starts)
