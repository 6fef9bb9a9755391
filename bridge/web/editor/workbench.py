"""The editor's long tasks: the checker and a match."""

from collections.abc import Callable
from typing import Any

from bridge.lab.check import check_system
from bridge.lab.match import Entrant, entrant, play_match, report
from bridge.lab.match.running import Progress
from bridge.model import Game
from bridge.web.ask import Position
from bridge.web.jobs import Report
from bridge.web.storage.drafts import Draft

_SWINGS = 5
_RULES = 3


def check(draft: Draft, tell: Report) -> None:
    found = check_system(draft.load())
    findings = [
        draft.remark(finding.place, finding.message)
        | {
            "kind": str(finding.kind),
            "fault": finding.is_fault,
            "example": (example := finding.example) and Position.of(example.auction, example.hand).model_dump(),
        }
        for finding in found.findings
    ]
    tell({"result": {"findings": findings, "positions": found.positions}})


def match(draft: Draft, rival: Draft, name: str, boards: int, tell: Report) -> None:
    """The draft against another system, on the same boards as `bridge match`."""
    sides = Entrant("Draft", entrant(draft.load()).system), Entrant(name, entrant(rival.load()).system)
    games = ((number, Game.dealt(number, 1)) for number in range(1, boards + 1))
    result = play_match(*sides, games, jobs=1, swings=_SWINGS, on_progress=_telling(tell, name, boards))
    swings = [
        {
            "gain": report.gain(result, swing),
            "position": Position.of(
                before := swing.tables[0].auction.upto(swing.parting or 0), swing.game.deal[before.turn]
            ).model_dump(),
            "calls": [
                {"call": str(table.calls[swing.parting or 0].call), "reason": table.calls[swing.parting or 0].reason}
                for table in swing.tables[:: -1 if before.turn.side else 1]
            ],
        }
        for swing in result.swings
    ]
    rules = [{"rule": each.rule, "imps": each.imps} for each in report.extremes(result.rules[0], _RULES)]
    words = {"verdict": report.verdict(result), "counts": report.counts(result), "against": name, "boards": boards}
    tell({"result": _score(result.total.mean, result.total.margin) | words | {"rules": rules, "swings": swings}})


def _score(mean: float, margin: float | None) -> dict[str, Any]:
    return {"mean": mean, "margin": margin or 0}


def _telling(tell: Report, name: str, boards: int) -> Callable[[Progress], None]:
    def on_progress(progress: Progress) -> None:
        sums = progress.total
        so_far = _score(sums.mean, sums.margin) | {"against": name, "boards": sums.boards}
        tell({"done": sums.boards, "total": boards, "result": so_far})

    return on_progress
