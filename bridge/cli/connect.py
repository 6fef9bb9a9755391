"""`bridge connect`."""

import re
from typing import Annotated

import typer

from bridge.cli._bidders import bidders_by_side
from bridge.cli._display import show
from bridge.cli._level import LevelOption
from bridge.cli._options import JudgementOption, OpponentsOption, ScoringOption, SystemOption
from bridge.lab.table_manager import Address, Robot, Told, play_session
from bridge.model import SEATS, Auction, BridgeError, Play, Scoring, Seat, north_south_score, quoted
from bridge.play import Level

_TEAM = re.compile(r"[ !#-~]{1,60}")
"""The protocol has only ASCII, and puts the name in quotes."""


def command(
    address: Annotated[str, typer.Argument(metavar="HOST:PORT", help="Where it listens, such as localhost:2000.")],
    seat: Annotated[
        list[str] | None,
        typer.Option("--seat", metavar="SEAT", help="N, E, S or W; or NS or EW for a pair. Any seat, unless given."),
    ] = None,
    team: Annotated[str, typer.Option(metavar="NAME", help="Partners must give the same name.")] = "bridge-rules",
    system: SystemOption = "standard",
    opponents: OpponentsOption = None,
    level: LevelOption = Level.HARD,
    judgement: JudgementOption = False,
    scoring: ScoringOption = Scoring.IMPS,
    seed: Annotated[int, typer.Option(help="The same boards and seed give the same calls and cards.")] = 0,
) -> None:
    """Take a seat, or a pair's two, at a Blue Chip Table Manager, and bid and play until its session ends."""
    place, seats = Address.parse(address), _seats(seat or [])
    if not _TEAM.fullmatch(team):
        raise BridgeError(f"the team's name {quoted(team)} must be 1 to 60 ASCII characters, with no quotation mark")
    robot = Robot(team, bidders_by_side(system, opponents, judgement, seed), level, scoring, seed)

    def finished(by: Seat, number: int, auction: Auction, play: Play | None) -> None:
        if by not in seats[1:]:
            show(f"Board {number}: {_result(auction, play)}")

    play_session(place, seats or [None], robot, Told(lambda by: show(f"Seated {by.word}."), finished))
    show("The session is over.")


def _seats(texts: list[str]) -> list[Seat]:
    words = [word for text in texts for word in re.findall(r"(?i)north|east|south|west|[^\s,/-]", text)]
    try:
        seats = sorted(set(map(Seat.parse, words)))
    except BridgeError:
        seats = list(SEATS)
    if len({seat.side for seat in seats}) > 1 or (texts and not seats):
        raise BridgeError(f"{quoted(' '.join(texts))} is not a seat or a pair: use N, E, S, W, NS or EW")
    return seats


def _result(auction: Auction, play: Play | None) -> str:
    if play is None:
        return "passed out."
    tricks = play.won(play.contract.declarer.side)
    score = north_south_score(play.contract, tricks, auction.vul)
    return f"{play.contract.pretty}, {tricks} tricks: North-South {score:+}."
