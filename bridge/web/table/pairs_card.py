"""The score of a pairs game: each board's traveller, and the player's running figure."""

from __future__ import annotations

from functools import cache
from itertools import zip_longest
from statistics import mean
from typing import Any

from bridge.lab.club.wording import figure
from bridge.model import Scoring
from bridge.model.scoring.matchpoints import cross_imps, percent_against
from bridge.web.storage.records import FieldTable, Match, Outcome
from bridge.web.storage.store import Store
from bridge.web.table.contracts import outcome_json

_YOUR_TABLE = ("You and North", "Robots")


def pairs_card(store: Store, match: Match, scoring: Scoring) -> dict[str, Any]:
    """Nothing of a board's field goes out before the player has finished that board."""
    boards: list[dict[str, Any]] = []
    for number, yours, field in zip_longest(match.numbers, match.yours, match.field):
        outcome = store.outcome(yours) if yours else None
        own = FieldTable(pairs=_YOUR_TABLE, outcome=outcome, deal=yours) if outcome else None
        traveller = _traveller([own, *field], scoring) if own and field else []
        result = outcome and {"id": yours} | outcome_json(outcome)
        boards.append({"number": number, "yours": result} | _standing(traveller, scoring))
    earned = [board["worth"] for board in boards if board["worth"] is not None]
    return {
        **match.model_dump(include={"id", "label", "created", "scoring"}),
        "boards": boards,
        "figure": figure(mean(earned), scoring) if earned else None,
        "played": sum(bool(board["yours"]) for board in boards),
        "over": len(earned) == len(boards),
    }


def _standing(traveller: list[dict[str, Any]], scoring: Scoring) -> dict[str, Any]:
    """`traveller` begins with the player's table. It goes out with the best score first."""
    worth = traveller[0]["worth"] if traveller else None
    rows = sorted(traveller, key=lambda row: -row["score"])
    return {"worth": worth, "figure": None if worth is None else figure(worth, scoring), "traveller": rows}


def _traveller(tables: list[FieldTable], scoring: Scoring) -> list[dict[str, Any]]:
    scores = [_score(each.outcome) for each in tables for _ in range(each.tables)]

    @cache
    def worth(score: int) -> float | None:
        others = scores.copy()
        others.remove(score)
        return cross_imps(score, others) if scoring is Scoring.IMPS else percent_against(score, others)

    rows = []
    for place, each in enumerate(tables):
        earned = worth(_score(each.outcome))
        who = {"id": each.deal, "pairs": each.pairs, "tables": each.tables, "is_yours": place == 0}
        rows.append(who | outcome_json(each.outcome) | {"worth": earned, "figure": figure(earned, scoring)})
    return rows


def _score(outcome: Outcome) -> int:
    return outcome.score or 0
