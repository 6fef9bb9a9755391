"""`bridge review`."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from bridge.bidding import Bidder, suggestion
from bridge.cli._display import progress
from bridge.cli._input import Boards, Source
from bridge.cli._options import JsonOption, SystemOption
from bridge.cli._output import output
from bridge.cli._review_text import show_mistakes, show_review, show_summary
from bridge.lab.review import Review, Summary, review_board, review_page
from bridge.lab.review.mistakes import mistakes_in, seats_of
from bridge.model import BridgeError, quoted

_NAMES_SHOWN = 12


def command(
    source: Source = "-",
    system: SystemOption = "standard",
    opponents: Annotated[
        str | None, typer.Option(metavar="SYSTEM", help="East-West's system, if it is another.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option("--board", metavar="N", help="Review only these boards, as in `3` or `3,7`.")
    ] = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Keep to one player: a name in the file, or a seat.")
    ] = None,
    mistakes: Annotated[bool, typer.Option("--mistakes", help="List only the mistakes, the worst first.")] = False,
    judgement: Annotated[
        bool, typer.Option("--judgement", help="Changes nothing: calls are always weighed by simulation.")
    ] = False,
    as_json: JsonOption = False,
    html: Annotated[
        Path | None, typer.Option(metavar="PAGE", help="Write one self-contained page; `-` for standard output.")
    ] = None,
) -> None:
    """Go through played boards: each call by what it cost, each card against best play, the result against par."""
    if as_json and html:
        raise BridgeError("choose one of --json and --html")
    bidder = Bidder(system, opponents)
    with Boards(source) as boards:
        reviews = _reviews(boards, bidder, only or [], player)
        if html is None:
            _print(reviews, player, mistakes, as_json)
            return
        with output(html, "html", inputs=[boards.file, system, opponents], is_whole=lambda: not boards.failed) as page:
            if not (done := list(progress(reviews, "Reviewing"))):
                raise BridgeError("no board could be reviewed, so there is no page")
            title = f"Review of {Path(boards.name).name}" if Path(boards.name).is_file() else "Review"
            remarks = _remarks(bidder, player, boards.failed)
            page.write(review_page(done, title, remarks, player=player, mistakes=mistakes))


def _reviews(boards: Boards, bidder: Bidder, only: list[str], player: str | None) -> Iterator[Review]:
    labels = (label.strip() for given in only for label in given.split(","))
    only = [label.lstrip("0") or "0" if label.isdigit() else label for label in labels if label]
    missing, names, has_played = dict.fromkeys(only), set[str](), False
    for board, _ in boards.deals():
        if only and str(board.number) not in only:
            continue
        missing.pop(str(board.number), None)
        if not seats_of(board, player):
            names.update(filter(None, board.players))
            continue
        has_played = True
        try:
            yield review_board(board, bidder)
        except BridgeError as error:
            boards.report(board, f"not reviewed: {error}")
    if missing:
        raise BridgeError(f"there is no board {' or '.join(missing)} to review")
    if player is not None and not has_played and (names or not boards.failed):
        listed = f"The players are {', '.join(sorted(names))}." if names else "The boards name no players: give a seat."
        hint = suggestion(player, names) if len(names) > _NAMES_SHOWN else f" {listed}"
        raise BridgeError(f"nobody called {quoted(player)} played these boards.{hint}")


def _print(reviews: Iterable[Review], player: str | None, mistakes: bool, as_json: bool) -> None:
    summary, kept = Summary(player), []
    for review in progress(reviews, "Reviewing") if mistakes else reviews:
        summary.add(review)
        if mistakes:
            kept.append(review)
        elif as_json:
            print(json.dumps(review.to_json()), flush=True)
        else:
            show_review(review, player)
    if as_json:
        found = mistakes_in(kept, player)
        for line in [call.to_json() for call in found.calls] + [card.to_json() for card in found.cards]:
            print(json.dumps(line))
        gaps = [{"board": each.board.number, "incomplete": each.incomplete} for each in found.incomplete]
        print(json.dumps(summary.to_json() | ({"incomplete": gaps} if mistakes else {})))
        return
    if kept:
        show_mistakes(kept, player)
    if summary.players:
        show_summary(summary)


def _remarks(bidder: Bidder, player: str | None, is_partial: bool) -> list[str]:
    ours, theirs = (system.name for system in bidder.systems)
    sides = "" if ours == theirs else f" for North-South, and {theirs} for East-West"
    return [
        f"Calls are judged by {ours}{sides}.",
        *[f"It keeps to {player}."] * (player is not None),
        *["Part of the file could not be read or reviewed."] * is_partial,
    ]
