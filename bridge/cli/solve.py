"""`bridge solve`."""

import json
import os
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

import typer

from bridge.cli._display import board_heading, deal_diagram, show
from bridge.cli._input import Boards, Source
from bridge.cli._options import DealerOption, JsonOption, VulOption
from bridge.cli._progress import progress
from bridge.formats import Board
from bridge.model import Auction, BridgeError, Contract, Deal, Seat, Vul
from bridge.solver import Limits, Par, TrickTable, has_kernel, par, trick_tables
from bridge.solver.engine import HOW_TO_GET_KERNEL, MAX_THREADS

_DEALS_A_CORE = 16
_DEALS_KEPT = 1000

JobsOption = Annotated[
    int | None, typer.Option("--jobs", "-j", min=1, max=MAX_THREADS, help="How many cores to use. By default, all.")
]


def command(
    source: Source = "-",
    dealer: DealerOption = None,
    vul: VulOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print what each declarer makes in each strain with all the cards in sight, and par."""
    seat = None if dealer is None else Seat.parse(dealer)
    vulnerable = None if vul is None else Vul.parse(vul)
    if not has_kernel():
        raise BridgeError(f"a whole deal takes too long to solve without the C++ kernel. {HOW_TO_GET_KERNEL}")
    with Boards(source) as boards:
        for board, deal, table in progress(_solved(boards.deals(), jobs), "Solving"):
            start = Auction(board.start.dealer if seat is None else seat, vulnerable or board.start.vul)
            (_print_json if as_json else _print_text)(board.number, start, deal, table)


def _solved(boards: Iterator[tuple[Board, Deal]], jobs: int | None) -> Iterator[tuple[Board, Deal, TrickTable]]:
    """In groups that grow, so that the first answer comes at once and later every core is busy."""
    recent: dict[Deal, TrickTable] = {}  # an event has each deal at many tables, and one solution serves them all
    size, largest = 1, _DEALS_A_CORE * (jobs or os.cpu_count() or 1)
    while group := list(islice(boards, size)):
        new = dict.fromkeys(deal for _, deal in group if deal not in recent)
        tables = trick_tables(new, limits=Limits(threads=jobs))
        for board, deal in group:
            recent[deal] = recent.pop(deal) if deal in recent else next(tables)
            yield board, deal, recent[deal]
        for deal in list(recent)[:-_DEALS_KEPT]:
            del recent[deal]
        size = min(4 * size, largest)


def _print_json(number: int | str | None, start: Auction, deal: Deal, table: TrickTable) -> None:
    result = par(table, start.dealer, start.vul)
    record = {
        "board": number,
        "dealer": str(start.dealer),
        "vul": str(start.vul),
        "deal": str(deal),
        "tricks": table.to_json(),
        "par": result.score,
        "par_contracts": [
            {"contract": str(one), "declarer": str(one.declarer), "tricks": table[one.declarer, one.strain]}
            for one in result.contracts
        ],
    }
    print(json.dumps(record), flush=True)


def _print_text(number: int | str | None, start: Auction, deal: Deal, table: TrickTable) -> None:
    show(board_heading(number, start.dealer, start.vul), "bold")
    show(f"\n{deal_diagram(deal)}\n\n{table}\n")
    show(f"Par: {_in_words(par(table, start.dealer, start.vul), table)}.\n", "bold")


def _in_words(result: Par, table: TrickTable) -> str:
    """Partners with the same contract and result are named together."""
    declarers: dict[tuple[str, str], list[str]] = {}
    for contract in result.contracts:
        name = contract.pretty.removesuffix(f" by {contract.declarer.word}")
        declarers.setdefault((name, _outcome(contract, table)), []).append(contract.declarer.word)
    phrases = [f"{name} by {' or '.join(seats)}{outcome}" for (name, outcome), seats in declarers.items()]
    return f"{'; or '.join(phrases)}. North-South {result.score:+}" if phrases else "passed out"


def _outcome(contract: Contract, table: TrickTable) -> str:
    tricks = table[contract.declarer, contract.strain]
    if tricks < contract.target:
        return f", down {contract.target - tricks}"
    return f", making {tricks} tricks" if tricks > contract.target else ""
