"""Reading BBO's LIN: single boards, several boards, and vugraph with both rooms."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import dropwhile

import attrs

from bridge.formats._deals import parse_hand
from bridge.formats._draft import Draft, board_number, deal_of, parse_tricks
from bridge.formats._lines import Line
from bridge.formats._reconcile import reconcile
from bridge.formats._symbols import with_symbols
from bridge.formats.board import Board, Comment, Note, Tag
from bridge.model import BridgeError, Card, Deal, Seat, Vul, quoted

Pair = tuple[str, str, int]
"""A key, its value and its line. The key is `!` for damage and `?` for a warning, with the message as the value."""

MOST_PAIRS = 100_000
LIN_START = re.compile(r"(?i)(?:^|[|\s])(?:md|pn|qx|vg|rs|mb|st|ah|sv|mn)\|[^|]*\|")
_HEADINGS = {"qx", "md", "pn", "ah", "sv", "vg", "rs", "mn"}
_MOVES = {"mb", "an", "pc", "mc", "ub", "up"}
_TEXT = {"nt", "at"}
_DISPLAY = {
    "pg", "st", "rh", "va", "sa", "bt", "tu", "sk", "ha", "hc", "hs", "ht", "lc", "lf", "ls", "cr", "cg",
    "cb", "cp", "cq", "cs", "bg", "bm", "bn", "pf", "pw", "mp", "se", "sb", "wt", "ia", "rb", "rc", "d3",
}  # fmt: skip
_KEYS = _HEADINGS | _MOVES | _TEXT | _DISPLAY
_CALL = re.compile(
    r"(?i)([1-7](?:NT|[NCDHS])|pass|ap|xx|dbl|rdbl|[pdrx])([!*]*)\s*(?:\(((?:[^()]++|\([^()]*+\))*+|[^)]*+)\))?[\s,]*"
)
_CARD = re.compile(r"(?i)[SHDC](?:10|[2-9TJQKA])")
_BROKEN_PAIR = re.compile(r"[!-~]+")
_RESULT = re.compile(r"PASS|P|AP|[1-7](?:NT|[NCDHS])X{0,2}[NESW]?X{0,2}(?:=|[+-]\d\d?)?")
MATCH_TAGS = ("Event", "Stage", "Scoring", "", "", "HomeTeam", "HomeCarryOver", "VisitTeam", "VisitCarryOver")
"""The fields of a `vg` header, by their PBN tags. The two without one are the first and last boards."""
SCORINGS = {"I": "IMP", "P": "MP", "B": "BAM"}


def _fields(lines: Iterable[Line]) -> Iterator[Line]:
    """The text between bars, with its line."""
    rest: list[str] = []
    number = 0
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
    yield number, "".join(rest).removesuffix("\n")


def _pairs(lines: Iterable[Line]) -> Iterator[Pair]:
    """Keys and values. After a lost or stray bar, reading picks up at the next key."""
    key, previous, start = "", "", 0
    for number, field in _fields(lines):
        if key:
            value, _, tail = field.rpartition("\n")
            following = tail.strip().lower() if "\n" in field and tail.strip().lower() in _KEYS else ""
            yield key, " ".join((value if following else field).split("\n")).strip(), start
            key, previous, start = following, key, number
        elif field in _KEYS:
            key, start = field, number
        elif text := field.strip(' \t\n,;"`\x1a'):
            *stray, word = text.split()
            if word.lower() in _KEYS or (len(word) == 2 and word.isalpha() and not stray and previous not in _TEXT):
                key, start, text = word.lower(), number, " ".join(stray).strip(" ,;")
            if text and previous:
                is_harmless = previous in (*_TEXT, "an") or not _BROKEN_PAIR.fullmatch(text)
                is_harmless &= '[Deal "' not in text
                line = number - field.lstrip().count("\n")
                yield "?" if is_harmless else "!", f"{quoted(text)} is not LIN, and is left out", line
    if key:
        yield "!", f"the text breaks off after {quoted(key)}", start


def _records(pairs: Iterable[Pair]) -> Iterator[list[Pair]]:
    """Each table's pairs. Headings that follow a deal are held until it is clear which table they belong to."""
    record: list[Pair] = []
    held: list[Pair] = []
    seen: set[str] = set()
    passes = 0
    for pair in pairs:
        key, value, line = pair
        is_open = "md" in seen or "mb" in seen
        if key in ("md", "qx", "vg"):
            is_new = key in seen or (is_open and (key != "md" or bool(held)))
        else:
            is_new = key == "mb" and bool(held) and (passes > 2 or "pc" in seen)
        is_next_heading = is_open and key in _HEADINGS and (key in seen or "mb" in seen or line > record[-1][2])
        if is_new:
            yield record
            record, held, seen, passes = held, [], {key for key, _, _ in held}, 0
        elif is_next_heading or (held and key not in _MOVES):
            held.append(pair)
            continue
        if held:
            record, held = record + held, []
        record.append(pair)
        seen.add(key)
        if key == "mb":
            passes = passes + 1 if value[:1] in ("p", "P") else 0
        if len(record) > MOST_PAIRS:
            raise BridgeError(f"line {line}: a board has more than {MOST_PAIRS:,} entries")
    if any(key in seen for key, _, _ in held if key in _HEADINGS):
        held.append(("!", "the text breaks off before the next board's deal", held[0][2]))
        yield from (record, held)
    elif record:
        yield record + held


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


