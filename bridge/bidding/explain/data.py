"""What can be said about a call, as data. `english` puts it into words."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

import attrs

from bridge.bidding.language.errors import Place
from bridge.bidding.language.expr import Expr, Text
from bridge.bidding.language.features import is_strength
from bridge.model import Call, Strain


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


class News(NamedTuple):
    """What a call tells the table that it did not know."""

    shows: Demands = ()
    """True of every hand that makes the call."""
    usually: Demands = ()

    @property
    def strength(self) -> Amount | None:
        return next((each for each in (*self.shows, *self.usually) if type(each) is Amount and each.is_strength), None)


class Sense(NamedTuple):
    """A call by one rule: what it is for, and what it shows or needs."""

    call: Call
    rule: str
    place: Place
    purpose: Text
    demands: Demands = ()


class Miss(NamedTuple):
    """The call that a hand which passes came nearest to, if any was near."""

    call: Call | None
    points: int = 0
    """How many points it is short; if none, it `needs` something else."""
    needs: Demands = ()
    has: tuple[Amount, ...] = ()


class Statement(NamedTuple):
    """A call's one meaning: its point, and the news that it brings."""

    purposes: tuple[Text, ...] = ()
    """One, or two for a two-way call."""
    shows: Demands = ()
    usually: Demands = ()
    miss: Miss | None = None


class Denial(NamedTuple):
    """A kind of hand that would have made another call."""

    demands: Demands
    call: Call


class Part(NamedTuple):
    """Points added to the high cards: for a measure, or for the cards held in a suit."""

    points: int
    measure: Expr | None
    suit: Strain | None = None
    cards: int = 0


class Sum(NamedTuple):
    """A point count, worked out."""

    measure: Expr
    hcp: int
    parts: tuple[Part, ...]
    total: int


class Fit(NamedTuple):
    suit: Strain
    own: int
    partner: int
    """The least that partner can hold."""


@attrs.frozen
class Count:
    """A hand's own numbers, and the range that partner was said to show."""

    sum: Sum
    has: tuple[Amount, ...] = ()
    partner: Amount | None = None
    is_usual: bool = False
    """Partner's range is the usual one, and not guaranteed."""
    fit: Fit | None = None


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
    count: Sum | None = None
    """How the hand comes to the fine count that it falls short in."""
