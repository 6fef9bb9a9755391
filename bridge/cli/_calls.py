"""Calls with their reasons, as the terminal shows them."""

import shutil
import textwrap

from bridge.bidding import Explanation
from bridge.cli._display import show
from bridge.model import Seat

_MARGIN = 16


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
