"""JSON lines: one object a board."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from bridge.formats.board import Board, Comment, Note, Tag
from bridge.formats.deals import deal_text, parse_deal, read_deal
from bridge.formats.drafts.draft import Draft, board_number, parse_partscore, parse_tricks
from bridge.formats.drafts.reconcile import reconcile
from bridge.formats.lin.moves import add_cards
from bridge.formats.lines import LONGEST_LINE, Line
from bridge.model import SEATS, STRAINS, Seat, Vul, quoted

VERSION = 1
JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"\w+"\s*:')
_CORE = ("board", "dealer", "vul", "deal", "auction", "played", "contract", "declarer", "tricks")
_SYNONYMS = {"calls": "auction", "bids": "auction", "bidding": "auction", "hands": "deal", "result": "tricks"}
_SIDES = ("NS", "EW")
_WORD = re.compile(r"[^\s,-]+")


def board_json(board: Board) -> dict[str, Any]:
    """The fixed fields are always there, null if unknown; the others only when they hold something."""
    extras = {name: value for name, value in _extras_json(board).items() if value}
    return _core_json(board) | extras | {"version": VERSION}


def partscore_json(partscore: tuple[int, int]) -> dict[str, dict[str, int]]:
    """The field for a rubber's part-scores, or nothing if there are none."""
    return {"partscore": dict(zip(_SIDES, partscore, strict=True))} if any(partscore) else {}


def _core_json(board: Board) -> dict[str, Any]:
    contract = board.contract
    declarer = contract.declarer if contract else board.stated_declarer
    return {
        "board": board.number,
        "dealer": None if board.dealer is None else board.dealer.name,
        "vul": board.vul and str(board.vul),
        "deal": board.hands and deal_text(board.hands),
        "auction": board.auction and str(board.auction),
        "played": " ".join(map(str, board.played)) or None,
        "contract": str(contract) if contract else "Pass" if board.passed_out else board.stated_contract,
        "declarer": None if declarer is None else declarer.name,
        "tricks": board.tricks,
    }


def _extras_json(board: Board) -> dict[str, Any]:
    return {
        "players": {seat.name: name for seat, name in zip(SEATS, board.players, strict=True) if name},
        **partscore_json(board.partscore),
        "adjusted": board.is_adjusted,
        "swapped": board.is_swapped,
        "in_progress": board.in_progress,
        "call_notes": _notes_json(board.call_notes),
        "card_notes": _notes_json(board.card_notes),
        "double_dummy": board.double_dummy and _table_json(board.double_dummy),
        "tags": [
            {"name": tag.name, "value": tag.value} | ({"rows": tag.rows} if tag.rows else {}) for tag in board.tags
        ],
        "comments": [{"text": comment.text, "after": comment.after} for comment in board.comments],
        "problems": [{"line": p.line, "message": p.message, "damage": p.damage} for p in board.problems if p.damage],
    }


def _table_json(table: tuple[tuple[int, ...], ...]) -> dict[str, dict[str, int]]:
    return {seat.name: {strain.name: table[seat][strain] for strain in STRAINS} for seat in SEATS}


def _notes_json(notes: Mapping[int, Note]) -> list[dict[str, Any]]:
    return [
        {"index": at, "text": note.text, "alert": note.alert} | ({"marks": note.marks} if note.marks else {})
        for at, note in sorted(notes.items())
    ]


def json_text(board: Board) -> str:
    return json.dumps(board_json(board)) + "\n"


def _number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


_DECODER = json.JSONDecoder(parse_float=_number, parse_constant=lambda _: None)
"""Data frames write 10 as `10.0`, and null as `NaN`."""


def read_json(lines: Iterable[Line]) -> Iterator[Board]:
    for number, text in _objects(lines):
        draft = Draft(number)
        try:
            fields = _DECODER.decode(text)
        except (ValueError, RecursionError) as error:
            draft.damaged(number, f"{quoted(text)} is not JSON: {getattr(error, 'msg', 'it is too large')}")
            yield reconcile(draft)
            continue
        for each in fields if isinstance(fields, list) else [fields]:
            draft = Draft(number)
            if isinstance(each, dict) and any(name in each for name in _CORE):
                _read_fields(draft, each)
            else:
                draft.damaged(number, f"{quoted(text)} is not a board: it has no deal, auction or contract")
            yield reconcile(draft)


def _objects(lines: Iterable[Line]) -> Iterator[Line]:
    """Each value's text: a line, or the lines of an indented object. The brackets of a list round them are skipped."""
    parts: list[str] = []
    start, closer, size, started = 0, "", 0, False
    for number, text in chain(lines, [(0, "")]):
        bare = text.strip().rstrip(",;")
        if parts:
            parts.append(text)
            size += len(text) + 1
            if not number or text.rstrip(", \t") == closer or size > LONGEST_LINE:
                yield start, "\n".join(parts).rstrip(", \t\n")
                parts = []
        elif bare == "{":
            start, closer, parts, size, started = number, text.replace("{", "}").rstrip(), [text], 0, True
        elif bare not in ("", "[", "]", "```") and (started or bare[0] in "[{"):
            started = True
            yield number, bare


