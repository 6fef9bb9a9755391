"""`bridge bid`."""

import json
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Annotated

import typer

from bridge.bidding import Bidder, Explanation
from bridge.cli._bidders import bidder_for
from bridge.cli._calls import PassesOption, show_call, show_calls, show_note
from bridge.cli._display import auction_table, board_heading, deal_diagram, hand_lines, show
from bridge.cli._input import Boards
from bridge.cli._options import (
    CountOption,
    DealerOption,
    JsonOption,
    JudgementOption,
    OpponentsOption,
    ScoringOption,
    SeedOption,
    SystemOption,
    VulOption,
    note_dashes,
    random_games,
)
from bridge.cli._problems import AuctionOptions, BiddingProblem, is_hand, problem_on, read_problem
from bridge.cli.convert import Format
from bridge.formats import Board, write_boards
from bridge.formats.json_lines import partscore_json
from bridge.model import Auction, BridgeError, Deal, Game, Hand, Scoring, Side


def command(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]",
            help="A PBN, LIN or JSON lines file, `-` for standard input, a BBO link, or one deal or hand in quotes. "
            "Without it, boards are dealt at random.",
        ),
    ] = None,
    system: SystemOption = "standard",
    opponents: OpponentsOption = None,
    auction: Annotated[str, typer.Option("--auction", metavar="CALLS", help="The calls already made.")] = "",
    dealer: DealerOption = None,
    vul: VulOption = None,
    count: CountOption = None,
    seed: SeedOption = None,
    judgement: JudgementOption = False,
    as_json: JsonOption = False,
    to: Annotated[
        Format | None, typer.Option(case_sensitive=False, help="Print a file of boards, with the reasons as notes.")
    ] = None,
    passes: PassesOption = False,
    scoring: ScoringOption = Scoring.IMPS,
) -> None:
    """Bid deals with a system, and give the reason for every call."""
    if source is not None and (count or seed is not None):
        raise BridgeError("-n and --seed are for random boards: give them or a file, not both")

    note_dashes(auction)
    if as_json and to not in (None, Format.JSON):
        raise BridgeError(f"choose one of --json and --to {to}")
    as_json |= to is Format.JSON
    options, as_file = AuctionOptions(auction, dealer, vul, scoring), None if as_json else to
    names = system, opponents or system
    bidder_of = cache(lambda side: bidder_for(names[side], names[side.other], judgement))

    def answer(problem: BiddingProblem) -> None:
        _bid_hand(bidder_of(problem.auction.turn.side), problem.hand, problem.auction, as_json, passes)

    if source is not None and is_hand(source):
        if as_file:
            raise BridgeError(f"--to {to} needs whole deals, not one hand")
        answer(read_problem(source, options))
        return
    boards = _dealt(count, seed) if source is None else _read(source, options, None if as_file else answer)
    games = ((board, Game(deal, options.applied_to(board.start))) for board, deal in boards)
    results = ((board, *_explained(bidder_of(Side.NS), game)) for board, game in games)
    if as_file:
        write_boards((_record(*result) for result in results), sys.stdout, as_file)
        return
    report = _print_json if as_json else partial(_show_deal, passes=passes)
    for board, game, answers in results:
        report(board.number, game, answers)


def _dealt(count: int | None, seed: int | None) -> Iterator[tuple[Board, Deal]]:
    return ((Board.of(game, number), game.deal) for number, game in random_games(count, seed))


def _read(
    source: str, options: AuctionOptions, answer: Callable[[BiddingProblem], None] | None
) -> Iterator[tuple[Board, Deal]]:
    """The whole deals. Bidding problems among them go to `answer`, each in its turn."""
    with Boards(source) as boards:
        for board in boards.with_cards(problems=answer is not None):
            if board.deal:
                yield board, board.deal
            elif answer:
                try:
                    problem = problem_on(board, options)
                except BridgeError as error:
                    boards.report(board, str(error))
                else:
                    answer(problem)


def _bid_hand(bidder: Bidder, hand: Hand, auction: Auction, as_json: bool, passes: bool) -> None:
    answer = bidder.choose(hand, auction)
    if as_json:
        print(json.dumps({"hand": str(hand), "auction": str(auction), **answer.to_json()}))
        return
    show("  ".join(hand_lines(hand)) + "\n", "bold")
    earlier = [bidder.explain(auction.upto(place)) for place in range(1, len(auction.calls) + 1)]
    show_calls(auction, earlier, passes, asked=auction.turn.side)
    show_call(auction.turn, answer)
    show_note(bidder.own_numbers(auction.call(answer.call), hand))


def _explained(bidder: Bidder, game: Game) -> tuple[Game, list[Explanation]]:
    deal, auction = game.deal, game.auction
    answers = [bidder.explain(auction.upto(place), deal[seat]) for place, (seat, _) in enumerate(auction.turns(), 1)]
    while not auction.is_over:
        answers.append(bidder.choose(deal[auction.turn], auction))
        auction = auction.call(answers[-1].call)
    return Game(deal, auction), answers


def _record(board: Board, game: Game, answers: list[Explanation]) -> Board:
    alerts = [place for place, answer in enumerate(answers) if answer.artificial]
    return board.with_game(game).explained(calls=[answer.reason for answer in answers], alerts=alerts)


def _print_json(number: int | str | None, game: Game, answers: list[Explanation]) -> None:
    record = {
        "board": number,
        "dealer": str(game.auction.dealer),
        "vul": str(game.auction.vul),
        **partscore_json(game.auction.partscore),
        "deal": str(game.deal),
        "auction": str(game.auction),
        "contract": str(game.contract or "Pass"),
        "declarer": str(game.contract.declarer) if game.contract else None,
        "calls": [answer.to_json() for answer in answers],
    }
    print(json.dumps(record))


def _show_deal(number: int | str | None, game: Game, answers: list[Explanation], passes: bool) -> None:
    auction = game.auction
    show(board_heading(number, auction.dealer, auction.vul), "bold")
    show(f"\n{deal_diagram(game.deal)}\n\n{auction_table(auction)}\n")
    show_calls(auction, answers, passes)
    show(f"\n{f'Contract: {game.contract.pretty}' if game.contract else 'Passed out'}.\n", "bold")
