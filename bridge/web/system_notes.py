"""A system's notes, for the page on how the computer bids."""

from functools import lru_cache
from typing import Any

import attrs

from bridge.bidding import System
from bridge.lab.notes import system_notes
from bridge.lab.notes.book import Entry
from bridge.lab.notes.examples import hand_text


@lru_cache(4)
def notes_json(system: System, examples: bool) -> dict[str, Any]:
    """With examples it takes seconds, so the page asks first without them."""
    notes, choosing = system_notes(system, examples), {rule.id for rule in system.rules}
    return {
        "name": notes.name,
        "description": notes.description,
        "card": [attrs.asdict(panel) for panel in notes.card],
        "sections": [
            {"title": section.title, "rules": [_rule(entry, entry.id in choosing) for entry in section.rules]}
            for section in notes.sections
            if section.rules
        ],
    }


def _rule(entry: Entry, may_practise: bool) -> dict[str, Any]:
    example = entry.example and {
        "hand": hand_text(entry.example.hand),
        "auction": " – ".join(call.pretty for call in entry.example.auction.calls),
    }
    words = {name: getattr(entry, name) for name in ("id", "call", "why", "shows")}
    return words | {"example": example, "may_practise": may_practise}
