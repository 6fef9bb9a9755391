"""The protocol's messages. They are written in one form, and read in all that managers are known to use."""

import re
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from bridge.model import DOUBLE, PASS, REDOUBLE, SEATS, Auction, Call, Card, Hand, Seat, Vul

T = TypeVar("T")

_SEAT = "(north|east|south|west)"
_VERBS = {PASS: "passes", DOUBLE: "doubles", REDOUBLE: "redoubles"}
_PLAIN_SIGNS = str.maketrans({"♠": "S", "♥": "H", "♦": "D", "♣": "C", "–": "-", "’": "'"})
_LONGEST_ALERT = 200


class Expected(NamedTuple, Generic[T]):
    """A message that is due. Only its start is matched, as an alert's text may have the protocol's words in it."""

    words: str
    pattern: str
    meaning: Callable[[re.Match[str]], T]

    def match(self, line: str) -> re.Match[str] | None:
        return re.match(self.pattern, line, re.IGNORECASE)


def _nothing(match: re.Match[str]) -> None:
    return None


def _deal(match: re.Match[str]) -> tuple[int, Auction]:
    return int(match[1]), Auction(Seat.parse(match[2]), Vul.parse(match[3]))


def _call(match: re.Match[str]) -> Call:
    named = {verb: call for call, verb in _VERBS.items()}
    return Call.parse(match[2]) if match[2] else named[match[1].lower()]


def _card(match: re.Match[str]) -> Card:
    spelled = match[1].upper().replace("10", "T")
    return Card.parse(spelled if spelled[0] in "SHDC" else spelled[::-1])


SEATED = Expected("a seat", rf"{_SEAT}\b.*\bseated", lambda match: Seat.parse(match[1]))
TEAMS = Expected("the teams", r"teams\b", _nothing)
START = Expected("the start of a board", r"start of board", _nothing)
END = Expected("the end of the session", r"end of session", _nothing)
TIMING = Expected("the timing", r"timing\b", _nothing)
REFUSAL = Expected("a refusal", r"illegal\b", _nothing)
DEAL = Expected(
    "the board's number", rf"board number (\d{{1,9}})\W+dealer {_SEAT}\W+(neither|n/s|e/w|both) vulnerable", _deal
)


def cards_of(*owners: str) -> Expected[Hand]:
    pattern = rf"(?:{'|'.join(owners)})'s cards ?: ?([shdc].*)"
    return Expected(f"{owners[0]}'s cards", pattern, lambda match: Hand.parse(match[1]))


def call_by(seat: Seat) -> Expected[Call]:
    pattern = rf"{seat.word} (passes|doubles|redoubles|bids ([1-7] ?(?:nt?|[cdhs])))\b"
    return Expected(f"{seat.word}'s call", pattern, _call)


def card_by(*players: str) -> Expected[Card]:
    pattern = rf"(?:{'|'.join(players)}) plays ((?:10|[2-9tjqka])[cdhs]|[cdhs](?:10|[2-9tjqka]))\b"
    return Expected(f"{players[0]}'s card", pattern, _card)


def to_lead(*players: str) -> Expected[None]:
    return Expected(f"the word for {players[0]} to lead", rf"(?:{'|'.join(players)}) to lead", _nothing)


def connecting(team: str, seat: Seat | None) -> str:
    return f'Connecting "{team}" as {"ANYPL" if seat not in SEATS else seat.word} using protocol version 18'


def calling(seat: Seat, call: Call, alert: str | None) -> str:
    said = f"{seat.word} {_VERBS.get(call) or f'bids {call}'}"
    if alert is None:
        return said
    plain = "".join(char for char in " ".join(alert.translate(_PLAIN_SIGNS).split()) if " " <= char <= "~")
    return f"{said} Alert. {plain[:_LONGEST_ALERT]}".rstrip()


def playing(seat: Seat, card: Card) -> str:
    return f"{seat.word} plays {str(card)[::-1]}"
