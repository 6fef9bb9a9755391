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


class Occasion(NamedTuple):
    """How far on in a player's auction a call comes."""

    is_first: bool
    """The player has done nothing but pass so far."""
    is_late: bool
    """The hand has been described, or the call places the contract, so that players read little into it."""


class Miss(NamedTuple):
    """A call that a hand which passes nearly made: but for a point, or else for what it `needs`."""

    call: Call
    needs: Demands = ()


class WrongPass(NamedTuple):
    """A pass with a hand that the system does not pass."""

    instead: Call
    has: tuple[Amount, ...] = ()
    """The hand's count, and its length in the suit that it should have bid. Empty if neither is the reason."""
    veto: str = ""
    """Why no hand may pass here, if none may."""
    facing: Amount | None = None
    """Partner's range, if that and the hand's count add up to the game that was missed."""


class Misfit(NamedTuple):
    """Any other call that the system does not make with this hand, or makes only after an earlier one misled."""

    system: str
    instead: Call | None
    has: tuple[Amount, ...] = ()
    """What the hand holds that the call says it does not."""
    promised: Amount | None = None
    """What the player's earlier calls showed, if it is those that the hand does not fit."""
    is_later_call: bool = False
    """The player has bid or doubled before."""


class Statement(NamedTuple):
    """A call's one meaning: its point, and the news that it brings."""

    purposes: tuple[Text, ...] = ()
    """One, or two for a two-way call."""
    shows: Demands = ()
    usually: Demands = ()
    miss: Miss | None = None
    wrong_pass: WrongPass | None = None
    misfit: Misfit | None = None


class Parting(StrEnum):
    """How the call that was made stands to another."""

    SHOWS = "shows"
    USUALLY_SHOWS = "usually shows"
    DENIES = "denies"
    """What the other needs."""
    USUALLY_DENIES = "usually denies"
    SHOWS_WHAT_IS_DENIED = "shows what the other denies"


class Contrast(NamedTuple):
    """The call that was made in place of another."""

    call: Call
    parting: Parting
    shows: Demands = ()


class Denial(NamedTuple):
    """A kind of hand that would have made another call."""

    demands: Demands
    call: Call
    alert: str = ""
    """What that call means, if it is artificial."""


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


class Gap(NamedTuple):
    """How far a hand is from a count that weighs too many things to be spelled out."""

    measure: Expr
    points: int
    """Negative if the hand has too many."""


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
    is_usual: bool = False
    """Without a hand: most hands that make the call have what it is said to need, but not all."""
    made: Contrast | None = None
    denies: Denial | None = None
    gap: Gap | None = None
