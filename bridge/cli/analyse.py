"""`bridge analyse`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from bridge.bidding import Bidder
from bridge.cli._given import ScriptOption, SeatOption, WhereOption, said_of_seats
from bridge.cli._options import (
    DealerOption,
    JsonOption,
    OpponentsOption,
    ScoringOption,
    SystemOption,
    VulOption,
    note_dashes,
)
from bridge.cli._output import Target, format_named_by, output
from bridge.cli._progress import progress_bar
from bridge.lab.analysis import Analysis, analyse, report
from bridge.lab.analysis.study import DEALS, MOST_DEALS
from bridge.lab.match.workers import cores
from bridge.model import BridgeError, Scoring

_WRITERS: dict[str, Callable[[Analysis], str]] = {
    "text": report.as_text,
    "json": lambda analysis: json.dumps(analysis.to_json()) + "\n",
    "csv": report.as_csv,
    "html": report.as_page,
}
_WORTH_PROCESSES = 2000
"""Each process has to load the system, which takes as long as bidding some hundreds of deals."""

Several = list[str] | None


def command(
    north: SeatOption = None,
    east: SeatOption = None,
    south: SeatOption = None,
    west: SeatOption = None,
    where: WhereOption = None,
    script: ScriptOption = None,
    auction: Annotated[str, typer.Option(metavar="CALLS", help="The calls made so far, from the dealer (North).")] = "",
    contract: Annotated[
        Several,
        typer.Option("--contract", metavar="CONTRACT", help='Like "3NT by N". Repeat it to compare.'),
    ] = None,
    leads: Annotated[str | None, typer.Option(metavar="CONTRACT", help="Try each opening lead against this.")] = None,
    average: Annotated[Several, typer.Option(metavar="EXPRESSION", help='Like "north.hcp + south.hcp".')] = None,
    frequency: Annotated[Several, typer.Option(metavar="EXPRESSION", help="How often it has each value.")] = None,
    call: Annotated[Several, typer.Option("--call", metavar="CALL", help='How often it is made: "2C by S".')] = None,
    convention: Annotated[Several, typer.Option(metavar="NAME", help="How often it comes up.")] = None,
    by: Annotated[str | None, typer.Option(metavar="EXPRESSION", help="Split every figure by this.")] = None,
    deals: Annotated[int, typer.Option("-n", "--deals", min=1, max=MOST_DEALS, help="How many deals.")] = DEALS,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals.")] = 0,
    system: SystemOption = "standard",
    opponents: OpponentsOption = None,
    dealer: DealerOption = None,
    vul: VulOption = None,
    scoring: ScoringOption = Scoring.IMPS,
    estimate: Annotated[bool, typer.Option("--estimate", help="Estimate the tricks, which is much quicker.")] = False,
    jobs: Annotated[int | None, typer.Option(min=1, max=1024, help="How many cores; all unless given.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    html: Annotated[Path | None, typer.Option(metavar="PAGE", help="Write a page with charts.")] = None,
    target: Target = None,
) -> None:
    """Compare contracts or leads, or count anything, on many deals that fit some cards, conditions or calls."""
    note_dashes(auction)
    format = _format(as_json, as_csv, html, target)
    if jobs and scheduler:
        raise BridgeError("give --jobs or --scheduler, not both")
    if (call or convention) and deals >= _WORTH_PROCESSES and not scheduler:
        jobs = jobs or cores()
    with output(html or target, None if format == "text" else format, inputs=[system, opponents, script]) as stream:
        with progress_bar("Analysing", deals) as on_progress:
            found = analyse(
                said_of_seats(north, east, south, west),
                where=where or (),
                script=script,
                auction=auction,
                contracts=contract or (),
                leads=leads,
                averages=average or (),
                frequencies=frequency or (),
                calls=call or (),
                conventions=convention or (),
                by=by,
                system=Bidder(system, opponents),
                dealer=dealer,
                vul=vul,
                scoring=scoring,
                deals=deals,
                seed=seed,
                estimate=estimate,
                jobs=jobs,
                scheduler=scheduler,
                on_progress=on_progress,
            )
        stream.write(_WRITERS[format](found))


def _format(as_json: bool, as_csv: bool, html: Path | None, target: Path | None) -> str:
    asked = [name for name, is_asked in (("json", as_json), ("csv", as_csv), ("html", html)) if is_asked]
    if asked[1:] or (html and target):
        raise BridgeError("give only one of --json, --csv and --html, and no -o with --html")
    named = "csv" if target and target.suffix.lower() == ".csv" else format_named_by(target)
    if named not in (None, *_WRITERS):
        raise BridgeError(f"{target}: an analysis is written as text, .csv, .json or .html")
    return asked[0] if asked else named or "text"
