"""Seats, sides and vulnerability."""

from __future__ import annotations

from enum import Enum
from typing import Any

from bridge.model.arguments import Parsable, ParsableIntEnum, expect, whole_number
from bridge.model.errors import BridgeError, quoted


class Side(ParsableIntEnum):
    NS = 0
    EW = 1

    @classmethod
    def parse(cls, text: str) -> Side:
        word = expect(text, str, "a side").strip().upper().replace("-", "").replace("/", "")
        if word not in ("NS", "EW", "NORTHSOUTH", "EASTWEST"):
            raise BridgeError(f"{quoted(text)} is not a side: use NS or EW")
        return cls.NS if word[0] == "N" else cls.EW

    @classmethod
    def coerce(cls, value: Side | str | int) -> Side:
        """A seat stands for its side."""
        return value.side if isinstance(value, Seat) else super().coerce(value)

    @property
    def other(self) -> Side:
        return SIDES[1 - self]

    def __str__(self) -> str:
        return self.name


class Seat(ParsableIntEnum):
    """The seats, clockwise from North."""

    N = 0
    E = 1
    S = 2
    W = 3

    @classmethod
    def parse(cls, text: str) -> Seat:
        word = expect(text, str, "a seat").strip().title()
        if word not in _SEAT_WORDS:
            raise BridgeError(f"{quoted(text)} is not a seat: use N, E, S or W")
        return _SEAT_WORDS[word]

    def after(self, turns: int) -> Seat:
        return SEATS[(self + (turns if type(turns) is int else whole_number(turns, "the turns"))) % 4]

    @property
    def left(self) -> Seat:
        return self.after(1)

    @property
    def partner(self) -> Seat:
        return self.after(2)

    @property
    def right(self) -> Seat:
        return self.after(3)

    @property
    def side(self) -> Side:
        return SIDES[self % 2]

    @property
    def word(self) -> str:
        return ("North", "East", "South", "West")[self]

    def __str__(self) -> str:
        return self.name


SIDES = tuple(Side)
SEATS = tuple(Seat)
_SEAT_WORDS = {word: seat for seat in SEATS for word in (seat.name, seat.word)}


class Vul(Parsable, Enum):
    """Which sides are vulnerable."""

    NONE = "None"
    NS = "NS"
    EW = "EW"
    ALL = "All"

    @classmethod
    def parse(cls, text: str) -> Vul:
        word = expect(text, str, "a vulnerability").strip().lower().replace("-", "").replace("/", "")
        if word not in _VUL_WORDS:
            raise BridgeError(f"{quoted(text)} is not a vulnerability: use None, NS, EW or All")
        return _VUL_WORDS[word]

    @classmethod
    def coerce(cls, value: Vul | str | None) -> Vul:
        return value if isinstance(value, Vul) else cls.NONE if value is None else cls.parse(value)

    @classmethod
    def _missing_(cls, value: Any) -> Vul:
        return cls.coerce(value)

    @classmethod
    def of(cls, ns: bool, ew: bool) -> Vul:
        return (cls.NONE, cls.NS, cls.EW, cls.ALL)[bool(ns) + 2 * bool(ew)]

    def includes(self, side: Side | str) -> bool:
        side = side if type(side) is Side else Side.coerce(side)
        return self is Vul.ALL or self is (Vul.EW if side else Vul.NS)

    def __str__(self) -> str:
        return self.value


_VUL_WORDS = {
    **dict.fromkeys(("none", "love", "neither", "nil", "", "o", "0"), Vul.NONE),
    **dict.fromkeys(("ns", "n"), Vul.NS),
    **dict.fromkeys(("ew", "e"), Vul.EW),
    **dict.fromkeys(("all", "both", "b"), Vul.ALL),
}


def board_dealer(number: int) -> Seat:
    """The dealer printed on a duplicate board."""
    return SEATS[(whole_number(number, "a board's number") - 1) % 4]


def board_vul(number: int) -> Vul:
    """The vulnerability printed on a duplicate board; it repeats every 16 boards."""
    row, column = divmod((whole_number(number, "a board's number") - 1) % 16, 4)
    return tuple(Vul)[(row + column) % 4]
