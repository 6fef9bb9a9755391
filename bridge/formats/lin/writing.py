"""Writing LIN as BBO does: one line a board, and a vugraph's header above the boards of a team match."""

from collections.abc import Iterable, Iterator, Mapping

from bridge.formats.board import Board, Note
from bridge.formats.deals import hand_text
from bridge.formats.lin.reading import MATCH_TAGS, SCORINGS
from bridge.formats.symbols import one_line, with_codes
from bridge.model import DOUBLE, PASS, REDOUBLE, Call, Hand, Seat, Vul

_SEATS = (Seat.S, Seat.W, Seat.N, Seat.E)
_VULS = {Vul.NONE: "o", Vul.NS: "n", Vul.EW: "e", Vul.ALL: "b"}
_OTHER_CALLS = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}
_ROOMS = {"open": "o", "closed": "c"}
_SCORING_CODES = {name: code for code, name in SCORINGS.items()}
_LONGEST_SEGMENT = 128
"""In boards. A header lists the results below it, so they are held until the segment ends."""

Segment = dict[tuple[int, str], Board]
"""The tables under one header, by board number and room."""


def lin_texts(boards: Iterable[Board]) -> Iterator[str]:
    segment: Segment = {}
    match: dict[str, str] = {}
    for board in boards:
        previous, match = match, _match_tags(board)
        table = board.number if isinstance(board.number, int) else 0, _room(board)
        if segment and (match != previous or table in segment or abs(table[0] - min(segment)[0]) >= _LONGEST_SEGMENT):
            yield _segment_text(previous, segment) + ("" if match else "vg||\n")
            segment = {}
        if match:
            segment[table] = board
        else:
            yield _line(_pairs(board))
    if segment:
        yield _segment_text(match, segment)


def lin_losses(board: Board) -> Iterator[str]:
    """What the board holds that LIN has no place for: tags by name, the rest in words."""
    written = {*_match_tags(board), "Room" if _room(board) else ""}
    yield from (tag.name for tag in board.tags if (tag.value.strip(" ?-") or tag.rows) and tag.name not in written)
    others = {
        "double-dummy tables": board.double_dummy,
        "the part-score": any(board.partscore),
        "comments": any(comment.after != "%" for comment in board.comments),
        "notes on cards": board.card_notes,
        "marks on calls": any(note.marks for note in board.call_notes.values()),
        "a declarer with no contract": board.stated_declarer is not None,
        "a result with an unfinished auction": board.auction and not board.contract and board.tricks is not None,
        "an auction whose dummy played the hand": board.is_swapped,
    }
    yield from (name for name, held in others.items() if held)


def _match_tags(board: Board) -> dict[str, str]:
    """The tags that go in a header; none unless the board is of a team match, in a room."""
    tags = {tag.name: tag.value for tag in board.tags if tag.name in MATCH_TAGS and tag.value.strip(" ?-")}
    if tags.get("Scoring", "IMP").upper() not in _SCORING_CODES:
        del tags["Scoring"]
    return tags if tags.keys() & {"HomeTeam", "VisitTeam"} and _room(board) else {}


def _segment_text(match: dict[str, str], segment: Segment) -> str:
    first, last = min(segment)[0], max(segment)[0]
    fields = [match.get(name, "0" if "Carry" in name else "").replace(",", ";") for name in MATCH_TAGS]
    fields[2:5] = _SCORING_CODES[match.get("Scoring", "IMP").upper()], str(first), str(last)
    tables = (segment.get((number, room)) for number in range(first, last + 1) for room in "oc")
    results = ",".join(_result(board) if board else "" for board in tables)
    header = _line([("vg", _text(",".join(fields)))]) + _line([("rs", results)])
    return header + "".join(_line(pair for pair in _pairs(board) if pair[0] != "rs") for board in segment.values())


def _line(pairs: Iterable[tuple[str, str]]) -> str:
    return "".join(f"{key}|{value}|" for key, value in pairs) + "\n"


def _room(board: Board) -> str:
    return _ROOMS.get((board.tag("Room") or "").lower(), "") if isinstance(board.number, int) else ""


def _text(text: str) -> str:
    """LIN has no escapes, so a bar becomes a slash. Some readers start a board at any `pn|`."""
    text = one_line(with_codes(text, "!")).replace("|", "/")
    return f"{text} " if text.endswith("pn") else text


def _hand(hand: Hand) -> str:
    return hand_text(hand, "S{}H{}D{}C{}") if hand.mask else ""


def _call(call: Call) -> str:
    return f"{call.level}{call.strain.name[0]}" if call.is_bid else _OTHER_CALLS[call]


def _pairs(board: Board) -> Iterator[tuple[str, str]]:
    auction, contract = None if board.is_swapped else board.auction, board.contract
    is_bid_out = auction is not None and auction.is_over and auction.contract == contract
    yield from _heading_pairs(board, is_bid_out)
    yield from _call_pairs(auction.calls if auction else (), board.call_notes)
    yield "pg", ""
    for count, card in enumerate(board.played, 1):
        yield "pc", str(card)
        if count % 4 == 0:
            yield "pg", ""
    if (is_bid_out or not (contract or auction)) and board.tricks is not None:
        yield "mc", str(board.tricks)  # after all 52 cards too, since some readers miscount the tricks


def _heading_pairs(board: Board, is_bid_out: bool) -> Iterator[tuple[str, str]]:
    if room := _room(board):
        yield "qx", f"{room}{board.number}"
    yield "pn", _text(",".join(board.players[seat].replace(",", ";") for seat in _SEATS))
    if not is_bid_out and (board.contract or board.stated_contract or board.passed_out):
        yield "rs", _result(board)
    yield "st", ""
    hands = ",".join(_hand(board.hands[seat]) if board.hands else "" for seat in _SEATS)
    yield "md", f"{_SEATS.index(board.start.dealer) + 1}{hands}"
    yield "rh", ""
    if board.number is not None:
        yield "ah", _text(f"Board {board.number}")
    if board.vul:
        yield "sv", _VULS[board.vul]


def _call_pairs(calls: Iterable[Call], notes: Mapping[int, Note]) -> Iterator[tuple[str, str]]:
    for place, call in enumerate(calls):
        note = notes.get(place)
        yield "mb", _call(call) + ("!" if note and note.alert else "")
        if note and note.text:
            yield "an", _text(note.text)


def _result(board: Board) -> str:
    """As in a vugraph's list of results: LIN's only place for a contract that no auction gives."""
    contract = board.contract
    if contract is None:
        return "PASS" if board.passed_out else (board.stated_contract or "").replace("NT", "N").replace("X", "x")
    over = "" if board.tricks is None else f"{board.tricks - contract.target:+}".replace("+0", "=")
    return f"{contract.level}{contract.strain.name[0]}{contract.declarer}{'x' * contract.doubled}{over}"
