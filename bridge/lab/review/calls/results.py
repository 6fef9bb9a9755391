"""What the review found of one call."""

from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

import attrs

from bridge.bidding import Explanation
from bridge.judgement import CallWorth, Evidence
from bridge.lab.conventions import Convention
from bridge.model import Call, Seat


class Verdict(StrEnum):
    """By the rules alone."""

    SYSTEM = "system"
    """The system's own call."""
    SECOND_CHOICE = "second choice"
    """The hand fits a rule for the call, but another rule comes first."""
    MISDESCRIBES = "misdescribes"
    """The call has a meaning, and this hand is not it."""
    OUTSIDE = "outside"
    """The system gives the call no meaning here."""


class Grade(StrEnum):
    """By what the call cost against the system's. From best to worst."""

    SYSTEM = "system"
    SOUND = "sound"
    """It loses nothing."""
    CONVENTION = "other convention"
    """The pair play it otherwise than the system does."""
    NOT_JUDGED = "not judged"
    """A simulation by the system would not be true to this table."""
    CLOSE = "close call"
    """It costs little, and with a point more or less it would be the system's call."""
    SECOND_CHOICE = "second choice"
    """Any other call that costs little."""
    ERROR = "error"
    BLUNDER = "blunder"

    @property
    def rank(self) -> int:
        return list(Grade).index(self)

    @property
    def is_mistake(self) -> bool:
        return self in (Grade.ERROR, Grade.BLUNDER)


class Theme(StrEnum):
    """What kind of mistake a call is."""

    TIMID = "too timid"
    BOLD = "too bold"
    FIT = "missed a fit"
    FORCE = "ignored a force"
    CONVENTION = "misused a convention"
    DOUBLE = "misjudged a double"
    DESCRIPTION = "misdescribed the hand"


class Ground(Enum):
    """Why a call is given no cost."""

    EXPLAINED = auto()
    """It was alerted or explained at the table as something else."""
    FITS_ANOTHER = auto()
    """The hand fits a convention of the library that is off."""
    UNDERSTOOD = auto()
    """It is far from the system's meaning, and partner bid on as one who knew better."""
    ANSWER = auto()
    """It is the reply to one of those."""
    AFTER_METHOD = auto()
    """It comes later in an auction with another method in it."""
    AFTER_MISREADING = auto()
    """It follows a call that the system takes for another kind of hand."""
    BID_ON_BETTER = auto()
    """Its cost comes from how the system would go on, and the pair went on better."""


class Excuse(NamedTuple):
    ground: Ground
    seat: Seat
    call: Call
    """With `seat`, the call that the ground rests on: this one, or an earlier one."""


@attrs.frozen
class CallReview:
    seat: Seat
    call: Call
    verdict: Verdict
    meaning: Explanation
    """What the call means in the system."""
    mismatch: str
    """How the hand differs from that meaning; empty if it does not."""
    system_call: Explanation | None
    """What the system calls with this hand, where that is something else."""
    grade: Grade = Grade.SYSTEM
    gap: int = 0
    """How many points the hand is out. For a close call: 1 if it is too strong, and -1 if too weak."""
    evidence: Evidence | None = None
    """What it was worth against the system's call, if it is graded by that."""
    system_worth: CallWorth | None = None
    """Where the system's call led, on the same deals."""
    excuse: Excuse | None = None
    theme: Theme | None = None
    """Only a mistake has one."""
    convention: Convention | None = None
    """One that is off, and that the hand fits."""

    @property
    def alerted(self) -> Call | None:
        """For another convention: this call, or partner's that it answers."""
        return self.excuse.call if self.excuse and self.grade is Grade.CONVENTION else None

    @property
    def cost(self) -> float | None:
        """In IMPs against the system's call. It is negative for a gain."""
        return -self.evidence.worth.imps if self.evidence else None

    @property
    def better(self) -> Call | None:
        """The system's call, if it is clearly better."""
        if self.evidence and self.evidence.worth.gain_interval[1] < 0:
            return self.evidence.against
        return None

    @property
    def badness(self) -> tuple[float, ...]:
        return self.cost or 0, self.grade.rank, abs(self.gap)

    @property
    def fits(self) -> bool:
        """Whether the hand had what the call shows."""
        return self.verdict in (Verdict.SYSTEM, Verdict.SECOND_CHOICE)

    def to_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat.name,
            "call": str(self.call),
            "verdict": self.verdict.value,
            "grade": self.grade.value,
            "cost": None if self.cost is None else round(self.cost, 2) or 0.0,
            "better": str(self.better) if self.better else None,
            "theme": self.theme and self.theme.value,
            "fits": self.fits,
            "convention": self.convention and self.convention.name,
            "meaning": self.meaning.to_json(),
            "mismatch": self.mismatch or None,
            "system_call": self.system_call and self.system_call.to_json(),
            "evidence": self.evidence and self.evidence.to_json(),
        }
