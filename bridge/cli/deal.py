"""`bridge deal`."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Annotated

import typer

from bridge.bidding import Bidder
from bridge.cli._display import progress, warn
from bridge.cli._options import DealerOption, OpponentsOption, SeedOption, SystemOption, VulOption, note_dashes
from bridge.cli._output import Target, output
from bridge.cli.convert import Format, board_format_named_by
from bridge.formats import Board, write_boards
from bridge.lab.practice import Practice, practice_deals
from bridge.model import SEATS, Game

MOST_BOARDS = 1_000_000

Condition = Annotated[
    list[str] | None,
    typer.Option(metavar="CONDITION", help="What this hand must have, in the words of a rule's `when`."),
]


def command(
    north: Condition = None,
    east: Condition = None,
    south: Condition = None,
    west: Condition = None,
    auction: Annotated[
        str, typer.Option(metavar="CALLS", help="The system's auction must start like this, from the dealer (North).")
    ] = "",
    rule: Annotated[str | None, typer.Option(metavar="ID", help="One player must get to use this rule.")] = None,
    convention: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="One player uses the rules of this convention, or situation, in turn."),
    ] = None,
    seat: Annotated[
        str | None, typer.Option("--seat", metavar="SEAT", help="Who uses the rule or convention. South, unless given.")
    ] = None,
    count: Annotated[int, typer.Option("-n", "--boards", min=1, max=MOST_BOARDS, help="How many boards.")] = 8,
    bid: Annotated[bool, typer.Option("--bid", help="Add the system's auction, with its reasons.")] = False,
    system: SystemOption = "standard",
    opponents: OpponentsOption = None,
    dealer: DealerOption = None,
    vul: VulOption = None,
    seed: SeedOption = None,
    target: Target = None,
) -> None:
    """Make practice deals, as PBN: by conditions on the hands, by auction, or for a rule or a convention."""
    note_dashes(auction)
    bidder = Bidder(system, opponents)
    deals = practice_deals(
        bidder,
        hands={at: _all_of(texts) for at, texts in zip(SEATS, (north, east, south, west), strict=True) if texts},
        auction=auction,
        rule=rule,
        convention=convention,
        seat=seat,
        dealer=dealer,
        vul=vul,
        seed=seed,
    )
    first = next(deals)
    if any(first.lead_in.partscore):
        ns, ew = first.lead_in.partscore
        warn(f"this rule is for rubber bridge, and PBN holds no part-score (board 1: North-South {ns}, East-West {ew})")
    if first.is_off_system:
        warn("this comes up only after a call that the system never makes, so each board has the calls that lead to it")
    boards = _boards(islice(chain([first], deals), count), bidder if bid else None)
    format = board_format_named_by(target) or Format.PBN
    with output(target, format, inputs=[system, opponents]) as stream:
        write_boards(progress(boards, "Dealing", count) if target else boards, stream, format)


def _all_of(conditions: list[str]) -> str:
    return " and ".join(f"({text})" for text in conditions) if conditions[1:] else conditions[0]


def _boards(deals: Iterator[Practice], bidder: Bidder | None) -> Iterator[Board]:
    for number, practice in enumerate(deals, 1):
        game = Game(practice.game.deal, practice.lead_in) if practice.is_off_system else practice.game
        if bidder is None:
            yield Board.of(game, number)
            continue
        given, game = len(game.auction.calls), bidder.bid(game)
        answers = [
            bidder.explain(game.auction.upto(place + 1), game.deal[seat])
            if place < given
            else bidder.choose(game.deal[seat], game.auction.upto(place))
            for place, (seat, _) in enumerate(game.auction.turns())
        ]
        alerts = [place for place, answer in enumerate(answers) if answer.artificial]
        yield Board.of(game, number).explained([answer.reason for answer in answers], alerts=alerts)
