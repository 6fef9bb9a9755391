"""A call with its reason."""

from __future__ import annotations

from typing import Any

import attrs

from bridge.bidding import wording
from bridge.bidding.knowledge import Knowledge
from bridge.bidding.language import features
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.source import Place
from bridge.bidding.options import Option
from bridge.bidding.turn import Turn
from bridge.model import SUITS_DOWN, Call

LIKELY_SHARE = 0.98

Ranges = dict[str, tuple[int, int]]
_LENGTHS = [(suit.name, features.length(suit)) for suit in SUITS_DOWN]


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
    """No rule makes this call here, or it contradicts the player's earlier calls."""
    shows: Ranges
    """What the table now knows for certain: `points`, `hcp` and the length of each suit."""
    likely: Ranges
    """The central 98% of such hands: `hcp`."""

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
            "off_system": self.off_system,
            "shows": {name: list(ends) for name, ends in self.shows.items()},
            "likely": {name: list(ends) for name, ends in self.likely.items()},
        }

    def __str__(self) -> str:
        return f"{self.call}: {self.reason}"


def summary(known: Knowledge, points: Expr) -> tuple[Ranges, Ranges]:
    """What is certain about a hand, and what is likely."""
    if points not in known.summary:
        measures = [("points", points), ("hcp", features.HCP_FEATURE), *_LENGTHS]
        shows = {name: known.bounds[measure] for name, measure in measures}
        known.summary[points] = shows, {"hcp": known.central(features.HCP_FEATURE, LIKELY_SHARE)}
    shows, likely = known.summary[points]
    return dict(shows), dict(likely)


def explanation(before: Turn, after: Turn, options: list[Option], is_consistent: bool = True) -> Explanation:
    """Explain the call between two turns by these rules. `is_consistent`: the hand fits its earlier calls."""
    caller, known = after.players[3], after.known[3]
    assert caller.call is not None
    sentences = ["Outside the system."] if caller.off_system and is_consistent else []
    for number, option in enumerate(options):
        why = option.instance.why
        sentences.append(f"Or: {why}" if number else why)
        sentences.append(_shows(option, before, known if is_consistent else None, len(options) == 1))
    if caller.forcing:
        sentences.append("Forcing to game." if caller.meaning.forcing == "game" else "Forcing.")
    rule = options[0].instance.rule if options else None
    return Explanation(
        caller.call,
        " ".join(filter(None, sentences)),
        rule.id if rule else None,
        rule.place if rule else None,
        caller.forcing,
        caller.meaning.alert,
        caller.off_system,
        *summary(known, before.system.points),
    )


def _shows(option: Option, before: Turn, known: Knowledge | None, is_alone: bool) -> str:
    """The rule's own terms; and, if they leave strength unsaid, the range that the call has narrowed it to."""
    points = before.system.points
    is_news = known and is_alone and known.bounds[points] != before.known[0].bounds[points]
    said = wording.phrases(option.test, known, points=points if is_news else None)
    return f"Shows {wording.listed(said)}." if said else ""
