"""The files that dealing machines take: .bri, .dup and .dlm. They hold only the cards of consecutive boards."""

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import islice
from operator import xor

import attrs

from bridge.formats.board import Board, Problem, usual_dealer, usual_vul
from bridge.formats.lines import Line
from bridge.model import SEATS, SUITS_DOWN, BridgeError, Card, Deal, Hand, quoted

MOST_BOARDS = 99
RECORDS_START = re.compile(rb"\d{78}")
DLM_START = re.compile(r"(?i)\s*\[document\]")
_CARDS = [Card(suit, rank) for suit in SUITS_DOWN for rank in range(14, 1, -1)]
"""In the machines' order, which numbers them from 1."""
_DIGITS, _BRI_BYTES, _DUP_BYTES, _TRAILER = 78, 128, 156, 146
_MARKERS = "\x06\x03\x04\x05"
_FILLER = "aaaaaabffffffkkkkkklpppppp"
_FIRST_LETTER = ord("a")


def read_records(data: bytes) -> Iterator[Board]:
    """A .bri or a .dup file. They differ in what follows the digits."""
    is_dup = data[_TRAILER : _TRAILER + 1] in (b"Y", b"N")
    size = _DUP_BYTES if is_dup else _BRI_BYTES
    first = data[_TRAILER + 2 : _TRAILER + 4].strip() if is_dup else b""
    data = data.rstrip(b"\r\n\x1a")
    for place, start in enumerate(range(0, len(data), size)):
        number = place + (int(first) if first.isdigit() else 1)
        digits = data[start : start + _DIGITS]
        try:
            yield _numbered(number, _from_digits(digits), line=1)
        except BridgeError as error:
            yield Board(number=number, line=1, problems=(Problem(1, str(error), damage=True),))


def _numbered(number: int, deal: Deal, line: int) -> Board:
    """Its number gives it its dealer and vulnerability."""
    return Board(number=number, dealer=usual_dealer(number), vul=usual_vul(number), hands=deal, line=line)


