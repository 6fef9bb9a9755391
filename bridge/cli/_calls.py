"""Calls with their reasons, as the terminal shows them."""

import shutil
import textwrap
from collections.abc import Sequence
from typing import Annotated

import typer

from bridge.bidding import Explanation, english, silent_side
from bridge.cli._display import show
from bridge.model import Auction, Seat, Side

_MARGIN = 16

PassesOption = Annotated[bool, typer.Option("--passes", help="Explain the passes of a side that never bids, too.")]


def show_note(text: str, head: str = "", style: str = "") -> None:
    """Text in the right-hand column, folded to the terminal's width."""
    width = min(max(shutil.get_terminal_size((110, 24)).columns, 50), 110)
    margin = " " * _MARGIN
    folded = textwrap.fill(
        text,
        width,
        initial_indent=head.ljust(_MARGIN),
        subsequent_indent=margin,
        break_on_hyphens=False,
        break_long_words=False,
    )
    show(folded, style)


def show_call(seat: Seat, explanation: Explanation) -> None:
    show_note(
        explanation.reason or "The system gives this call no meaning.", f"{seat.word:6} {explanation.call.pretty}"
    )


def show_calls(auction: Auction, explanations: Sequence[Explanation], passes: bool, asked: Side | None = None) -> None:
    """Each call with its reason. Unless `passes` are asked for, those of a silent side are folded into one line.

    The side that is `asked` for its next call is never folded.
    """
    calls = [(seat, explanation) for (seat, _), explanation in zip(auction.turns(), explanations, strict=True)]
    silent = None if passes else silent_side(calls)
    if silent is asked:
        silent = None
    for seat, explanation in calls:
        if seat.side is not silent:
            show_call(seat, explanation)
    if silent is not None:
        show_note(f"{english.side(silent)} only pass. --passes says why.", style="dim")
