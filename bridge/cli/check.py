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
from bridge.lab.check import DEALS, Finding, Report, check_system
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
    report, coverage = _check(loaded, deals, auctions or [])
    faults = [*report.faults, *(coverage.findings if coverage else ())]
    remarks = [finding for finding in report.findings if not finding.is_fault]
    if as_json:
        print(json.dumps(_record(loaded, [*faults, *remarks], report, coverage)))
        raise typer.Exit(bool(faults))
    shown = remarks if everything else remarks[:_REMARKS_SHOWN]
    _show_idle_rules(loaded, report.unreached, coverage, everything)
    for finding in (*faults, *shown):
        _show_finding(finding)
    if coverage:
        _show_coverage(loaded, coverage)
    _show_verdict(loaded, len(faults), len(remarks), hidden=len(remarks) - len(shown))
    show(f"Looked at {_counted(len(loaded.rules), 'rule')} in {report.positions:,} auctions.", "dim")
    raise typer.Exit(bool(faults))


def _check(system: System, deals: int, auctions: list[Path]) -> tuple[Report, Coverage | None]:
    """The expected auctions are read first, so that a slip in one is told before the long wait."""
    expected = [file for path in auctions for file in read_auctions(path, system)]
    with Console(stderr=True).status("Checking"):
        report = check_system(system, deals)
    return report, run_auctions(Bidder(system), expected) if expected else None


def _record(system: System, findings: list[Finding], report: Report, coverage: Coverage | None) -> dict[str, object]:
    return {
        "system": system.name,
        "findings": [finding.to_json() for finding in findings],
        "unreached": [rule.id for rule in report.unreached],
        "unused_by_auctions": coverage and [rule.id for rule in coverage.unused],
    }


def _show_idle_rules(system: System, unreached: Sequence[Rule], coverage: Coverage | None, everything: bool) -> None:
    """Unless `everything` is wanted, only the author's own. These lists come first, to leave the faults in sight."""
    if unreached and everything:
        _show_rules("Not reached, which is no proof that they are dead:", unreached)
    top = next(iter(system.sources))
    unused = coverage.unused if coverage else ()
    if own := [rule for rule in unused if everything or rule.place.file == top or not rule.place.is_built_in]:
        _show_rules("The expected auctions never use these rules (with their lines):", own)


def _show_verdict(system: System, faults: int, remarks: int, hidden: int) -> None:
    more = f" (--all shows the other {hidden})" if hidden else ""
    verdict = f"{_counted(faults, 'fault')}, {_counted(remarks, 'remark')}{more}"
    show(f"{system.name}: {verdict}.", "bold red" if faults else "bold green")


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
