"""Expected auctions as part of a check."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import attrs

from bridge.bidding import Bidder, Files, Rule, System
from bridge.lab.check.findings import Example, Finding, Kind
from bridge.lab.expected import ExpectedFile, read_expected
from bridge.model import BridgeError


@attrs.frozen
class Coverage:
    findings: tuple[Finding, ...]
    unused: tuple[Rule, ...]
    passed: int
    total: int


def read_auctions(path: Path, system: System) -> list[ExpectedFile]:
    """A file, whatever system it names; or a folder's files for this system, else for its nearest ancestor."""
    if not path.is_dir():
        return [read_expected(path)]
    ancestry = [Path(file).resolve() for file in system.sources]
    paths = [each for each in sorted(path.glob("*.y*ml")) if each.resolve() not in ancestry]
    files = [(Files().top(file.system).resolve(), file) for file in map(read_expected, paths)]
    for ancestor in ancestry:
        if found := [file for named, file in files if named == ancestor]:
            return found
    raise BridgeError(f"{path} holds no file of expected auctions for {system.name}, or for a system that it extends")


def run_auctions(bidder: Bidder, files: Sequence[ExpectedFile]) -> Coverage:
    rules = {rule.id: rule for rule in bidder.systems[0].rules}
    outcomes = [auction.run(bidder) for file in files for auction in file.auctions]
    used = {name for outcome in outcomes for name in outcome.rules}
    findings = [
        Finding(
            Kind.UNEXPECTED_CALL,
            wrong.place,
            wrong.title,
            "\n".join(filter(None, [wrong.headline, wrong.reason, wrong.why_not])),
            example=Example(wrong.before, wrong.hand, wrong.made, rules.get(wrong.rule or "")),
        )
        for outcome in outcomes
        for wrong in outcome.mismatches
    ]
    unused = tuple(rule for name, rule in rules.items() if name not in used)
    return Coverage(tuple(findings), unused, sum(not outcome.mismatches for outcome in outcomes), len(outcomes))
