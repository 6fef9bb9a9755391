"""`bridge check`."""

import json
import shutil
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from bridge.bidding import Bidder, Rule, System, load_system
from bridge.cli._display import show
from bridge.cli._options import JsonOption
from bridge.lab.check import DEALS, Finding, check_system
from bridge.lab.check.auctions import Coverage, read_auctions, run_auctions

_REMARKS_SHOWN = 8


def command(
    system: Annotated[str, typer.Argument(metavar="SYSTEM", help="A built-in name or a YAML file.")] = "standard",
    auctions: Annotated[
        list[Path] | None,
        typer.Option("--auctions", metavar="FILE", help="Also run these expected auctions: a file, or a folder."),
    ] = None,
    deals: Annotated[int, typer.Option(min=0, max=100_000, help="How many deals to simulate.")] = DEALS,
    everything: Annotated[
        bool, typer.Option("--all", help="Show every remark, and the rules that the check did not reach.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Find the faults in a bidding system. The exit status is 0 only if there are none."""
    loaded = load_system(system)
    expected = [file for path in auctions or () for file in read_auctions(path, loaded)]
    with Console(stderr=True).status("Checking"):
        report = check_system(loaded, deals)
    coverage = run_auctions(Bidder(loaded), expected) if expected else None
    faults = [*report.faults, *(coverage.findings if coverage else ())]
    remarks = [finding for finding in report.findings if not finding.is_fault]
    if as_json:
        record = {
            "system": loaded.name,
            "findings": [finding.to_json() for finding in (*faults, *remarks)],
            "unreached": [rule.id for rule in report.unreached],
            "unused_by_auctions": coverage and [rule.id for rule in coverage.unused],
        }
        print(json.dumps(record))
        raise typer.Exit(bool(faults))
    shown = remarks if everything else remarks[:_REMARKS_SHOWN]
    if everything and report.unreached:  # the long lists come first, so that they do not push the faults out of sight
        _show_rules("Not reached, which is no proof that they are dead:", report.unreached)
    if coverage and coverage.unused:
        _show_rules("The expected auctions never use these rules (with their lines):", coverage.unused)
    for finding in (*faults, *shown):
        _show_finding(finding)
    if coverage:
        _show_coverage(loaded, coverage)
    more = f" (--all shows the other {len(remarks) - len(shown)})" if len(shown) < len(remarks) else ""
    verdict = f"{_counted(len(faults), 'fault')}, {_counted(len(remarks), 'remark')}{more}"
    show(f"{loaded.name}: {verdict}.", "bold red" if faults else "bold green")
    show(f"Looked at {_counted(len(loaded.rules), 'rule')} in {report.positions:,} auctions.", "dim")
    raise typer.Exit(bool(faults))


def _counted(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'' if count == 1 else 's'}"


def _indented(text: str) -> None:
    width = min(max(shutil.get_terminal_size((120, 24)).columns, 50), 120)
    for line in text.split("\n"):
        show(
            textwrap.fill(
                line, width, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False, break_long_words=False
            )
        )


def _show_finding(finding: Finding) -> None:
    basis = "proved" if finding.is_proved else "from simulation"
    heading = f"{finding.place}: {'fault' if finding.is_fault else 'remark'}: {finding.kind} ({basis})"
    show(heading, "bold red" if finding.is_fault else "bold")
    _indented(finding.message)
    if finding.example:
        _indented(f"Example: {finding.example}")
    show()


def _show_rules(heading: str, rules: Sequence[Rule]) -> None:
    show(heading, "bold")
    by_file: dict[str, list[str]] = {}
    for rule in sorted(rules, key=lambda rule: (rule.place.short_file, rule.place.line)):
        by_file.setdefault(rule.place.short_file, []).append(f"{rule.id} ({rule.place.line})")
    _indented("\n".join(f"{file}: {', '.join(names)}" for file, names in by_file.items()))
    show()


def _show_coverage(system: System, coverage: Coverage) -> None:
    used = len(system.rules) - len(coverage.unused)
    show(f"{coverage.passed} of {coverage.total} expected auctions pass. They use {used} of {len(system.rules)} rules.")
