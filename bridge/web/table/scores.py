"""The running score of a session or a match, and the arithmetic of one deal."""

from __future__ import annotations

from itertools import zip_longest
from typing import Any

import attrs

from bridge.lab.review.wording import outcome as outcome_words
from bridge.model import Auction, Rubber, Side, imps
from bridge.model.scoring import duplicate_items
from bridge.model.scoring.rubber import Entry
from bridge.web.storage.records import Match, Record
from bridge.web.storage.settings import Standing
from bridge.web.storage.store import Store
from bridge.web.table.contracts import outcome_json
from bridge.web.table.pairs_card import pairs_card


def rubber_of(store: Store, session: int, before: int | None = None) -> Rubber:
    """The score sheet; or as it stood before the deal with this id."""
    rubber = Rubber()
    for deal, outcome in store.outcomes(session).items():
        if (before is None or deal < before) and outcome.played and outcome.tricks is not None:
            rubber = rubber.record(outcome.played, outcome.tricks)
    return rubber


def _rubber_at(start: Auction) -> Rubber:
    """As much of a sheet as one deal needs: a vulnerable side has a game, and the part-scores are below the line."""
    games = tuple(side for side in Side if start.vul.includes(side))
    entries = (Entry(side, start.partscore[side], "part-score", True, len(games)) for side in Side)
    return Rubber(tuple(entries), games)


def session_json(store: Store, standing: Standing) -> dict[str, Any]:
    boards, *totals = store.totals(standing.session)
    is_under_way = boards > 0 or not all(record.is_untouched for record in store.unfinished(standing.session))
    if standing.scoring != "rubber":
        return {"scoring": "duplicate", "totals": totals, "boards": boards, "under_way": is_under_way}
    rubber = rubber_of(store, standing.session)
    return {
        "scoring": "rubber",
        "totals": [rubber.total(side) for side in Side],
        "boards": boards,
        "under_way": is_under_way and not rubber.is_over,
        "entries": [attrs.asdict(entry) for entry in rubber.entries],
        "games": list(rubber.games),
        "partscore": rubber.partscore,
        "over": rubber.is_over,
    }


def score_card(store: Store, match: Match) -> dict[str, Any]:
    """Nothing of a board's other table goes out before the player has finished that board."""
    if match.scoring:
        return pairs_card(store, match, match.scoring)
    boards: list[dict[str, Any]] = []
    for number, other, yours in zip_longest(match.numbers, match.others, match.yours):
        here = _table_json(store, yours) if yours else None
        there = _table_json(store, other) if here else None
        swing = imps(here["score"] - there["score"]) if here and there else None
        boards.append({"number": number, "yours": here, "other": there, "imps": swing})
    swings = [board["imps"] for board in boards if board["imps"] is not None]
    return {
        **match.model_dump(include={"id", "label", "created"}),
        "boards": boards,
        "totals": [sum(max(0, sign * swing) for swing in swings) for sign in (1, -1)],
        "played": sum(bool(board["yours"]) for board in boards),
        "over": len(swings) == len(boards),
    }


def _table_json(store: Store, deal: int) -> dict[str, Any] | None:
    if (outcome := store.outcome(deal)) is None:
        return None
    return {"id": deal} | outcome_json(outcome)


def result(record: Record, store: Store) -> dict[str, Any]:
    """A finished deal's result. `side` is who scores, 0 for North-South, and `items` is how."""
    outcome = record.outcome
    assert outcome is not None
    contract, tricks = outcome.played, outcome.tricks
    if contract is None or tricks is None:
        return {"text": "Passed out", "side": None, "points": 0, "items": []}
    side = contract.declarer.side
    if record.is_rubber:
        before = rubber_of(store, record.session, before=record.id) if record.session else _rubber_at(record.start)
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