def read_lin(lines: Iterable[Line], vul: Vul | None = None) -> Iterator[Board]:
    """`vul` is for a board that states none."""
    match, previous, header = _MatchHeader(), None, Draft(0)
    for record in _records(_pairs(lines)):
        draft = Draft(record[0][2], comments=header.comments[:MOST_PAIRS], problems=header.problems)
        header = Draft(0)  # a record that turns out to hold no board hands its remarks on to the next
        headings = _headings(draft, record)
        if "vg" in headings:
            match = _MatchHeader(headings["vg"][0].split(","))
        if "rs" in headings:
            match.results, match.results_line, match.tables = headings["rs"][0].split(","), headings["rs"][1], 0
        closed = _read_headings(draft, headings, match)
        _read_moves(draft, record)
        has_deal = "md" in headings and bool(headings["md"][0].strip(","))
        if not ("qx" in headings or has_deal or draft.calls or draft.cards or any(p.damage for p in draft.problems)):
            header = draft
            continue
        if "md" not in headings and previous and draft.calls:
            draft.share_deal(previous)
        if draft.calls and draft.hands is None and "md" not in headings:
            draft.warn(draft.line, "the board has no deal")
        _read_result(draft, match.result(draft.number, closed), match.results_line)
        previous, draft.vul = draft, draft.vul or vul
        yield reconcile(draft)


def _headings(draft: Draft, record: list[Pair]) -> dict[str, tuple[str, int]]:
    """Each heading's last value that is not empty, with its line."""
    headings: dict[str, tuple[str, int]] = {}
    for key, value, line in record:
        if key in _HEADINGS and (value.strip(",") or key not in headings):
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
    draft.hands = draft.read("Deal", _parse_deal, cards)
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
    return deal_of([parse_hand(word) for word in (*words, "", "", "")[:4]], Seat.S)


def _read_moves(draft: Draft, record: list[Pair]) -> None:
    cards_are_whole = True
    for key, value, line in record:
        if key == "pc":
            cards_are_whole = cards_are_whole and add_cards(draft, value, line)
        elif key == "mb":
            draft.lines.setdefault("Auction", line)
            add_calls(draft, value, line)
        elif key == "an" and draft.calls:
            _explain(draft, value)
        elif key == "mc":
            draft.lines["Result"] = line
            draft.tricks = draft.read("Result", parse_tricks, value) if value else draft.tricks
        elif key in ("ub", "up"):
            _undo(draft, key == "ub", draft.read("Undo", _undo_count, value) or 0)
        elif key in ("an", "nt", "at"):
            draft.comments += [Comment(with_symbols(value), "Result")] if value else []
        elif key in "!?":
            draft.warn(line, value, damage=key == "!")
        elif key not in _KEYS:
            draft.warn(line, f"{quoted(f'{key}|{value}|')} is not understood, and is left out")


def _undo_count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,3}", text):
        raise BridgeError(f"{quoted(text)} is not a number of calls or cards")
    return int(text)


def _undo(draft: Draft, is_calls: bool, count: int) -> None:
    """A lesson takes back calls or cards to show another line. The last one shown is read."""
    moves = draft.calls if is_calls else draft.cards
    del moves[max(len(moves) - count, 0) :]
    draft.call_notes = {place: note for place, note in draft.call_notes.items() if place < len(draft.calls)}


def _explain(draft: Draft, text: str, alert: bool = False) -> None:
    place = len(draft.calls) - 1
    note = draft.call_notes.get(place, Note())
    if draft.calls_are_whole and (text or alert):
        texts = dict.fromkeys([note.text[:10_000], with_symbols(text)])
        draft.call_notes[place] = Note(" ".join(texts).strip(), alert or note.alert)


def add_calls(draft: Draft, text: str, line: int) -> None:
    """Read calls that run together, each with an optional `!` and `(explanation)`.

    Dashes before the first call fill the seats before the dealer, and a last `?` asks for the next call.
    """
    text = text.rstrip("? ")
    at = 0 if draft.calls else len(text) - len(text.lstrip("- "))
    while at < len(text) and draft.calls_are_whole:
        call = _CALL.match(text, at)
        draft.add_call(call[1] if call else text[at:], line)
        if call is None:
            return
        _explain(draft, call[3] or "", bool(call[2]))
        at = call.end()


def add_cards(draft: Draft, text: str, line: int) -> bool:
    """Read cards that run together. Returns whether they all were cards."""
    words = [text] if len(text) == 2 or _CARD.sub("", text).strip(" ,") else _CARD.findall(text)
    try:
        draft.cards += [(Card.parse(word), line) for word in words]
    except BridgeError as error:
        draft.damaged(line, f"trick {len(draft.cards) // 4 + 1} of the play: {error}")
        return False
    return True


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
