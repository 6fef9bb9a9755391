"""Writing LIN as BBO does: one line a board."""

from collections.abc import Iterator

from bridge.formats._deals import hand_text
from bridge.formats._draft import one_line, with_codes
from bridge.formats.board import Board
from bridge.model import Call, Hand, Seat, Vul

_SEATS = (Seat.S, Seat.W, Seat.N, Seat.E)
_VULS = {Vul.NONE: "o", Vul.NS: "n", Vul.EW: "e", Vul.ALL: "b"}
_ROOMS = {"open": "o", "closed": "c"}


def lin_text(board: Board) -> str:
    return "".join(f"{key}|{value}|" for key, value in _pairs(board)) + "\n"


def lin_losses(board: Board) -> Iterator[str]:
    """What the board holds that LIN has no place for: tags by name, the rest in words."""
    for tag in board.tags:
        if (tag.value.strip(" ?-") or tag.rows) and not (tag.name == "Room" and _room(board)):
            yield tag.name
    if board.double_dummy:
        yield "double-dummy tables"
    if any(comment.after != "%" for comment in board.comments):
        yield "comments"
    if board.card_notes:
        yield "notes on cards"
    if any(note.marks for note in board.call_notes.values()):
        yield "marks on calls"


def _room(board: Board) -> str:
    return _ROOMS.get((board.tag("Room") or "").lower(), "") if isinstance(board.number, int) else ""


def _text(text: str) -> str:
    """LIN has no escapes, so a bar becomes a slash. Some readers start a board at any `pn|`."""
    text = one_line(with_codes(text)).replace("|", "/")
    return f"{text} " if text.endswith("pn") else text


def _hand(hand: Hand) -> str:
    return hand_text(hand, "S{}H{}D{}C{}") if hand.mask else ""


def _call(call: Call) -> str:
    return f"{call.level}{call.strain.name[0]}" if call.is_bid else "pdr"[call.index]


def _pairs(board: Board) -> Iterator[tuple[str, str]]:
    auction, contract = board.auction, board.contract
    if room := _room(board):
        yield "qx", f"{room}{board.number}"
    yield "pn", _text(",".join(board.players[seat].replace(",", ";") for seat in _SEATS))
    is_bid_out = auction is not None and auction.is_over and auction.contract == contract
    if not is_bid_out and (contract or board.passed_out):
        yield "rs", _result(board)
    yield "st", ""
    hands = ",".join(_hand(board.hands[seat]) if board.hands else "" for seat in _SEATS)
    yield "md", f"{_SEATS.index(board.start.dealer) + 1}{hands}"
    yield "rh", ""
    if board.number is not None:
        yield "ah", _text(f"Board {board.number}")
    if board.vul:
        yield "sv", _VULS[board.vul]
    for place, call in enumerate(auction.calls if auction else ()):
        note = board.call_notes.get(place)
        yield "mb", _call(call) + ("!" if note and note.alert else "")
        if note and note.text:
            yield "an", _text(note.text)
    yield "pg", ""
    for count, card in enumerate(board.played, 1):
        yield "pc", str(card)
        if count % 4 == 0:
            yield "pg", ""
    if is_bid_out and contract and board.tricks is not None:
        yield "mc", str(board.tricks)  # after all 52 cards too, since some readers miscount the tricks


def _result(board: Board) -> str:
    """As in a vugraph's list of results: LIN's only place for a contract that no auction gives."""
    contract = board.contract
    if contract is None:
        return "PASS"
    over = "" if board.tricks is None else f"{board.tricks - contract.target:+}".replace("+0", "=")
    return f"{contract.level}{contract.strain.name[0]}{contract.declarer}{'x' * contract.doubled}{over}"
