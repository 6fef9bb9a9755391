import json
import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bridge.bidding import Bidder
from bridge.cli._display import auction_table, board_heading, deal_diagram, progress, show
from bridge.cli._input import Boards, Source
from bridge.cli._options import JsonOption, SystemOption
from bridge.cli._output import File, output
from bridge.lab.review import Review, Summary, review_board, review_page, wording
from bridge.model import SEATS, BridgeError, printable

_WIDEST = 120


def command(
    source: Source = "-",
    system: SystemOption = "standard",
    opponents: Annotated[
        str | None, typer.Option(metavar="SYSTEM", help="East-West's system, if it is another.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option("--board", metavar="N", help="Review only these boards, as in `3` or `3,7`.")
    ] = None,
    as_json: JsonOption = False,
    html: Annotated[
        Path | None, typer.Option(metavar="PAGE", help="Write one self-contained page; `-` for standard output.")
    ] = None,
) -> None:
    """Go through played boards: each call against the system, each card against best play, the result against par."""
    if as_json and html:
        raise BridgeError("choose one of --json and --html")
    bidder = Bidder(system, opponents)
    with Boards(source) as boards:
        reviews = _reviews(boards, bidder, only or [])
        if html:
            _write_page(reviews, boards, bidder, html, [boards.file, system, opponents])
            return
        summary = Summary()
        for review in reviews:
            summary.add(review)
            if as_json:
                print(json.dumps(review.to_json()), flush=True)
            else:
                _show_review(review)
        if as_json:
            print(json.dumps(summary.to_json()))
        elif summary.players:
            _show_summary(summary)


def _reviews(boards: Boards, bidder: Bidder, only: list[str]) -> Iterator[Review]:
    labels = (label.strip() for given in only for label in given.split(","))
    only = [label.lstrip("0") or "0" if label.isdigit() else label for label in labels if label]
    missing = dict.fromkeys(only)
    for board, _ in boards.deals():
        if only and str(board.number) not in only:
            continue
        missing.pop(str(board.number), None)
        try:
            yield review_board(board, bidder)
        except BridgeError as error:
            boards.report(board, f"not reviewed: {error}")
    if missing:
        raise BridgeError(f"there is no board {' or '.join(missing)} to review")


def _write_page(
    reviews: Iterator[Review], boards: Boards, bidder: Bidder, path: Path, inputs: list[File | None]
) -> None:
    ours, theirs = (system.name for system in bidder.systems)
    remarks = [
        f"Calls are judged by {ours}" + ("." if ours == theirs else f" for North-South, and {theirs} for East-West.")
    ]
    with output(path, "html", inputs=inputs, is_whole=lambda: not boards.failed) as stream:
        done = list(progress(reviews, "Reviewing"))
        if not done:
            raise BridgeError("no board could be reviewed, so there is no page")
        remarks += ["Part of the file could not be read or reviewed."] if boards.failed else []
        title = f"Review of {Path(boards.name).name}" if Path(boards.name).is_file() else "Review"
        stream.write(review_page(done, title, remarks))


def _paragraph(label: str, text: str, style: str = "") -> None:
    """Text wrapped beside a label."""
    width = max(min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST), len(label) + 24)
    show(textwrap.fill(text, width, initial_indent=label, subsequent_indent=" " * len(label)) or label.rstrip(), style)


def _show_review(review: Review) -> None:
    board = review.board
    show(f"{wording.title(board)}. {board_heading(None, board.start.dealer, board.start.vul)}", "bold")
    if any(board.players):
        show(", ".join(f"{seat.word}: {board.players[seat]}" for seat in SEATS if board.players[seat]))
    show(f"\n{deal_diagram(review.deal)}\n")
    if board.auction:
        show(f"{auction_table(board.auction)}\n")
        _show_calls(review)
    if review.cards:
        _show_cards(review)
    for label, text in [*wording.results(review), ("", wording.calls_in_line(review.system_auction))]:
        _paragraph(f"{label:13}", text)
    show()


def _show_calls(review: Review) -> None:
    for place, call in enumerate(review.calls):
        label = f"{call.seat.word:6}{call.call.pretty:9}{'✓' if not call.system_call else '~' if call.fits else '✗'} "
        _paragraph(label, call.meaning.reason)
        if note := wording.table_note(review.board, place):
            _paragraph(" " * len(label), note, "dim")
        for finding in wording.call_findings(call):
            _paragraph(" " * len(label), finding, "cyan" if call.fits else "yellow")
    show()


def _show_cards(review: Review) -> None:
    show(wording.before_play(review))
    if review.plan:
        _paragraph("Declarer's plan: ", review.plan.text)
    for trick in wording.tricks(review):
        cards = "".join(f"{card.card.pretty + '?' * bool(card.cost):5}" for card in trick)
        label = f"{trick[0].trick:2} {trick[0].seat.word:6}{cards:21}"
        for finding in [wording.card_finding(card) for card in trick if card.cost] or [""]:
            _paragraph(label, finding, "yellow" if finding else "")
            label = " " * len(label)
    if ending := wording.after_play(review):
        show(ending)
    show()


def _show_summary(summary: Summary) -> None:
    """Two narrow tables, so that they fit any terminal."""
    rows = [wording.player_row(player) for player in summary.players]
    for title, columns in (("Calls", (1, 2, 3, 4, 5)), ("Tricks lost double dummy, and results", (6, 7, 8, 9))):
        table = Table(box=box.SIMPLE_HEAD, title=title, title_justify="left", title_style="bold", pad_edge=False)
        table.add_column(wording.COLUMNS[0], overflow="fold")
        for column in columns:
            table.add_column(
                "\n".join(textwrap.wrap(wording.COLUMNS[column], 9, break_long_words=False)), justify="right"
            )
        for row in rows:
            table.add_row(*(Text(printable(row[column])) for column in (0, *columns)))
        Console(highlight=False).print(table)
