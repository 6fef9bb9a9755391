"""Choosing a lead or a discard, where several rules of thumb pull different ways.

Each candidate card has points for and against it. What each point weighs is in weights.json, fitted by
benchmarks/play_weights.py. The weightiest point in a card's favour is given as the reason for it.
"""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files

import attrs

from bridge.model import Card
from bridge.play.choice import Choice
from bridge.play.sight import Sight
from bridge.play.thumb.rule import Maxim

Points = Iterator[tuple[str | Maxim, float]]
"""Each point by its name, or by its maxim if it can be a reason; and how far it applies, usually 0 or 1."""


@attrs.frozen
class Candidate:
    card: Card
    points: dict[str | Maxim, float]
    otherwise: Maxim
    """The reason, if no maxim speaks for the card."""
    how: str = ""
    """Why this card of the suit."""


def name_of(point: str | Maxim) -> str:
    return point if isinstance(point, str) else point.name


def situation(sight: Sight) -> str:
    who = "declarer" if sight.declaring else "defender" if sight.play.has_begun else "opening lead"
    return f"{who}{' discarding' if sight.trick.cards else ''}, {'notrump' if sight.notrump else 'suit'}"


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(files(__package__).joinpath("weights.json").read_text("utf-8")))


def weighed(sight: Sight, candidates: Iterable[Candidate]) -> Iterator[Choice]:
    """The candidates, best first."""
    weights = _weights()[situation(sight)]
    scored = [
        (candidate, {point: size * weights.get(name_of(point), 0) for point, size in candidate.points.items()})
        for candidate in candidates
    ]
    for candidate, scores in sorted(scored, key=lambda pair: -sum(pair[1].values())):
        reasons = [point for point, score in scores.items() if isinstance(point, Maxim) and score > 0]
        choice = max(reasons, key=scores.__getitem__, default=candidate.otherwise).choice(candidate.card)
        yield attrs.evolve(choice, reason=f"{choice.reason} {candidate.how}".strip())