def _from_digits(digits: bytes) -> Deal:
    numbers = [int(digits[at : at + 2]) for at in range(0, _DIGITS, 2)] if RECORDS_START.fullmatch(digits) else []
    if len({number for number in numbers if 1 <= number <= len(_CARDS)}) != _DIGITS // 2:
        raise BridgeError("its record does not hold 39 different cards")
    owners = {number - 1: place // 13 for place, number in enumerate(numbers)}
    return _deal([owners.get(place, SEATS[-1]) for place in range(len(_CARDS))])


def _deal(owners: list[int]) -> Deal:
    hands = [Hand.of(card for card, owner in zip(_CARDS, owners, strict=True) if owner == seat) for seat in SEATS]
    if any(len(hand) != 13 for hand in hands):
        raise BridgeError("its hands do not have 13 cards each")
    return Deal(tuple(hands))


def read_dlm(lines: Iterable[Line]) -> Iterator[Board]:
    entries = {}
    for line, text in lines:
        key, _, value = text.partition("=")
        entries[" ".join(key.lower().split())] = line, value.strip()

    def number(key: str, default: int) -> int:
        line, value = entries.get(key, (0, str(default)))
        if not re.fullmatch("[0-9]{1,9}", value):
            raise BridgeError(f"line {line}: {quoted(value)} is not a number")
        return int(value)

    if number("crypto key", 0):
        raise BridgeError("this .dlm file is encrypted, and that is not read")
    for board in range(number("from board", 1), min(number("to board", MOST_BOARDS), MOST_BOARDS) + 1):
        line, text = entries.get(f"board {board:02}", (1, ""))
        if "to board" in entries or text[: len(_FILLER)] not in ("", _FILLER):
            yield _from_letters(board, line, text, number(f"duplicates {board:02}", 0))


def _from_letters(number: int, line: int, text: str, copies: int) -> Board:
    letters, stated = text[: len(_FILLER)], text[len(_FILLER) :]
    try:
        if not re.fullmatch("[a-p]{26}", letters):
            raise BridgeError("it does not have 26 letters from a to p")
        deal = _deal([owner for letter in letters for owner in divmod(ord(letter) - _FIRST_LETTER, len(SEATS))])
    except BridgeError as error:
        return Board(number=number, line=line, problems=(Problem(line, str(error), damage=True),))
    checksum = _checksum(number, letters)
    is_right = stated in (f"{checksum:03}", f"{checksum ^ copies:03}")  # programs differ on whether copies count
    problems = () if is_right else (Problem(line, "its checksum does not match its cards"),)
    return attrs.evolve(_numbered(number, deal, line), problems=problems)


def _checksum(number: int, letters: str) -> int:
    return reduce(xor, map(ord, letters), number)


def _consecutive(boards: Iterable[Board], format: str) -> tuple[int, list[Deal]]:
    """The first board's number, and the deals. Another table's record of the same board is left out."""
    deals: dict[int, Deal] = {}
    for board in islice(boards, MOST_BOARDS**2):
        number = board.number if isinstance(board.number, int) else max(deals, default=0) + 1
        if board.deal is None:
            raise BridgeError(f"board {number} does not give all 52 cards, which a .{format} file needs")
        if deals.setdefault(number, board.deal) != board.deal:
            raise BridgeError(f"two deals are numbered {number}, and a .{format} file has one for each number")
        if not 1 <= number <= MOST_BOARDS:
            raise BridgeError(f"a .{format} file holds boards 1 to {MOST_BOARDS}, not {number}")
    first = 1 if format == "bri" else min(deals, default=1)
    if missing := next((number for number in range(first, max(deals, default=0)) if number not in deals), None):
        raise BridgeError(f"a .{format} file holds consecutive boards from {first}, and board {missing} is missing")
    return first, [deals[number] for number in sorted(deals)]


def _digits(deal: Deal) -> str:
    return "".join(f"{place:02}" for seat in SEATS[:3] for place, card in enumerate(_CARDS, 1) if card in deal[seat])


def bri_texts(boards: Iterable[Board]) -> Iterator[str]:
    for deal in _consecutive(boards, "bri")[1]:
        yield _digits(deal) + " " * 32 + "\0" * 18


def dup_texts(boards: Iterable[Board]) -> Iterator[str]:
    first, deals = _consecutive(boards, "dup")
    for deal in deals:
        suits = (
            mark + deal[seat].ranks(suit) for seat in SEATS for mark, suit in zip(_MARKERS, SUITS_DOWN, strict=True)
        )
        yield f"{_digits(deal)}{''.join(suits)}YN{first:<2} 0 {len(deals):02} "


def dlm_texts(boards: Iterable[Board]) -> Iterator[str]:
    first, deals = _consecutive(boards, "dlm")
    last = first + len(deals) - 1
    yield (
        f"[Document]\nHeadline=Boards {first} to {last}\nStatus=Show\nDuplicates=0\nFrom board={first}\n"
        f"To board={last}\nNext board to duplimate=0\nPrintOuts=0\nCrypto key=0\nChecksum={first ^ last ^ 1}\n"
    )
    for number in range(1, MOST_BOARDS + 1):
        letters = _letters(deals[number - first]) if first <= number <= last else _FILLER
        yield f"Duplicates {number:02}=0\nBoard {number:02}={letters}{_checksum(number, letters):03}\n"


def _letters(deal: Deal) -> str:
    owners = [next(seat for seat in SEATS if card in deal[seat]) for card in _CARDS]
    pairs = zip(owners[::2], owners[1::2], strict=True)
    return "".join(chr(_FIRST_LETTER + len(SEATS) * one + other) for one, other in pairs)


def machine_losses(board: Board) -> Iterator[str]:
    if board.start.dealer is not usual_dealer(board.number) or board.start.vul is not usual_vul(board.number):
        yield "a dealer or vulnerability that is not the board number's"
    if board.auction or board.contract or board.passed_out:
        yield "the bidding and the play"
    if board.tags or board.comments or any(board.players):
        yield "names, tags and comments"
