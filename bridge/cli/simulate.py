"""`bridge simulate`."""

import json
from typing import Annotated, Any

import typer

from bridge.bidding import Bidder
from bridge.cli._display import auction_table, board_heading, hand_lines, show
from bridge.cli._given import SeatOption, WhereOption, said_of_seats
from bridge.cli._options import (
    DealerOption,
    JsonOption,
    OpponentsOption,
    ScoringOption,
    SystemOption,
    VulOption,
    note_dashes,
)
from bridge.cli._problems import AuctionOptions, read_lead_or_call
from bridge.judgement import CallSimulation, CallWorth, LeadSimulation, Outcome, simulate_calls, simulate_leads
from bridge.judgement.results import NO_DEAL_FITS
from bridge.judgement.simulation import CALL_DEALS, LEAD_DEALS
from bridge.model import Auction, BridgeError, Call, Scoring, Seat

_CONTRACTS_SHOWN, _LEAST_SHARE = 3, 0.05


def command(
    source: Annotated[
        str, typer.Argument(metavar="HAND", help="The hand, spades first: K92.Q43.K8752.64. Or a BBO link.")
    ],
    calls_made: Annotated[str, typer.Option("--auction", metavar="CALLS", help="The calls already made.")] = "",
    calls: Annotated[str, typer.Option("--calls", metavar="CALLS", help='Weigh these calls too: "3NT X".')] = "",
    system: SystemOption = "standard",
    opponents: OpponentsOption = None,
    dealer: DealerOption = None,
    vul: VulOption = None,
    deals: Annotated[
        int | None,
        typer.Option("-n", "--deals", help=f"How many deals: {CALL_DEALS} for calls and {LEAD_DEALS} for leads."),
    ] = None,
    seed: Annotated[int, typer.Option("--seed", help="The same seed gives the same deals.")] = 0,
    exact: Annotated[bool, typer.Option("--exact", help="Find the tricks with the solver, which is slower.")] = False,
    as_json: JsonOption = False,
    scoring: ScoringOption = Scoring.IMPS,
    north: SeatOption = None,
    east: SeatOption = None,
    south: SeatOption = None,
    west: SeatOption = None,
    where: WhereOption = None,
) -> None:
    """Weigh each call, or after a finished auction each opening lead, on deals that fit the hand and the auction."""
    note_dashes(calls_made)
    problem = read_lead_or_call(source, AuctionOptions(calls_made, dealer, vul, scoring))
    hand, auction = problem.hand, problem.auction
    if auction.is_over and calls:
        raise BridgeError("--calls has nothing to weigh: the auction is over")
    seat = auction.contract.declarer.left if auction.is_over and auction.contract else auction.turn
    bidder = Bidder(*(system, opponents or system)[:: -1 if seat.side else 1])
    found: CallSimulation | LeadSimulation
    shared: dict[str, Any] = {"conditions": said_of_seats(north, east, south, west), "where": where or ()}
    shared |= {"system": bidder, "seed": seed}
    if auction.is_over:
        found = simulate_leads(hand, auction, deals=LEAD_DEALS if deals is None else deals, **shared)
    else:
        found = simulate_calls(
            hand, auction, calls, deals=CALL_DEALS if deals is None else deals, exact=exact, **shared
        )
    if as_json:
        print(json.dumps(found.to_json()))
        return
    show(f"{seat.word} holds {'  '.join(hand_lines(hand))}", "bold")
    show(f"{board_heading(None, auction.dealer, auction.vul)}\n")
    if auction.calls:
        show(f"{auction_table(auction)}\n")
    if isinstance(found, LeadSimulation):
        _show_leads(found)
    else:
        _show_calls(found, seat)
        _show_conventional(calls, auction, bidder)
    if not found.fits_auction:
        show(NO_DEAL_FITS)


def _show_calls(found: CallSimulation, seat: Seat) -> None:
    unit = "Percent" if found.calls[0].percent else "IMPs"
    show(f"{'Call':5}{unit:>7}  {'95% interval':14}  Where it leads", "dim")
    for worth in found.calls:
        is_own = worth.call == found.call
        gain = f"{_figure(worth, is_own):>6}  {'system call' if is_own else _interval(worth):14}"
        ends = [each for each in worth.outcomes[:_CONTRACTS_SHOWN] if each.share >= _LEAST_SHARE] or worth.outcomes[:1]
        for place, outcome in enumerate(ends):
            head = "" if place else f"{worth.call.pretty:6}{gain}"
            show(f"{head:28}  {_outcome(outcome)}", "bold" * (is_own and not place))
    tricks = "estimated" if found.estimated else "found by the solver"
    show(f"\nOn {found.deals:,} deals that fit {seat.word}'s hand{_and_auction(found)}, each bid out by the rules.")
    basis = "Percentages are against a field that calls" if found.calls[0].percent else "IMPs are against"
    show(f"{basis} {found.call.pretty}, with double-dummy tricks {tricks}.")


def _show_conventional(calls: str, auction: Auction, bidder: Bidder) -> None:
    """Somebody who asks about 4H may mean the contract, where the system takes it as a transfer."""
    for call in map(Call.parse, calls.replace(",", " ").split()):
        if call.is_bid and (alert := bidder.explain(auction.call(call)).alert):
            contract = f"{call} by {auction.turn}"
            show(f'{call.pretty} is read as {alert}. For the contract, use: bridge analyse --contract "{contract}"')


def _and_auction(found: CallSimulation | LeadSimulation) -> str:
    return " and the auction" if found.fits_auction else ""


def _figure(worth: CallWorth, is_own: bool) -> str:
    if worth.percent:
        return f"{worth.percent.mean:.0f}%"
    return "0" if is_own else f"{worth.imps:+z.1f}"


def _interval(worth: CallWorth) -> str:
    if worth.percent:
        return f"{worth.percent.low:.0f}% to {worth.percent.high:.0f}%"
    return "{:+z.1f} to {:+z.1f}".format(*worth.interval)


def _outcome(outcome: Outcome) -> str:
    where = f"{outcome.contract.pretty}, which makes in {outcome.makes:.0%}" if outcome.contract else "passed out"
    return f"{outcome.share:4.0%} {where}"


def _show_leads(found: LeadSimulation) -> None:
    show(
        f"{'Lead':6}{'Beats it':>8}  {'95% interval':14}Defenders' tricks{'  Percent' * bool(found.leads[0].percent)}",
        "dim",
    )
    for lead in found.leads:
        interval = "{:.0%} to {:.0%}".format(*lead.interval)
        percent = f"{lead.percent.mean:21.0f}%" if lead.percent else ""
        show(f"{lead.card.pretty:6}{lead.beats:8.0%}  {interval:14}{lead.tricks:.2f}{percent}")
    show(f"\nAgainst {found.contract.pretty}, on {found.deals:,} deals that fit the hand{_and_auction(found)}.")
    show("After the lead, all four play double dummy.")
