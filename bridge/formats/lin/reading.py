"""Reading BBO's LIN: single boards, several boards, and vugraph with both rooms."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

import attrs

from bridge.formats.board import Board, Comment, Tag
from bridge.formats.deals import parse_hands, read_deal
from bridge.formats.drafts.draft import Draft, board_number
from bridge.formats.drafts.reconcile import reconcile
from bridge.formats.lin.escaped import unescaped
from bridge.formats.lin.moves import read_moves
from bridge.formats.lin.scanning import HEADINGS, MOST_PAIRS, Pair, records
from bridge.formats.lines import Line
from bridge.formats.symbols import with_symbols
from bridge.model import BridgeError, Deal, Seat, Vul, quoted

_RESULT = re.compile(r"PAS[A-Z ]*|P|AP|[1-7](?:NT|[NCDHS])X{0,2}[NESW]?X{0,2}(?:=|[+-]\d\d?)?")
MATCH_TAGS = ("Event", "Stage", "Scoring", "", "", "HomeTeam", "HomeCarryOver", "VisitTeam", "VisitCarryOver")
"""The fields of a `vg` header, by their PBN tags. The two without one are the first and last boards."""
SCORINGS = {"I": "IMP", "P": "MP", "B": "BAM"}


@attrs.define
class _MatchHeader:
    """What a vugraph header says of all the tables that follow."""

    heading: list[str] = attrs.Factory(list)
    names: list[str] = attrs.Factory(list)
    results: list[str] = attrs.Factory(list)
    results_line: int = 0
    tables: int = 0

    @cached_property
    def tags(self) -> dict[str, str]:
        fields = zip(MATCH_TAGS, map(str.strip, self.heading), strict=False)
        tags = {name: value for name, value in fields if name and value and not ("Carry" in name and value == "0")}
        return tags | {"Scoring": SCORINGS.get(tags.get("Scoring", "").upper(), "")}

    def result(self, number: int | str | None, closed: bool) -> str:
        first = board_number(self.heading[3]) if len(self.heading) > 3 else None
        by_number = isinstance(first, int) and isinstance(number, int)
        place = 2 * (int(number or 0) - int(first or 0)) + closed if by_number else self.tables
        self.tables += 1
        return self.results[place].strip().upper() if 0 <= place < len(self.results) else ""


def read_lin(lines: Iterable[Line]) -> Iterator[Board]:
    return _boards(map(unescaped, records(lines)), vul=None)


def read_linked_lin(line: Line) -> Iterator[Board]:
    """The LIN in a link, whose escapes have been undone. The hand viewer takes nobody to be vulnerable."""
    return _boards(records([line]), Vul.NONE)


def _boards(tables: Iterable[list[Pair]], vul: Vul | None) -> Iterator[Board]:
    """`vul` is for a board that states none."""
    match, previous, header = _MatchHeader(), None, Draft(0)
    for record in tables:
        draft = Draft(record[0][2], comments=header.comments[:MOST_PAIRS], problems=header.problems)
        header = Draft(0)  # a record that turns out to hold no board hands its remarks on to the next
        headings = _headings(draft, record)
        match = _match_header(headings, match)
        closed = _read_headings(draft, headings, match)
        read_moves(draft, record)
        if not _is_a_board(draft, headings):
            header = draft
            continue
        if "md" not in headings and previous and draft.calls:
            draft.share_deal(previous)
        if draft.calls and draft.hands is None and "md" not in headings:
            draft.warn(draft.line, "the board has no deal")
        _read_result(draft, match.result(draft.number, closed), match.results_line)
        previous, draft.vul = draft, draft.vul or vul
        yield reconcile(draft)


def _match_header(headings: dict[str, tuple[str, int]], match: _MatchHeader) -> _MatchHeader:
    """The header that these headings begin, or else the one in force."""
    if "vg" in headings:
        match = _MatchHeader(headings["vg"][0].split(","))
    if "rs" in headings:
        results, match.results_line = headings["rs"]
        match.results, match.tables = results.split(","), 0
    return match


def _is_a_board(draft: Draft, headings: dict[str, tuple[str, int]]) -> bool:
    has_deal = "md" in headings and bool(headings["md"][0].strip(","))
    is_damaged = any(problem.damage for problem in draft.problems)
    return "qx" in headings or has_deal or bool(draft.calls or draft.cards) or is_damaged


def _headings(draft: Draft, record: list[Pair]) -> dict[str, tuple[str, int]]:
    """Each heading's last value that is not empty, with its line."""
    headings: dict[str, tuple[str, int]] = {}
    for key, value, line in record:
        if key in HEADINGS and (value.strip(",") or key not in headings):
            earlier = headings.get(key, ("", 0))[0]
            if key in ("sv", "md", "ah") and earlier.lower() not in ("", value.lower()):
                draft.warn(line, f"{quoted(f'{key}|{earlier}|')} is replaced by a second {key}")
            headings[key] = value, line
    return headings


