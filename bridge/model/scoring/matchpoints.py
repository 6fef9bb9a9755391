"""Pairs scoring: each result is compared with the others on the same board."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum

from bridge.model.arguments import unexpected
from bridge.model.scoring.duplicate import imps


class Scoring(StrEnum):
    """What the players aim at."""

    IMPS = "imps"
    MATCHPOINTS = "matchpoints"

    @classmethod
    def coerce(cls, given: Scoring | str) -> Scoring:
        if isinstance(given, cls):
            return given
        try:
            return cls(str(given).strip().lower())
        except ValueError:
            raise unexpected(given, "a form of scoring: imps or matchpoints") from None


def percent_against(score: int, others: Sequence[int], expected: int | None = None) -> float | None:
    """A score's share of the top, with a half for each tie. None if no other table could have played the board.

    If fewer tables played it than were `expected`, Neuberg's formula spreads the missing results like the others.
    """
    actual = len(others) + 1
    expected = max(expected or 0, actual)
    if expected == 1:
        return None
    matchpoints = sum(2 * (score > other) + (score == other) for other in others)
    factored = (matchpoints + 1) * expected / actual - 1
    return 100 * factored / (2 * (expected - 1))


def cross_imps(score: int, others: Sequence[int]) -> float | None:
    """The average of its IMPs against each other table."""
    return sum(imps(score - other) for other in others) / len(others) if others else None
