"""Writing PBN 2.1, with the order and the marks of the standard's export format."""

import re
import textwrap
from collections.abc import Iterator

from bridge.formats.board import Board, Note, Tag
from bridge.formats.deals import deal_text
from bridge.formats.pbn.moves import SUFFIXES
from bridge.formats.pbn.scanning import CONTINUATION, has_rows
from bridge.formats.symbols import one_line, with_codes
from bridge.model import PASS, SEATS, STRAINS, Auction, Play, Seat

HEADER = "% PBN 2.1\n%Content-type: text/x-pbn; charset=UTF-8\n"
_MAX_WIDTH = 253
"""The standard allows 255 bytes in a line, and counts the line end."""
_ORDER = (
    "Event", "Site", "Date", "Board", "West", "North", "East", "South", "Dealer", "Vulnerable", "Deal", "Scoring",
    "Declarer", "Contract", "Result",
)  # fmt: skip
_SECTIONS = ("Auction", "Play", "Note")


def pbn_text(board: Board) -> str:
    """One game, and the blank line that ends it."""
    others = [tag for tag in board.tags if tag.name not in _ORDER + _SECTIONS]
    others += _double_dummy(board) + _partscore(board)
    others.sort(key=lambda tag: tag.name.lower())
    heads = _mandatory_tags(board) + [tag for tag in others if not has_rows(tag.name)]
    tables = [tag for tag in others if has_rows(tag.name)]
    comments = _comments_by_tag(board, heads)
    lines = comments.get("%", []) + comments.get("", [])
    for tag in heads + _sections(board) + tables:
        lines += _note_lines(tag.value) if tag.name == "Note" else [_tag_line(tag), *map(one_line, tag.rows)]
        lines += comments.pop(tag.name, ())
    return "\n".join(lines) + "\n\n"


def _mandatory_tags(board: Board) -> list[Tag]:
    given = {tag.name: tag.value for tag in board.tags}
    values = {name: given.get(name, "?") for name in ("Event", "Site", "Date", "Scoring")} | _values(board)
    values |= {name: given[name] for name in ("Declarer", "Contract", "Result") if name in given}  # kept as read
    return [Tag(name, values[name]) for name in _ORDER if name in values]


def _sections(board: Board) -> list[Tag]:
    """The auction and the play, each followed by its notes."""
    numbers: dict[tuple[str, str], int] = {}
    sections = _auction(board.auction, board, numbers) if board.auction else []
    is_bidding = board.auction is not None and not board.auction.is_over
    has_play = bool(board.played) or (board.in_progress and not is_bidding)
    if has_play and (play := board.play):
        sections += _play(play, board, numbers)
    return sections + [tag for tag in board.tags if tag.name in _SECTIONS]


def _comments_by_tag(board: Board, heads: list[Tag]) -> dict[str, list[str]]:
    """Some readers take a comment among rows of data for data, so each goes after a tag that has none."""
    plain = {tag.name for tag in heads} | {"", "%"}
    comments: dict[str, list[str]] = {}
    for comment in board.comments:
        text = f"%{one_line(comment.text)}" if comment.after == "%" else _comment(comment.text)
        comments.setdefault(comment.after if comment.after in plain else "Result", []).append(text)
    return comments


def _values(board: Board) -> dict[str, str]:
    contract, absent = board.contract, "" if board.passed_out else "?"
    declarer = contract.declarer if contract else board.stated_declarer
    play = board.play if board.in_progress else None
    tricks = play.won(play.contract.declarer.side) if play else board.tricks
    values = {seat.word: name for seat, name in zip(SEATS, board.players, strict=True)} | {
        "Dealer": "" if board.dealer is None else board.dealer.name,
        "Vulnerable": str(board.vul or ""),
        "Deal": deal_text(board.hands, board.dealer or Seat.N) if board.hands else "?",
        "Declarer": absent if declarer is None else "^" * board.is_swapped + declarer.name,
        "Contract": "Pass" if board.passed_out else str(contract or board.stated_contract or "?"),
        "Result": absent if tricks is None else "^" * board.is_adjusted + str(tricks),
    }
    return values if board.number is None else values | {"Board": str(board.number)}


def _tag_line(tag: Tag) -> str:
    value = one_line(tag.value)
    special = r'"|\\(?!\d)' if has_rows(tag.name) else r'["\\]'  # in a table's heading, \2R is a width
    value = re.sub(special, r"\\\g<0>", value) if '"' in value or "\\" in value else value
    value = re.sub(r'"(?=\]\s*\{)', '" ', value) if "{" in value else value  # a reader without escapes sees a comment
    value = with_codes(value, "\\") if tag.name == "Note" else value
    guard = " " if value == "#" or value.startswith("##") else ""  # else it would mean "as in the game before"
    return f'[{tag.name} "{guard}{value}"]'


