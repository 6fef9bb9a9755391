"""The four levels of play."""

from __future__ import annotations

from enum import StrEnum

import attrs

from bridge.model import BridgeError, expect, quoted
from bridge.solver import has_kernel


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @classmethod
    def parse(cls, text: str) -> Level:
        expect(text, str, "a level")
        try:
            return cls(text.strip().lower())
        except ValueError:
            raise BridgeError(f"{quoted(text)} is not a level: use easy, medium, hard or expert") from None


@attrs.frozen
class Effort:
    """How a level calculates. Work is counted in layouts and search nodes, so that it is the same on any machine."""

    cards: int
    """It calculates from this many cards left."""
    least: int
    most: int
    """The layouts to solve: `least`, and then more for as long as the choice is close."""
    nodes: int
    pool: int = 1000
    """The deals that are weighed by the play so far, to take the layouts from."""
    margin: float = 0.03
    """The tricks that a card must gain, on average, to be played in place of the natural one."""
    expert: bool = False
    """Whether it plays for the score, and allows for the guesses ahead."""


_EFFORTS = {
    Level.EASY: Effort(0, 0, 0, 0),
    Level.MEDIUM: Effort(6, 200, 200, 2_000_000, pool=500),
    Level.HARD: Effort(10, 24, 1000, 600_000, pool=600),
    Level.EXPERT: Effort(13, 12, 1000, 15_000_000, pool=4000, margin=0.01, expert=True),
}
_PURE_PYTHON_CARDS = 6
_PURE_PYTHON_NODES = 150_000


def effort(level: Level) -> Effort:
    """Without the kernel, only short endings can be solved, and in fewer layouts."""
    full = _EFFORTS[level]
    if has_kernel():
        return full
    return attrs.evolve(full, cards=min(full.cards, _PURE_PYTHON_CARDS), nodes=_PURE_PYTHON_NODES)
