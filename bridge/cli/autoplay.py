"""`bridge autoplay`."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Annotated

import typer

from bridge.bidding import Bidder, Explanation
from bridge.cli._bidders import bidder_for
from bridge.cli._calls import PassesOption, show_calls, show_note
from bridge.cli._display import auction_table, board_heading, deal_diagram, show
from bridge.cli._input import Boards
from bridge.cli._level import LevelOption
from bridge.cli._options import (
    CountOption,
    JsonOption,
    JudgementOption,
    OpponentsOption,
    ScoringOption,
    SystemOption,
    random_games,
)
from bridge.formats.json_lines import partscore_json
from bridge.model import BridgeError, Game, Play, Scoring, Side
from bridge.play import Choice, Level, autoplay, choose_card, declarer_plan
from bridge.play.english import counted


def command(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]",
            help="A PBN, LIN or JSON lines file, `-` for standard input, a BBO link, or one deal in quotes. "
            "Without it, boards are dealt at random.",
        ),
    ] = None,
    level: LevelOption = Level.HARD,
    system: SystemOption = "standard",
    opponents: OpponentsOption = None,
    as_bid: Annotated[
        bool, typer.Option("--as-bid", help="Keep the file's auctions, and do not bid the boards again.")
    ] = False,
    count: CountOption = None,
    seed: Annotated[int | None, typer.Option("--seed", help="The same seed gives the same boards and play.")] = None,
    judgement: JudgementOption = False,
    as_json: JsonOption = False,
    passes: PassesOption = False,
    scoring: ScoringOption = Scoring.IMPS,
) -> None:
    """Bid and play boards with four robots, and give the reason for every call and card."""
    if source is not None and count:
        raise BridgeError("-n is for random boards: give it or a file, not both")
    if source is None and as_bid:
        raise BridgeError("--as-bid keeps the auctions of a file: name the file")
    bidder = bidder_for(system, opponents, judgement)
    report = _print_json if as_json else partial(_show_board, passes=passes)
    for number, game in random_games(count, seed) if source is None else _games_in(source, as_bid):
        start = Game(game.deal, game.auction.scored_by(scoring))
        report(number, bidder.bid(start), level, seed or 0, bidder)


def _games_in(source: str, as_bid: bool) -> Iterator[tuple[int | str | None, Game]]:
    with Boards(source) as boards:
        for board, deal in boards.deals():
            if as_bid and not (board.auction and board.auction.is_over):
                boards.report(board, "it has no whole auction, so the robots bid", damage=False)
            yield board.number, Game(deal, (as_bid and board.auction) or board.start)


def _explained(game: Game, bidder: Bidder) -> list[Explanation]:
    turns = enumerate(game.auction.turns(), 1)
    return [bidder.explain(game.auction.upto(place), game.deal[seat]) for place, (seat, _) in turns]


def _print_json(number: int | str | None, game: Game, level: Level, seed: int, bidder: Bidder) -> None:
    start, (game, choices) = game, autoplay(game, level, seed, bidder)
    plan = declarer_plan(start.play_card(choices[0].card).view(start.decider.right), bidder) if choices else None
    auction, contract = game.auction, game.contract
    record = {
        "board": number,
        "dealer": str(auction.dealer),
        "vul": str(auction.vul),
        **partscore_json(auction.partscore),
        "deal": str(game.deal),
        "auction": str(auction),
        "played": " ".join(str(choice.card) for choice in choices) or None,
        "contract": str(contract or "Pass"),
        "declarer": str(contract.declarer) if contract else None,
        "tricks": game.tricks if contract else None,
        "score": game.score,
        "calls": [call.to_json() for call in _explained(game, bidder)],
        "plan": plan and plan.to_json(),
        "cards": [choice.to_json() for choice in choices],
    }
    print(json.dumps(record), flush=True)


def _show_board(number: int | str | None, game: Game, level: Level, seed: int, bidder: Bidder, passes: bool) -> None:
    """Each card is shown as soon as it is chosen."""
    auction, contract = game.auction, game.contract
    show(board_heading(number, auction.dealer, auction.vul), "bold")
    show(f"\n{deal_diagram(game.deal)}\n\n{auction_table(auction)}\n")
    show_calls(auction, _explained(game, bidder), passes)
    show(f"\n{f'Contract: {contract.pretty}' if contract else 'Passed out'}.\n", "bold")
    while game.play and not game.is_over:
        choice = choose_card(game.view(game.decider), level, seed, bidder)
        _show_card(game.play, choice)
        game = game.play_card(choice.card)
        if game.play and len(game.play.cards) == 1:
            show_note(str(declarer_plan(game.view(game.decider), bidder)), "Plan")
    if contract:
        over = game.tricks - contract.target
        outcome = f"{-over} down" if over < 0 else f"made with {counted(over, 'overtrick')}" if over else "made"
        scorers = "North-South" if game.score > 0 else "East-West"
        show(
            f"{contract.pretty}: {counted(game.tricks, 'trick')}, {outcome}. {scorers} score {abs(game.score)}.\n",
            "bold",
        )


def _show_card(play: Play, choice: Choice) -> None:
    if not play.trick.cards:
        show(f"Trick {len(play.tricks) + 1}", "bold")
    show_note(choice.reason, f"{play.turn.word:6} {choice.card.pretty}")
    after = play.add(choice.card)
    if not after.trick.cards:
        show(f"{after.turn.word} wins. North-South {after.won(Side.NS)}, East-West {after.won(Side.EW)}.\n", "dim")
