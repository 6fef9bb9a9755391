"""Contracts and their results, as the pages take them."""

from typing import Any

from bridge.model import Contract
from bridge.web.storage.records import Outcome


def contract_json(contract: Contract | None) -> dict[str, Any] | None:
    if contract is None:
        return None
    return {
        "level": contract.level,
        "strain": contract.strain.name,
        "doubled": contract.doubled,
        "declarer": contract.declarer.name,
        "dummy": contract.dummy.name,
    }


def outcome_json(outcome: Outcome) -> dict[str, Any]:
    return {"contract": contract_json(outcome.played), "tricks": outcome.tricks, "score": outcome.score}
