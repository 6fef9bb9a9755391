"""A review as the terminal shows it."""

import shutil
import textwrap
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bridge.cli._display import auction_table, board_heading, deal_diagram, hand_lines, show
from bridge.lab.review import Grade, Review, Summary, wording
from bridge.lab.review.calls.wording import call_findings, call_meaning
from bridge.lab.review.mistakes import mistakes_in, seats_of
from bridge.model import SEATS, Seat, printable

_WIDEST = 120


def _paragraph(label: str, text: str, style: str = "") -> None:
    """Text wrapped beside a label."""
    width = max(min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST), len(label) + 24)
    show(textwrap.fill(text, width, initial_indent=label, subsequent_indent=" " * len(label)) or label.rstrip(), style)


def show_review(review: Review, player: str | None) -> None:
    board, seats = review.board, seats_of(review.board, player)
    show(f"{wording.title(board)}. {board_heading(None, board.start.dealer, board.start.vul)}", "bold")
    if any(board.players):
        show(", ".join(f"{seat.word}: {board.players[seat]}" for seat in SEATS if board.players[seat]))
    if review.incomplete:
        _paragraph("", review.incomplete, "yellow")
    show(f"\n{deal_diagram(review.deal)}\n")
    if board.auction:
        show(f"{auction_table(board.auction)}\n")
        _show_calls(review, seats)
    if review.cards:
        _show_cards(review, seats)
    for label, text in [*wording.results(review), ("", wording.calls_in_line(review.system_auction))]:
        _paragraph(f"{label:13}", text)
    show()


def _show_calls(review: Review, seats: list[Seat]) -> None:
    for place, call in enumerate(review.calls):
        if call.seat not in seats:
            continue
        label = f"{call.seat.word:6}{call.call.pretty:9}{wording.GRADES[call.grade][0]:3}"
        _paragraph(label, call_meaning(call))
        if note := wording.table_note(review.board, place):
            _paragraph(" " * len(label), note, "dim")
        for finding in call_findings(call):
            _paragraph(" " * len(label), finding, _colour(call.grade))
    show()


def _show_cards(review: Review, seats: list[Seat]) -> None:
    show(wording.before_play(review))
    if review.plan:
        _paragraph("Declarer's plan: ", review.plan.text)
    for trick in wording.tricks(review):
        costly = [card for card in trick if card.cost and card.player in seats]
        cards = "".join(f"{card.card.pretty + '?' * (card in costly):5}" for card in trick)
        label = f"{trick[0].trick:2} {trick[0].seat.word:6}{cards:21}"
        for finding in [wording.card_finding(card) for card in costly] or [""]:
            _paragraph(label, finding, "yellow" if finding else "")
            label = " " * len(label)
    if ending := wording.after_play(review):
        show(ending)
    show()


def _colour(grade: Grade) -> str:
    return "yellow" if grade.is_mistake else "cyan"


def show_mistakes(reviews: Sequence[Review], player: str | None) -> None:
    found = mistakes_in(reviews, player)
    show("Calls, the worst first\n", "bold")
    for mistake in found.calls:
        call, hand, board = mistake.call, mistake.hand, mistake.review.board
        _paragraph(f"{wording.GRADES[call.grade][0]:3}", wording.bad_call(mistake), _colour(call.grade))
        held = f"{'  '.join(hand_lines(hand))}  ({hand.hcp} HCP; vulnerable: {board.start.vul})"
        note = wording.table_note(board, mistake.place)
        for line in filter(None, [held, call_meaning(call), note, *call_findings(call)]):
            _paragraph("   ", line)
        show()
    if not found.calls:
        show(f"{wording.no_mistakes(reviews, 'calls')}\n")
    show("Cards, the worst first\n", "bold")
    for slip in found.cards:
        _paragraph("?  ", wording.bad_card(slip), "yellow")
        _paragraph("   ", wording.card_finding(slip.card))
    show("" if found.cards else f"{wording.no_mistakes(reviews, 'cards')}\n")
    for review in found.incomplete:
        _paragraph("", f"{wording.title(review.board)}. {review.incomplete}")


def show_summary(summary: Summary) -> None:
    for title, rows in wording.summary_tables(summary.players).items():
        _show_table(title, rows, words=("Player",))
    if habits := wording.habits(summary.players):
        _show_table("Mistaken calls, by theme", habits, words=("Player", "Theme", "On boards"))
        show("What to work on\n", "bold")
        for theme, text in wording.advice(summary.players):
            _paragraph(f"{theme:23}", text)
    for pair in summary.pairs:
        show()
        _paragraph("", f"{pair.sentence} To review them with these, save this as a file and give it to --system:")
        show(f"\n{pair.file}")


def _show_table(title: str, rows: list[list[str]], words: Sequence[str]) -> None:
    """The first row has the headings. The columns that are not of `words` are of numbers."""
    table = Table(box=box.SIMPLE_HEAD, title=title, title_justify="left", title_style="bold", pad_edge=False)
    for heading in rows[0]:
        if heading in words:
            table.add_column(heading, overflow="fold")
        else:
            table.add_column("\n".join(textwrap.wrap(heading, 9, break_long_words=False)), justify="right")
    for row in rows[1:]:
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console(highlight=False).print(table)