def _read_fields(draft: Draft, fields: dict[str, Any]) -> None:
    if str(fields.get("version") or VERSION).removesuffix(".0") != str(VERSION):
        draft.damaged(
            draft.line, f"the board is in version {quoted(str(fields['version']))} of the format, not {VERSION}"
        )
        return
    _warn_of_misspelt_fields(draft, fields)
    text = {name: _text(draft, name, fields.get(name)) for name in _CORE}
    draft.number = board_number(text["board"])
    draft.dealer = draft.read("Dealer", Seat.parse, text["dealer"])
    draft.vul = draft.read("Vulnerable", Vul.parse, text["vul"])
    read_deal(draft, lambda deal: parse_deal(deal, Seat.N), text["deal"])
    for word in _WORD.findall(text["auction"]):
        draft.add_call(word, draft.line)
    for word in _WORD.findall(text["played"]):
        if not add_cards(draft, word, draft.line):
            break
    draft.declarer = draft.read("Declarer", Seat.parse, text["declarer"])
    draft.tricks = draft.read("Result", parse_tricks, text["tricks"])
    draft.read_contract(text["contract"])
    draft.tricks_agreed, draft.is_swapped, draft.in_progress = (
        fields.get(name) is True for name in ("adjusted", "swapped", "in_progress")
    )
    if isinstance(fields.get("tricks"), dict):  # as `bridge solve` writes it
        fields = fields | {"double_dummy": fields["tricks"]}
    if isinstance(calls := fields.get("calls"), list):  # as `bridge bid` writes them
        reasons = ((at, call) for at, call in enumerate(calls) if isinstance(call, dict) and call.get("reason"))
        notes = [{"index": at, "text": call["reason"], "alert": call.get("artificial")} for at, call in reasons]
        fields = {"call_notes": notes} | fields
    for name in ("players", "partscore", "call_notes", "card_notes", "double_dummy", "tags", "comments"):
        try:
            if fields.get(name):
                setattr(draft, name, _extra(name, fields[name]))
        except (ValueError, AttributeError, LookupError, TypeError):
            draft.damaged(draft.line, f"{name} is not in the form that `bridge convert --to json` writes")


def _warn_of_misspelt_fields(draft: Draft, fields: dict[str, Any]) -> None:
    """Other fields are ignored, but one such as `vulnerable` was meant to be read."""
    for missing in (name for name in _CORE if name not in fields):
        for key in fields:
            if _SYNONYMS.get(key.lower(), key.lower())[:3] == missing[:3] and key not in (*_CORE, "players"):
                draft.warn(draft.line, f"the field {quoted(key)} is not read: is it meant to be {quoted(missing)}?")


def _text(draft: Draft, name: str, value: object) -> str:
    if value is None or (name == "tricks" and isinstance(value, dict)):
        return ""
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return " ".join(value)
    if isinstance(value, str | int | float):
        return str(value).strip()
    draft.damaged(draft.line, f"{name} should be text")
    return ""


def _string(value: object, pattern: str = "(?s).*") -> str:
    if not isinstance(value, str) or not re.fullmatch(pattern, value):
        raise TypeError
    return value.encode("utf-8", "replace").decode()


def _extra(name: str, value: Any) -> object:
    if name == "players":
        return tuple(_string(value.get(seat.name) or "") for seat in SEATS)
    if name == "partscore":
        return parse_partscore(" ".join(f"{side} {points}" for side, points in value.items()))
    if name == "double_dummy":
        return tuple(tuple(parse_tricks(str(value[seat.name][strain.name])) for strain in STRAINS) for seat in SEATS)
    if name == "tags":
        return list(map(_tag, value))
    if name == "comments":
        return list(map(_comment, value))
    return _notes(value)


def _comment(comment: Any) -> Comment:
    return Comment(_string(comment["text"]), _string(comment.get("after") or ""))


def _tag(tag: Any) -> Tag:
    rows = tuple(map(_string, tag.get("rows") or ()))
    return Tag(_string(tag["name"], r"\w+"), _string(tag["value"] or ""), rows)


def _notes(value: Any) -> dict[int, Note]:
    return {
        range(400).index(int(str(note["index"]))): Note(
            _string(note.get("text") or ""),
            bool(note.get("alert")),
            tuple(_string(mark, r"[!?]{1,2}|\$\d{1,3}") for mark in note.get("marks") or ()),
        )
        for note in value
    }
