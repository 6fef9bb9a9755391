"""A call with its reason."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

import attrs

from bridge.bidding.explain.data import Objection, Sense, Statement
from bridge.bidding.explain.english import sentences
from bridge.bidding.language.errors import Place
from bridge.model import PASS, Call, Seat, Side

Ranges = dict[str, tuple[int, int]]


@attrs.frozen
class Explanation:
    call: Call
    reason: str
    """The purpose of the call and what it shows, in a sentence or two."""
    rule: str | None
    """The rule's id; None if the system has no reading for the call."""
    place: Place | None
    forcing: bool
    """Partner may not pass."""
    alert: str
    """What an artificial call means; empty for a natural one."""
    off_system: bool
    """No rule makes this call here but with a freak hand, or it contradicts the player's earlier calls."""
    shows: Ranges
    """What the table now knows for certain: `points`, `hcp` and the length of each suit."""
    likely: Ranges
    """The central 98% of such hands: `hcp`."""
    senses: tuple[Sense, ...] = attrs.field(default=(), repr=False)
    """The purpose and the demands of each of the likeliest rules for the call."""
    force: str = ""
    """`round`, `game` or nothing."""
    passable: bool = False
    """It is artificial, but partner may pass it."""
    statement: Statement = attrs.field(factory=Statement, repr=False)
    """The data behind the reason."""

    @property
    def text(self) -> str:
        """The reason without its marks for a force, for a call outside the system and for a hand that misfits."""
        return sentences.meaning(self.statement)

    @property
    def artificial(self) -> bool:
        return bool(self.alert)

    def to_json(self) -> dict[str, Any]:
        return {
            "call": str(self.call),
            "reason": self.reason,
            "rule": self.rule,
            "place": str(self.place) if self.place else None,
            "forcing": self.forcing,
            "artificial": self.artificial,
            "alert": self.alert or None,
            "passable": self.passable,
            "off_system": self.off_system,
            "shows": {name: list(ends) for name, ends in self.shows.items()},
            "likely": {name: list(ends) for name, ends in self.likely.items()},
        }

    def __str__(self) -> str:
        return f"{self.call}: {self.reason}"


def silent_side(calls: Iterable[tuple[Seat, Explanation]]) -> Side | None:
    """The side that has made only routine passes while the other bid. Their reasons can be folded away."""
    routine: dict[Side, bool] = {}
    for seat, explanation in calls:
        routine[seat.side] = routine.get(seat.side, True) and _is_routine(explanation)
    silent = [side for side, is_silent in routine.items() if is_silent]
    return silent[0] if len(silent) == 1 < len(routine) else None


def _is_routine(said: Explanation) -> bool:
    """A pass that has no special meaning. One that the rules would not make with the hand has no purpose to give."""
    is_plain = not (said.alert or said.forcing or said.off_system)
    return said.call == PASS and is_plain and bool(said.statement.purposes)


class Shown(NamedTuple):
    """What a player's calls have shown for certain. Each is the least and the most."""

    points: tuple[int, int]
    hcp: tuple[int, int]
    spades: tuple[int, int]
    hearts: tuple[int, int]
    diamonds: tuple[int, int]
    clubs: tuple[int, int]


class WhyNot(str):
    """Why a call is not made, in words. `objection` is the data behind them."""

    objection: Objection

    @classmethod
    def of(cls, objection: Objection) -> WhyNot:
        words = cls(sentences.why_not(objection))
        words.objection = objection
        return words
