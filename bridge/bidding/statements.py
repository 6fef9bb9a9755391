"""What can be said about a call, as data. `wording` puts it into English."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

import attrs

from bridge.bidding.language.errors import Place
from bridge.bidding.language.expr import Expr, Text
from bridge.bidding.language.features import is_strength
from bridge.model import Call


class Amount(NamedTuple):
    """A measure of the hand within a range. Something true is 1, and something false 0."""

    measure: Expr
    low: int
    high: int

    @property
    def is_strength(self) -> bool:
        return is_strength(self.measure)


class Either(NamedTuple):
    ways: tuple[Demands, ...]


Demands = tuple[Amount | Either, ...]


class Sense(NamedTuple):
    """A call by one rule: what it is for, and what it shows or needs."""

    call: Call
    rule: str
    place: Place
    purpose: Text
    demands: Demands = ()


class Denial(NamedTuple):
    """A kind of hand that would have made another call."""

    demands: Demands
    call: Call


@attrs.frozen
class Count:
    """A hand's own numbers, and what they add up to with partner's."""

    has: tuple[Amount, ...]
    points: int
    partner: tuple[int, int] | None = None
    revalued: tuple[Expr, int, int] | None = None
    """The count that the rule uses in place of plain points, with this hand's and partner's likely share."""


class Cause(StrEnum):
    ILLEGAL = "illegal"
    VETOED = "vetoed"
    NO_RULE = "no rule"
    NEEDS = "needs"
    """No hand was given."""
    CHOSEN = "chosen"
    """It is the system's call after all."""
    OUTRANKED = "outranked"
    LACKS = "lacks"


@attrs.frozen
class Objection:
    """Why a player does not make a call."""

    call: Call
    cause: Cause
    senses: tuple[Sense, ...] = ()
    """The rules concerned, with what they need."""
    has: tuple[Amount, ...] = ()
    winner: Sense | None = None
    law: str = ""
