"""`bridge match`."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import Annotated

import attrs
import typer
from rich import progress as bars
from rich.console import Console

from bridge.cli._calls import show_note
from bridge.cli._display import auction_table, board_heading, deal_diagram, show, warn
from bridge.cli._given import ScriptOption
from bridge.cli._input import Boards
from bridge.cli._options import JsonOption, random_games
from bridge.cli._output import File, output
from bridge.formats import write_boards
from bridge.lab.match import MatchResult, entrant, match_page, play_match, report, swing_boards
from bridge.lab.match.cache import default_folder
from bridge.lab.match.entrants import TIMEOUT, Entrant
from bridge.lab.match.running import Progress
from bridge.lab.match.scoring import BoardNumber, Swing
from bridge.model import PASS, Auction, BridgeError, Game, Scoring
from bridge.play import Level
from bridge.sampling.scripts import Run, load_script

BOARDS = 1000
_SIDE = "A built-in name, a YAML file, or in quotes the command of a program that speaks the robot protocol."
_AIM = "form of scoring, if it is to bid for another than the match's."
_SWINGS_SHOWN, _SWINGS_WRITTEN = 3, 20
_RULES_SHOWN = 5
_STANDARD_OUTPUT = Path("-")


class Judging(StrEnum):
    A = "a"
    B = "b"
    BOTH = "both"


def command(
    a: Annotated[str, typer.Argument(metavar="A", help=_SIDE)],
    b: Annotated[str, typer.Argument(metavar="B", help="The other side.")],
    count: Annotated[
        int | None, typer.Option("-n", "--boards", min=1, max=10**9, help=f"How many boards; {BOARDS:,} unless given.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same boards; 1 unless given.")] = None,
    deals: Annotated[str | None, typer.Option(metavar="FILE", help="Play this file's boards, not random ones.")] = None,
    script: ScriptOption = None,
    play: Annotated[
        Level | None, typer.Option(case_sensitive=False, help="Play each contract out, with robots of this level.")
    ] = None,
    own_cards: Annotated[bool, typer.Option("--own-cards", help="With --play, a program plays its own cards.")] = False,
    swings: Annotated[
        int | None, typer.Option(min=0, max=10_000, help="How many swings to report: 3 in the terminal, else 20.")
    ] = None,
    rule: Annotated[str | None, typer.Option(metavar="ID", help="Report only swings that began at this rule.")] = None,
    judgement: Annotated[
        Judging | None, typer.Option(case_sensitive=False, help="Which side may depart from its rules by simulation.")
    ] = None,
    scoring: Annotated[
        Scoring, typer.Option(case_sensitive=False, help="With matchpoints, it is scored board-a-match.")
    ] = Scoring.IMPS,
    a_aims: Annotated[Scoring | None, typer.Option(case_sensitive=False, help=f"A's {_AIM}")] = None,
    b_aims: Annotated[Scoring | None, typer.Option(case_sensitive=False, help=f"B's {_AIM}")] = None,
    as_json: JsonOption = False,
    html: Annotated[Path | None, typer.Option(metavar="PAGE", help="Write a report with a chart.")] = None,
    pbn: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the swings as PBN.")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=1024, help="How many processes; one a core unless given.")
    ] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    read_as: Annotated[
        str | None,
        typer.Option(metavar="SYSTEM", help="How to read a program's calls; by our own system unless given."),
    ] = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="A program's time for each call.")] = TIMEOUT,
    cache: Annotated[Path | None, typer.Option(metavar="DIR", help="Where to keep solved deals and progress.")] = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Keep nothing, and start afresh.")] = False,
) -> None:
    """Play a duplicate match between two bidding systems, scored double dummy or played out."""
    one, other = _entrants(a, b, read_as, timeout, judgement)
    sides = _aiming(one, a_aims), _aiming(other, b_aims)
    sides = _playing_own_cards(sides, play) if own_cards else sides
    _refuse_both("--deals or --script", bool(deals), bool(script))
    _refuse_both("--deals or --seed", bool(deals), seed is not None)
    _refuse_both("--jobs or --scheduler", bool(jobs), bool(scheduler))
    _refuse_both("--cache or --no-cache", bool(cache), no_cache)
    _refuse_shared_output(as_json, html, pbn)
    total = count or (None if deals else BOARDS)
    with _boards(deals, script, total, seed) as (boards, file):
        inputs = [file, a, b, read_as, *sides[0].command, *sides[1].command]
        with _reports(html, pbn, inputs) as write_reports:
            with _progress_bar(total, can_resume=not no_cache) as on_progress:
                result = play_match(
                    *sides,
                    ((number, Game(game.deal, game.auction.scored_by(scoring))) for number, game in boards),
                    jobs=jobs,
                    scheduler=scheduler,
                    cache=None if no_cache else cache or default_folder(),
                    swings=_SWINGS_WRITTEN if swings is None else swings,
                    rule=rule,
                    play=play,
                    on_progress=on_progress,
                    warn=warn,
                )
            write_reports(result)
        if as_json:
            print(json.dumps(result.to_json()))
        elif _STANDARD_OUTPUT not in (html, pbn):
            _show(result, _SWINGS_SHOWN if swings is None else swings)


def _entrants(
    a: str, b: str, read_as: str | None, timeout: float, judgement: Judging | None
) -> tuple[Entrant, Entrant]:
    sides = (
        entrant(a, read_as, timeout, judgement in (Judging.A, Judging.BOTH)),
        entrant(b, read_as, timeout, judgement in (Judging.B, Judging.BOTH)),
    )
    if read_as and not any(side.command for side in sides):
        raise BridgeError("--read-as is for an outside program: a system's calls are read by that system")
    return sides


def _aiming(side: Entrant, aim: Scoring | None) -> Entrant:
    return attrs.evolve(side, name=f"{side.name} at {aim}", aim=aim) if aim else side


def _playing_own_cards(sides: tuple[Entrant, Entrant], play: Level | None) -> tuple[Entrant, Entrant]:
    if play is None or not any(side.command for side in sides):
        raise BridgeError("--own-cards is for an outside program, in a match with --play")
    one, other = (attrs.evolve(side, plays=bool(side.command)) for side in sides)
    return one, other


def _refuse_both(names: str, has_one: bool, has_other: bool) -> None:
    if has_one and has_other:
        raise BridgeError(f"give {names}, not both")


def _refuse_shared_output(as_json: bool, html: Path | None, pbn: Path | None) -> None:
    printed = [as_json, html == _STANDARD_OUTPUT, pbn == _STANDARD_OUTPUT]
    is_one_file = html and pbn and html.resolve() == pbn.resolve()
    if sum(printed) > 1 or is_one_file:
        raise BridgeError("--json, --html and --pbn each need a place of their own to write to")


@contextmanager
def _boards(
    deals: str | None, script: Path | None, total: int | None, seed: int | None
) -> Iterator[tuple[Iterable[tuple[BoardNumber, Game]], File | None]]:
    """The boards to play, and the file that they come from, unless they are random."""
    if deals:
        with Boards(deals) as source:
            yield islice(_games_in(source), total), source.file
    elif script:
        run = Run(load_script(script), total, 1 if seed is None else seed)
        yield enumerate(run.games(), 1), script
        if run.shortfall:
            warn(run.shortfall)
    else:
        yield random_games(total, 1 if seed is None else seed), None


@contextmanager
def _reports(
    html: Path | None, pbn: Path | None, inputs: Sequence[File | None]
) -> Iterator[Callable[[MatchResult], None]]:
    """A function that writes the reports. Their files are opened first, so that a bad name costs no match."""
    with ExitStack() as files:
        page = files.enter_context(output(html, "html", inputs=inputs)) if html else None
        record = files.enter_context(output(pbn, "pbn", inputs=inputs)) if pbn else None

        def write(result: MatchResult) -> None:
            if page:
                page.write(match_page(result))
            if record:
                write_boards(swing_boards(result), record)

        yield write


def _games_in(file: Boards) -> Iterator[tuple[BoardNumber, Game]]:
    """A match is duplicate, so a rubber's part-score is left behind."""
    for place, (board, deal) in enumerate(file.deals(), 1):
        yield board.number or place, Game(deal, Auction(board.start.dealer, board.start.vul))


