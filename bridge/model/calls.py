"""Calls and contracts."""

from __future__ import annotations

import re

import attrs

from bridge.model.arguments import Parsable, expect, unexpected, whole_number
from bridge.model.cards import STRAINS, Strain, normalized
from bridge.model.errors import BridgeError, quoted
from bridge.model.seats import Seat

_FIRST_BID = 3
"""The index of 1C."""
_NAMES = ("P", "X", "XX", *(f"{level}{strain}" for level in range(1, 8) for strain in STRAINS))


@attrs.frozen(order=True, repr=False, init=False)
class Call(Parsable):
    """Pass (index 0), double (1), redouble (2), or a bid from 1C (3) to 7NT (37)."""

    index: int

    def __init__(self, index: int) -> None:
        if isinstance(index, str):
            raise unexpected(index, "a call's index (Call.parse reads text)")
        self.__attrs_init__(whole_number(index, "a call's index", 0, 37))

    @classmethod
    def bid(cls, level: int, strain: Strain | str) -> Call:
        return CALLS[whole_number(level, "a level", 1, 7) * 5 + Strain.coerce(strain) - 2]

    @classmethod
    def parse(cls, text: str) -> Call:
        """Read `1NT`, `1n`, `2♠`, `Pass`, `Dbl`, `XX` and the like."""
        expect(text, str, "a call")
        call = _BY_NAME.get(text) or _BY_NAME.get(normalized(text).replace(" ", "").rstrip("!*"))
        if call is None:
            raise BridgeError(f"{quoted(text)} is not a call: use P, X, XX or a bid from 1C to 7NT")
        return call

    @property
    def is_bid(self) -> bool:
        return self.index >= _FIRST_BID

    @property
    def level(self) -> int:
        """1 to 7, or 0 for a pass, double or redouble."""
        return (self.index - _FIRST_BID) // len(STRAINS) + 1

    @property
    def strain(self) -> Strain:
        if self.index < _FIRST_BID:
            raise BridgeError(f"{self} names no strain")
        return STRAINS[(self.index - _FIRST_BID) % len(STRAINS)]

    @property
    def pretty(self) -> str:
        return f"{self.level}{self.strain.symbol}" if self.is_bid else ("Pass", "Double", "Redouble")[self.index]

    def __str__(self) -> str:
        return _NAMES[self.index]

    def __repr__(self) -> str:
        return f"<Call {self}>"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """Unpickle as the shared instance, so that `call is PASS` holds in every process."""
        return Call.parse, (str(self),)


CALLS = tuple(Call(index) for index in range(38))
PASS, DOUBLE, REDOUBLE = CALLS[:3]

_BY_NAME = {
    **{str(call): call for call in CALLS},
    **{f"{call.level}{word}": call for call in CALLS[3:] for word in (call.strain.name[0], call.strain.word.upper())},
    **dict.fromkeys(("PASS", "PA", "NB", "PAS", "PASSE", "PASO", "PASSO"), PASS),
    **dict.fromkeys(("D", "DB", "DBL", "DOUBLE", "DBLE"), DOUBLE),
    **dict.fromkeys(("R", "RD", "RDBL", "REDBL", "REDOUBLE"), REDOUBLE),
}


@attrs.frozen(repr=False, init=False)
class Contract:
    """The final bid and who plays it. `doubled` is 0, 1 (doubled) or 2 (redoubled)."""

    level: int
    strain: Strain
    declarer: Seat
    doubled: int

    def __init__(self, level: int, strain: Strain | str, declarer: Seat | str, doubled: int = 0) -> None:
        doubled = int(doubled) if isinstance(doubled, bool) else whole_number(doubled, "`doubled`", 0, 2)
        self.__attrs_init__(whole_number(level, "a level", 1, 7), Strain.coerce(strain), Seat.coerce(declarer), doubled)

    @classmethod
    def parse(cls, text: str, declarer: Seat | str) -> Contract:
        """Read `4S`, `3N`, `4SX`, `4SXX` or `4SR`."""
        match = re.fullmatch(r"([1-7])\s*(NT?|[CDHS])\s*(XX|X|R|)", normalized(expect(text, str, "a contract")))
        if not match:
            raise BridgeError(f"{quoted(text)} is not a contract: write it like 3NT or 4SX")
        return cls(int(match[1]), match[2], declarer, 2 if match[3] == "R" else len(match[3]))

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
