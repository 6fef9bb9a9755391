"""`bridge deal`."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import IO, Annotated

import typer

from bridge.bidding import Bidder
from bridge.cli._calls import PassesOption
from bridge.cli._display import progress, warn
from bridge.cli._given import SeatOption, said_of_seats
from bridge.cli._options import DealerOption, OpponentsOption, SeedOption, SystemOption, VulOption, note_dashes
from bridge.cli._output import Target, format_named_by, output
from bridge.cli.convert import Format, board_format_named_by
from bridge.formats import Board, write_boards
from bridge.lab.practice import Practice, practice_deals
from bridge.lab.practice.lesson import Explained, bid_out, deals_page, problem_of, quiz_page, unbid
from bridge.model import BridgeError, Seat

MOST_BOARDS = 1_000_000
MOST_ON_A_PAGE = 1000


def command(
    north: SeatOption = None,
    east: SeatOption = None,
    south: SeatOption = None,
    west: SeatOption = None,
    auction: Annotated[
        str, typer.Option(metavar="CALLS", help="The system's auction must start like this, from the dealer (North).")
    ] = "",
    rule: Annotated[str | None, typer.Option(metavar="ID", help="One player must get to use this rule.")] = None,
    convention: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="One player uses the rules of this convention, or situation, in turn."),
    ] = None,
    seat: Annotated[
        str | None,
        typer.Option("--seat", metavar="SEAT", help="Who uses the rule, or is asked in a quiz. South, unless given."),
    ] = None,
    count: Annotated[int, typer.Option("-n", "--boards", min=1, max=MOST_BOARDS, help="How many boards.")] = 8,
    bid: Annotated[bool, typer.Option("--bid", help="Add the system's auction, with its reasons.")] = False,
    quiz: Annotated[
        bool, typer.Option("--quiz", help="With -o NAME.html: a sheet of problems, and a sheet of answers.")
    ] = False,
    system: SystemOption = "standard",
    opponents: OpponentsOption = None,
    dealer: DealerOption = None,
    vul: VulOption = None,
    seed: SeedOption = None,
    target: Target = None,
    passes: PassesOption = False,
) -> None:
    """Make practice deals, as PBN or as a page to print: by the hands, by auction, or for a rule or a convention."""
    note_dashes(auction)
    is_page = quiz or format_named_by(target) == "html"
    if is_page:
        _check_page(target, count)
    bidder = Bidder(system, opponents)
    has_topic = rule is not None or convention is not None
    hands = said_of_seats(north, east, south, west)
    asked = _seat_asked(seat, hands, is_implied=has_topic or bool(auction))
    found = practice_deals(
        bidder,
        hands=hands,
        auction=auction,
        rule=rule,
        convention=convention,
        seat=seat if has_topic or not quiz else None,
        dealer=dealer,
        vul=vul,
        seed=seed,
    )
    first = next(found)
    _warn_of_lead_in(first)
    deals: Iterable[Practice] = islice(chain([first], found), count)
    deals = progress(deals, "Dealing", count) if target else deals
    format = "html" if is_page else board_format_named_by(target) or Format.PBN
    with output(target, format, inputs=[system, opponents]) as stream:
        if quiz:
            stream.write(_quiz(deals, first.topic, bidder, asked, bid, passes))
        else:
            _write_deals(stream, format, deals, first.topic, bidder, bid, passes)


def _check_page(target: Path | None, count: int) -> None:
    if target is None:
        raise BridgeError("--quiz makes a page to print: add -o quiz.html")
    if count > MOST_ON_A_PAGE:
        raise BridgeError(f"a page holds at most {MOST_ON_A_PAGE:,} boards")


def _seat_asked(seat: str | None, hands: Collection[Seat], is_implied: bool) -> Seat | None:
    """Who is asked in a quiz. None leaves it to the rule, convention or auction, which implies a player."""
    if seat:
        return Seat.parse(seat)
    if is_implied:
        return None
    return Seat.S if Seat.S in hands else next(iter(hands), Seat.S)


def _warn_of_lead_in(first: Practice) -> None:
    if first.is_off_system:
        warn("this comes up only after a call that the system never makes, so each board has the calls that lead to it")


def _quiz(deals: Iterable[Practice], topic: str, bidder: Bidder, asked: Seat | None, bid: bool, passes: bool) -> str:
    problems = (problem_of(each, bidder, asked, whole=bid, passes=passes) for each in deals)
    return quiz_page(problems, topic or "Your call", [_systems(bidder)])


def _write_deals(
    stream: IO[str], format: str, deals: Iterable[Practice], topic: str, bidder: Bidder, bid: bool, passes: bool
) -> None:
    explained = (bid_out(each, bidder, passes) if bid else Explained(unbid(each)) for each in deals)
    if format == "html":
        stream.write(deals_page(explained, topic or "Practice deals", [_systems(bidder)]))
    else:
        write_boards(_boards(explained), stream, format)


def _boards(deals: Iterable[Explained]) -> Iterator[Board]:
    for number, (game, reasons, _) in enumerate(deals, 1):
        alerts = [place for place, each in enumerate(reasons) if each.artificial]
        yield Board.of(game, number).explained([each.reason for each in reasons], alerts=alerts)


def _systems(bidder: Bidder) -> str:
    ours, theirs = (system.name for system in bidder.systems)
    return f"Both sides play {ours}." if ours == theirs else f"North-South play {ours}, and East-West {theirs}."
