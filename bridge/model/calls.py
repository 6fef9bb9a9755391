"""Calls and contracts."""

from __future__ import annotations

import re

import attrs

from bridge.model.cards import STRAINS, Strain, plain
from bridge.model.errors import BridgeError, quoted
from bridge.model.seats import Seat


@attrs.frozen(order=True, repr=False)
class Call:
    """Pass (index 0), double (1), redouble (2), or a bid from 1C (3) to 7NT (37)."""

    index: int = attrs.field(validator=attrs.validators.in_(range(38)))

    @classmethod
    def bid(cls, level: int, strain: Strain) -> Call:
        if not 1 <= level <= 7:
            raise BridgeError(f"{level}{strain} is not a bid: levels run from 1 to 7")
        return CALLS[level * 5 + strain - 2]

    @classmethod
    def parse(cls, text: str) -> Call:
        """Read `1NT`, `1n`, `2♠`, `Pass`, `Dbl`, `XX` and the like."""
        call = _BY_NAME.get(text) or _BY_NAME.get(plain(text).replace(" ", "").rstrip("!*"))
        if call is None:
            raise BridgeError(f"{quoted(text)} is not a call: use P, X, XX or a bid from 1C to 7NT")
        return call

    @property
    def is_bid(self) -> bool:
        return self.index > 2

    @property
    def level(self) -> int:
        """1 to 7, or 0 for a pass, double or redouble."""
        return (self.index + 2) // 5

    @property
    def strain(self) -> Strain:
        if not self.is_bid:
            raise BridgeError(f"{self} names no strain")
        return STRAINS[(self.index + 2) % 5]

    @property
    def pretty(self) -> str:
        return f"{self.level}{self.strain.symbol}" if self.is_bid else ("Pass", "Double", "Redouble")[self.index]

    def __str__(self) -> str:
        return f"{self.level}{self.strain}" if self.is_bid else ("P", "X", "XX")[self.index]

    def __repr__(self) -> str:
        return f"<Call {self}>"


CALLS = tuple(Call(index) for index in range(38))
PASS, DOUBLE, REDOUBLE = CALLS[:3]

_BY_NAME = {
    **{str(call): call for call in CALLS},
    **{f"{call.level}{word}": call for call in CALLS[3:] for word in (call.strain.name[0], call.strain.word.upper())},
    **dict.fromkeys(("PASS", "PA", "NB"), PASS),
    **dict.fromkeys(("D", "DB", "DBL", "DOUBLE", "DBLE"), DOUBLE),
    **dict.fromkeys(("R", "RD", "RDBL", "REDBL", "REDOUBLE"), REDOUBLE),
}


@attrs.frozen(repr=False)
class Contract:
    """The final bid and who plays it. `doubled` is 0, 1 (doubled) or 2 (redoubled)."""

    level: int = attrs.field(validator=attrs.validators.in_(range(1, 8)))
    strain: Strain
    declarer: Seat
    doubled: int = attrs.field(default=0, validator=attrs.validators.in_(range(3)))

    @classmethod
    def parse(cls, text: str, declarer: Seat) -> Contract:
        """Read `4S`, `3N`, `4SX`, `4SXX` or `4SR`."""
        match = re.fullmatch(r"([1-7])\s*(NT?|[CDHS])\s*(XX|X|R|)", plain(text))
        if not match:
            raise BridgeError(f"{quoted(text)} is not a contract: write it like 3NT or 4SX")
        return cls(int(match[1]), Strain.parse(match[2]), declarer, 2 if match[3] == "R" else len(match[3]))

    @property
    def target(self) -> int:
        """The tricks that declarer needs."""
        return self.level + 6

    @property
    def dummy(self) -> Seat:
        return self.declarer.partner

    @property
    def pretty(self) -> str:
        risk = ("", " doubled", " redoubled")[self.doubled]
        return f"{self.level}{self.strain.symbol}{risk} by {self.declarer.word}"

    def __str__(self) -> str:
        return f"{self.level}{self.strain}{'X' * self.doubled}"

    def __repr__(self) -> str:
        return f"<Contract {self} by {self.declarer}>"
