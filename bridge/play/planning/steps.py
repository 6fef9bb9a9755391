"""One step of a line."""

from enum import StrEnum
from typing import NamedTuple

from bridge.model import Card, Seat, Strain


class Job(StrEnum):
    HOLD_UP = "hold up"
    DRAW = "draw trumps"
    RUFF = "ruff"
    DISCARD = "discard"
    """On winners that are ready."""
    SET_UP = "set up"
    FINESSE = "finesse"
    CASH = "cash"


class Step(NamedTuple):
    job: Job
    suit: Strain
    aim: str
    """In a few words, as an order: "finesse against the ♣K"."""
    how: str = ""
    """What follows that in the plan, with its own punctuation: the hand to lead from, and the entry."""
    gain: int = 0
    """The tricks that it adds, or the losers that it saves."""
    chance: float = 1.0
    leader: Seat | None = None
    """The hand that the suit has to be led from."""
    long_hand: Seat | None = None
    """The hand that has to be reached once the suit is good."""
    entry: Card | None = None
    """Its entry, if it has only the one."""
    discards: int = 0
    """Of the gain, how much is losers of other suits to be thrown."""
    losses: int = 0
    """The tricks that it gives up, even if all goes well."""
    ducks: bool = False
    """The trick that must be lost is lost first, while the short hand has a card to lead."""
    is_extra: bool = False
    """It is only for an overtrick."""
    purpose: str = ""
    """What follows the entries in the plan: the losers to be thrown, and why it cannot wait."""

    @property
    def loses_the_lead(self) -> bool:
        """Or may do."""
        return self.losses > 0 or self.leader is not None