def _read_headings(draft: Draft, headings: dict[str, tuple[str, int]], match: _MatchHeader) -> bool:
    """Returns whether the table is in the closed room."""
    text = {key: value for key, (value, _) in headings.items()}
    for key, part in (("md", "Deal"), ("sv", "Vulnerable")):
        draft.lines[part] = headings[key][1] if key in headings else draft.line
    draft.line = headings["qx"][1] if "qx" in headings else draft.line
    room = re.match(r"(?i)([oc]?)\s*(\d*)", text.get("qx", ""))
    side, number = (room[1].lower(), room[2]) if room else ("", "")
    title = re.search(r"(?i)(?:\bboard\b|^(?:deal|hand|bd)(?=\s*#?\d+$))\s*#?(.*)", text.get("ah", ""))
    draft.number = board_number(title[1] if title else number or text.get("ah", ""))
    if number and not title and text.get("ah", number) not in ("", number):
        draft.comments.append(Comment(with_symbols(text["ah"])))
    cards = "".join(text.get("md", "").split())
    if cards[:1] in tuple("01234"):
        draft.dealer, cards = None if cards[0] == "0" else Seat.E.after(int(cards[0])), cards[1:]
    read_deal(draft, _parse_deal, cards)
    draft.vul = draft.read("Vulnerable", Vul.parse, text.get("sv"))
    if "pn" in text or "qx" not in text:
        match.names = [name.strip() for name in text.get("pn", "").split(",")]
    names = [*(match.names[4:] if side == "c" and len(match.names) > 4 else match.names), "", "", "", ""]
    draft.players = (names[2], names[3], names[0], names[1])
    tags = {"Event": text.get("mn", "")} | match.tags | {"Room": {"o": "Open", "c": "Closed"}.get(side, "")}
    draft.tags = [Tag(name, value) for name, value in tags.items() if value]
    return side == "c"


def _parse_deal(text: str) -> Deal | None:
    words = text.rstrip(",").split(",")
    if len(words) > 4:
        raise BridgeError(f"{quoted(text)} has {len(words)} hands, not 4")
    return parse_hands([*words, "", "", ""][:4], Seat.S)


def _read_result(draft: Draft, text: str, line: int) -> None:
    """An entry of the `rs` line, such as `4SWx-4`."""
    draft.lines |= {"Contract": line or draft.line, "Declarer": line or draft.line}
    if _RESULT.fullmatch(text):
        draft.lines.setdefault("Result", line)
        claimed, draft.tricks = draft.tricks, None
        draft.read_contract(text)
        if claimed is not None and draft.tricks not in (None, claimed):
            draft.warn(
                "Result", f"the list of results gives {draft.tricks} tricks, but the claim of {claimed} is taken"
            )
        draft.tricks = draft.tricks if claimed is None else claimed
    elif text.strip("-"):
        draft.warn(line, f"{quoted(text)} in the list of results is not a result, and is left out")