@contextmanager
def _progress_bar(total: int | None, can_resume: bool) -> Iterator[Callable[[Progress], None]]:
    console = Console(stderr=True)
    columns = bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn(), "{task.description}"
    last: Progress | None = None
    try:
        with bars.Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("", total=total)

            def update(progress: Progress) -> None:
                nonlocal last
                last, totals = progress, progress.total
                bar.update(
                    task, completed=totals.boards, description=f"{totals.mean:+.2f} ± {totals.margin or 0:.2f} a board"
                )

            yield update
    except KeyboardInterrupt:
        if last and can_resume:
            warn(f"stopped after {last.total.boards:,} boards. The same command carries on from there")
        raise
    if last and last.resumed:
        warn(f"resumed: {last.resumed:,} boards were played by an earlier run")


def _show(result: MatchResult, swings: int) -> None:
    """The verdict comes last, where it is seen without scrolling."""
    for swing in result.swings[:swings]:
        _show_swing(result, swing)
    for name, rules in zip(result.names, result.rules, strict=True):
        if scores := report.extremes(rules, _RULES_SHOWN):
            width = max(len(score.rule) for score in scores)
            show(f"What won and lost the most for {name}, by the first call that differed", "bold")
            show(f"{'IMPs' if result.scoring is Scoring.IMPS else 'Net':>8} {'Boards':>7}  Rule", "dim")
            for score in scores:
                show(f"{score.imps:+8,} {score.boards:7,}  {score.rule:{width}}  {score.place}".rstrip())
            show()
    show(report.counts(result))
    show(f"{report.headline(result)}\n{report.verdict(result)}", "bold")


def _show_swing(result: MatchResult, swing: Swing) -> None:
    start = swing.game.auction
    show(f"{board_heading(swing.number, start.dealer, start.vul)} {report.gain(result, swing)}.", "bold")
    show(f"\n{deal_diagram(swing.game.deal)}\n")
    for name, table in zip(result.names, swing.tables, strict=True):
        show(f"With {name} North-South: {table.outcome}", "bold")
        show(f"{auction_table(table.auction)}\n")
        for place, made in enumerate(table.calls):
            is_parting = place == swing.parting
            if is_parting or (made.call != PASS and made.reason):
                words = [*["The tables part here."] * is_parting, made.reason, made.rule and f"[{made.rule}]"]
                show_note(" ".join(filter(None, words)), f"{made.seat.word:6} {made.call.pretty}", "bold" * is_parting)
        show()