def _note_lines(value: str) -> Iterator[str]:
    """A call has one note, and a tag one line, so the rest of a long note goes in comments below it."""
    whole = _tag_line(Tag("Note", value))
    if len(whole.encode("utf-8", "replace")) <= _MAX_WIDTH:
        yield whole
        return
    first, *others = _pieces(one_line(value))
    yield _tag_line(Tag("Note", first + CONTINUATION))
    for count, piece in enumerate(others, 1):
        yield _comment(CONTINUATION + piece + CONTINUATION * (count < len(others)))


def _pieces(text: str) -> Iterator[str]:
    """Pieces that fit a line with its marks and escapes. Each ends before a space, if it has one."""
    start, size, space = 0, 0, 0
    for at, char in enumerate(text):
        space = at if char == " " else space
        size += len(char.encode()) + (char in '"\\') + (char == "]")
        if size > _MAX_WIDTH - 16:
            cut = space if at - space < 30 else at
            yield text[start:cut]
            start, size = cut, 4 * (at + 1 - cut)
    yield text[start:]


def _comment(text: str) -> str:
    lines = [one_line(line) for line in with_codes(text, "\\").split("\n")]
    if any(len(line) > _MAX_WIDTH - 2 for line in lines):
        lines = [part for line in lines for part in textwrap.wrap(line, _MAX_WIDTH - 2, break_on_hyphens=False) or [""]]
    if "{" in text or "}" in text or lines[-1].lstrip().startswith("%"):
        return "\n".join(f"; {line}" for line in lines)
    return "{" + "\n".join(lines) + "}"


def _annotated(word: str, note: Note | None, section: str, numbers: dict[tuple[str, str], int]) -> str:
    if note is None:
        return word
    text, first = note.text, 1 if section == "Auction" else 7
    if note.alert:
        text = f"Alert: {text}" if text else "Alert"
    if text:
        word += f" ={numbers.setdefault((section, text), len(numbers) + 1)}="
    marks = (f"${first + SUFFIXES.index(mark)}" if mark in SUFFIXES else mark for mark in note.marks)
    return " ".join([word, *sorted(marks, key=lambda mark: (len(mark), mark))])


def _notes(section: str, numbers: dict[tuple[str, str], int]) -> list[Tag]:
    return [Tag("Note", f"{number}:{text}") for (owner, text), number in numbers.items() if owner == section]


def _auction(auction: Auction, board: Board, numbers: dict[tuple[str, str], int]) -> list[Tag]:
    words = [
        _annotated("Pass" if call == PASS else str(call), board.call_notes.get(place), "Auction", numbers)
        for place, call in enumerate(auction.calls)
    ]
    words += [] if auction.is_over else ["*" if board.contract and not board.in_progress else "+"]
    rows = tuple(" ".join(words[start : start + 4]) for start in range(0, len(words), 4))
    return [Tag("Auction", auction.dealer.name, rows), *_notes("Auction", numbers)]


def _play(play: Play, board: Board, numbers: dict[tuple[str, str], int]) -> list[Tag]:
    first = play.contract.declarer.left
    rows = [["-"] * 4 for _ in range(0, len(board.played) + board.in_progress, 4)]
    for place, (seat, card) in enumerate(play.turns()):
        rows[place // 4][(seat - first) % 4] = _annotated(str(card), board.card_notes.get(place), "Play", numbers)
    if board.in_progress:
        rows[-1][(play.turn - first) % 4] = "+"
    closing = () if play.is_over or board.in_progress else ("*",)
    return [Tag("Play", first.name, (*map(" ".join, rows), *closing)), *_notes("Play", numbers)]


def _partscore(board: Board) -> list[Tag]:
    north_south, east_west = board.partscore
    return [Tag("PartScore", f"NS {north_south} EW {east_west}")] if north_south or east_west else []


def _double_dummy(board: Board) -> list[Tag]:
    table = board.double_dummy
    if table is None or board.tag("OptimumResultTable") is not None:
        return []
    seats = (Seat.N, Seat.S, Seat.E, Seat.W)
    rows = tuple(f"{seat} {strain.name:>2} {table[seat][strain]:2}" for seat in seats for strain in STRAINS[::-1])
    return [Tag("OptimumResultTable", r"Declarer;Denomination\2R;Result\2R", rows)]
