"""A line of play: what to do about the lead, and then some steps in their order."""

from enum import StrEnum
from typing import NamedTuple

from bridge.model import SUITS, Seat, Strain
from bridge.play.planning.holding import Round, Way


class Job(StrEnum):
    DRAW = "draw trumps"
    RUFF = "ruff"
    SET_UP = "set up"
    """By force, by length or by a finesse. The winners are taken later."""
    DISCARD = "discard"
    """The same, but the winners are taken at once, to throw losers."""


Jobs = tuple[Job | None, ...]
"""What a line does in each suit, which is all that a discard goes by."""


class Step(NamedTuple):
    """Whether it is finished can be told from the cards that are left, so a line can be taken up at any trick."""

    job: Job
    suit: Strain
    leader: Seat | None = None
    """The hand that leads to a finesse. None, if the suit is played from the top."""
    way: Way = Way()
    ducks: bool = False
    """The first round."""
    held: int = 0
    """Our cards of the suit before that round, or the one that is cashed before a finesse."""
    leaves: int = 0
    """The small cards that are left alone: they are not ruffed, and no trick is given up to set them up."""
    ruffer: Seat | None = None

    @property
    def aim(self) -> str:
        """In a few words, as an order."""
        suit = self.suit.word
        aims = {Job.DRAW: "draw trumps", Job.RUFF: f"ruff {suit}", Job.DISCARD: f"play the {suit} for a discard"}
        return aims.get(self.job, f"set up the {suit}" if self.leader is None else f"try a finesse in {suit}")


class Line(NamedTuple):
    steps: tuple[Step, ...]
    second_hand: int = 0
    """The card for a defender's lead that is on the table, as a bit; 0 leaves it to the usual rules."""
    hold_up: tuple[Strain, int] | None = None
    """Their suit, and the length that the hand with the stopper comes down to before it wins."""

    @property
    def jobs(self) -> Jobs:
        by_suit = {step.suit: step.job for step in self.steps}
        return tuple(map(by_suit.get, SUITS))


class Lead(NamedTuple):
    """What declarer leads to one trick, and why."""

    suit: Strain
    plan: Round
    step: Step | None = None
    """None for a winner that is cashed, or an exit."""
    crosses: bool = False
    """It is only to reach the hand that the step needs."""
    ruffs: bool = False
    is_makeshift: bool = False
    """The step that is due cannot be played as it was planned, for want of an entry."""
