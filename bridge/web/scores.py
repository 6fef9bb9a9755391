"""The running score of a session, and the arithmetic of one deal."""

from __future__ import annotations

from typing import Any

import attrs

from bridge.lab.review.wording import outcome as outcome_words
from bridge.model import Rubber, Side
from bridge.model.scoring import duplicate_items
from bridge.web.records import Outcome, Record
from bridge.web.store import Store


@attrs.frozen
class Session:
    """The finished deals of a run of boards or a rubber, without those thrown in."""

    outcomes: dict[int, Outcome]
    unfinished: list[int]

    @classmethod
    def read(cls, store: Store, number: int) -> Session:
        rows = store.outcomes(number)
        finished = {deal: Outcome.model_validate_json(text) for deal, text in rows if text}
        return cls(
            {deal: each for deal, each in finished.items() if each.contract}, [d for d, text in rows if not text]
        )

    def rubber(self, before: int | None = None) -> Rubber:
        """The score sheet; or as it stood before the deal with this id."""
        rubber = Rubber()
        for deal, outcome in self.outcomes.items():
            if (before is None or deal < before) and outcome.played and outcome.tricks is not None:
                rubber = rubber.record(outcome.played, outcome.tricks)
        return rubber

    def to_json(self, is_rubber: bool) -> dict[str, Any]:
        if not is_rubber:
            scores = [outcome.score or 0 for outcome in self.outcomes.values()]
            totals = [sum(max(0, sign * score) for score in scores) for sign in (1, -1)]
            return {"scoring": "duplicate", "totals": totals, "boards": len(scores)}
        rubber = self.rubber()
        return {
            "scoring": "rubber",
            "totals": [rubber.total(side) for side in Side],
            "boards": len(self.outcomes),
            "entries": [attrs.asdict(entry) for entry in rubber.entries],
            "games": list(rubber.games),
            "partscore": rubber.partscore,
            "over": rubber.is_over,
        }


def result(record: Record, store: Store) -> dict[str, Any]:
    """A finished deal's result. `side` is who scores, 0 for North-South, and `items` is how."""
    outcome = record.outcome
    assert outcome is not None
    contract, tricks = outcome.played, outcome.tricks
    if contract is None or tricks is None:
        return {"text": "Passed out", "side": None, "points": 0, "items": []}
    side = contract.declarer.side
    if record.is_rubber:
        before = Session.read(store, record.session or 0).rubber(before=record.id)
        entries = before.record(contract, tricks).entries[len(before.entries) :]
        items = [(f"{entry.label}, below the line" if entry.below else entry.label, entry.points) for entry in entries]
    else:
        vulnerable = record.start.vul.includes(side)
        items = [(item.label, abs(item.points)) for item in duplicate_items(contract, tricks, vulnerable)]
    return {
        "text": outcome_words(contract, tricks),
        "over": tricks - contract.target,
        "tricks": tricks,
        "claimed": record.claimed is not None,
        "side": side if tricks >= contract.target else side.other,
        "points": sum(points for _, points in items),
        "items": items,
    }
