"""Choosing a lead or a discard, where several rules of thumb pull different ways.

Each candidate card has features for and against it. What each feature weighs is in weights.json, fitted by
training/play_weights.py. The weightiest feature in a card's favour is given as the reason for it.
"""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files

import attrs

from bridge.model import Card
from bridge.play.choice import Choice
from bridge.play.heuristics.rule import Maxim
from bridge.play.state import PlayState

Features = Iterator[tuple[str | Maxim, float]]
"""Each feature by its name, or by its maxim if it can be a reason; and how far it applies, usually 0 or 1."""


@attrs.frozen
class Candidate:
    card: Card
    features: dict[str | Maxim, float]
    otherwise: Maxim
    """The reason, if no maxim speaks for the card."""
    how: str = ""
    """Why this card of the suit."""


def name_of(feature: str | Maxim) -> str:
    return feature if isinstance(feature, str) else feature.name


def situation(state: PlayState) -> str:
    who = "declarer" if state.declaring else "defender" if state.play.has_begun else "opening lead"
    return f"{who}{' discarding' if state.trick.cards else ''}, {'notrump' if state.notrump else 'suit'}"


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(files(__package__).joinpath("weights.json").read_text("utf-8")))


def weighed(state: PlayState, candidates: Iterable[Candidate]) -> Iterator[Choice]:
    """The candidates, best first. A feature that has no weight is a KeyError."""
    weights = _weights()[situation(state)]
    scored = [
        (candidate, {feature: size * weights[name_of(feature)] for feature, size in candidate.features.items()})
        for candidate in candidates
    ]
    for candidate, scores in sorted(scored, key=lambda pair: -sum(pair[1].values())):
        reasons = [feature for feature, score in scores.items() if isinstance(feature, Maxim) and score > 0]
        reasons = [maxim for maxim in reasons if maxim.is_true(state, candidate.card)]
        choice = max(reasons, key=scores.__getitem__, default=candidate.otherwise).choice(candidate.card)
        yield attrs.evolve(choice, reason=f"{choice.reason} {candidate.how}".strip())
