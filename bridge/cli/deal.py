"""`bridge deal`."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import islice
from pathlib import Path
from typing import Annotated

import attrs
import typer

from bridge.bidding import Bidder
from bridge.cli._calls import PassesOption
from bridge.cli._display import warn
from bridge.cli._given import ScriptOption, SeatOption, WhereOption, said_of_seats
from bridge.cli._input import Boards
from bridge.cli._options import DealerOption, OpponentsOption, SeedOption, SystemOption, VulOption, note_dashes
from bridge.cli._output import File, Target, format_named_by, output
from bridge.cli._progress import progress
from bridge.cli._script_output import carry_out, write_statistics
from bridge.cli.convert import Format, board_format_named_by
from bridge.lab.lessons import THEMES, Exercise, Handout, Wanted, exercises, from_board
from bridge.lab.practice import Practice
from bridge.model import BridgeError, Seat, Vul
from bridge.sampling.scripts import Run, Script, load_script

MOST_BOARDS = 1_000_000
MOST_ON_A_PAGE = 1000
BOARDS = 8
_OFF_SYSTEM = "this comes up only after a call that the system never makes, so each board has the calls that lead to it"
_PAGES = ("interactive", "quiz", "html")

_Source = tuple[Iterator[Exercise], int | None, File | None]
"""The exercises, how many there will be, and the file that they are read from."""


def command(
    north: SeatOption = None,
    east: SeatOption = None,
    south: SeatOption = None,
    west: SeatOption = None,
    where: WhereOption = None,
    script: ScriptOption = None,
    auction: Annotated[
        str, typer.Option(metavar="CALLS", help="The system's auction must start like this, from the dealer (North).")
    ] = "",
    rule: Annotated[str | None, typer.Option(metavar="ID", help="One player must get to use this rule.")] = None,
    convention: Annotated[
        str | None, typer.Option(metavar="NAME", help="A convention or a situation, with its main lines first.")
    ] = None,
    theme: Annotated[str | None, typer.Option(metavar="NAME", help=f"One of: {', '.join(THEMES)}.")] = None,
    deals: Annotated[str | None, typer.Option(metavar="FILE", help="Use your own boards and their commentary.")] = None,
    seat: Annotated[
        str | None,
        typer.Option("--seat", metavar="SEAT", help="Who is asked in a quiz, or uses the rule (South, unless given)."),
    ] = None,
    silent: Annotated[bool, typer.Option("--silent", help="Only deals on which the opponents pass.")] = False,
    makes: Annotated[bool, typer.Option("--makes", help="Only deals on which the contract can be made.")] = False,
    count: Annotated[
        int | None,
        typer.Option("-n", "--boards", min=1, max=MOST_BOARDS, help=f"How many boards; {BOARDS} unless given."),
    ] = None,
    bid: Annotated[bool, typer.Option("--bid", help="Add the system's auction, with its reasons.")] = False,
    quiz: Annotated[
        bool, typer.Option("--quiz", help="With -o NAME.html: a sheet of problems, and a sheet of answers.")
    ] = False,
    interactive: Annotated[
        bool, typer.Option("--interactive", help="With -o NAME.html: a lesson that marks the student's answers.")
    ] = False,
    title: Annotated[str, typer.Option(metavar="TEXT", help="A page's title.")] = "",
    system: SystemOption = "standard",
    opponents: OpponentsOption = None,
    dealer: DealerOption = None,
    vul: VulOption = None,
    seed: SeedOption = None,
    target: Target = None,
    passes: PassesOption = False,
) -> None:
    """Make deals or a lesson: by the hands, a dealer script or an auction, or for a rule, a convention or a theme."""
    note_dashes(auction)
    form = _form(target, quiz, interactive)
    wanted = Wanted(
        hands=said_of_seats(north, east, south, west),
        where=where or (),
        auction=auction,
        rule=rule,
        convention=convention,
        theme=theme,
        silent=silent,
        makes=makes,
    )
    is_described = wanted != Wanted()
    read = load_script(script) if script else None
    if deals and (is_described or read or dealer or vul):
        raise BridgeError("--deals takes the boards as they are: leave out what describes other deals")
    wanted = attrs.evolve(_seated(wanted, seat, dealer, vul), seed=seed)
    source: AbstractContextManager[_Source] | None
    if read and not is_described:
        run = _run(read, wanted, count, is_for_deals=bool(target or bid))
        if read.actions and not (target or bid):
            carry_out(run, sys.stdout)
            _warn_of_shortfall(run)
            return
        source = _by_script(run, target)
    else:
        wanted = attrs.evolve(wanted, script=read, count=count or (read and read.produce) or BOARDS)
        source = _from_file(deals, count) if deals else None
    _check_seat(wanted, form)
    bidder = Bidder(system, opponents)
    handout = Handout(bidder=bidder, form=form, title=title, seat=_seat_asked(wanted), bid=bid, passes=passes)
    with source or _as_wanted(bidder, wanted) as (found, total, file):
        _write(handout, found, total, target, [system, opponents, script, file])


def _write(
    handout: Handout, found: Iterator[Exercise], total: int | None, target: Path | None, inputs: list[File | None]
) -> None:
    is_page = handout.form in _PAGES
    found = _within_a_page(found, total) if is_page else found
    is_watched = target or not sys.stdout.isatty()
    with output(target, "html" if is_page else handout.form, inputs=inputs) as stream:
        handout.write(progress(found, "Dealing", total) if is_watched else found, stream)


def _form(target: Path | None, quiz: bool, interactive: bool) -> str:
    if quiz and interactive:
        raise BridgeError("give --quiz or --interactive, not both")
    if quiz and target is None:
        raise BridgeError("--quiz makes a page to print: add -o quiz.html")
    if interactive and target is None:
        raise BridgeError("--interactive makes a page: add -o lesson.html")
    if quiz or interactive:
        return "quiz" if quiz else "interactive"
    return "html" if format_named_by(target) == "html" else board_format_named_by(target) or Format.PBN


def _seated(wanted: Wanted, seat: str | None, dealer: str | None, vul: str | None) -> Wanted:
    student, first = (None if text is None else Seat.parse(text) for text in (seat, dealer))
    return attrs.evolve(wanted, seat=student, dealer=first, vul=None if vul is None else Vul.parse(vul))


def _run(script: Script, wanted: Wanted, count: int | None, is_for_deals: bool) -> Run:
    dealer = script.dealer if wanted.dealer is None else wanted.dealer
    return Run(attrs.evolve(script, dealer=dealer, vul=wanted.vul or script.vul), count, wanted.seed, is_for_deals)


def _warn_of_shortfall(run: Run) -> None:
    if run.shortfall:
        warn(run.shortfall)


@contextmanager
def _by_script(run: Run, target: Path | None) -> Iterator[_Source]:
    """The deals take the place of what the script would print of them. Its figures go where the deals do not."""
    yield (Exercise(Practice(game, game.auction)) for game in run.games()), run.limit, None
    write_statistics(run, sys.stdout if target and str(target) != "-" else sys.stderr)
    _warn_of_shortfall(run)


@contextmanager
def _from_file(name: str, count: int | None) -> Iterator[_Source]:
    with Boards(name) as boards:
        yield (from_board(*each) for each in islice(boards.deals(), count)), None, boards.file


@contextmanager
def _as_wanted(bidder: Bidder, wanted: Wanted) -> Iterator[_Source]:
    yield _warning_of_lead_in(exercises(bidder, wanted)), wanted.count, None


def _warning_of_lead_in(found: Iterator[Exercise]) -> Iterator[Exercise]:
    for place, exercise in enumerate(found):
        if not place and exercise.practice.is_off_system:
            warn(_OFF_SYSTEM)
        yield exercise


def _within_a_page(found: Iterator[Exercise], total: int | None) -> Iterator[Exercise]:
    too_many = BridgeError(f"a page holds at most {MOST_ON_A_PAGE:,} boards")
    if total and total > MOST_ON_A_PAGE:
        raise too_many
    yield from islice(found, MOST_ON_A_PAGE)
    if next(found, None):
        raise too_many


def _check_seat(wanted: Wanted, form: str) -> None:
    if wanted.seat is not None and not (wanted.has_subject or wanted.silent or form in ("quiz", "interactive")):
        raise BridgeError("a seat is for the player who uses a rule: name the rule or the convention too")


def _seat_asked(wanted: Wanted) -> Seat | None:
    """Who is asked in a quiz. None leaves it to the rule, convention, theme or auction, which implies a player."""
    if wanted.seat is not None or wanted.has_subject or wanted.auction:
        return wanted.seat
    return Seat.S if Seat.S in wanted.hands else next(iter(wanted.hands), Seat.S)
