"""The themes of card play."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from bridge.lab.lessons import declarer_themes, defence_themes
from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import Seat


class PlayTheme(NamedTuple):
    title: str
    student: Seat
    """With South as declarer."""
    moment: Callable[[Scene], Moment | None]
    """From the end of the auction."""
    margin: float = 0.15
    """How much likelier than the plain cards the technique must be, for a class to see the point."""


PLAY_THEMES = {
    "finesse": PlayTheme("The finesse", Seat.S, declarer_themes.finesse, margin=0.3),
    "hold-up": PlayTheme("The hold-up", Seat.S, declarer_themes.hold_up),
    "entries": PlayTheme("Entries", Seat.S, declarer_themes.entries),
    "long-suit": PlayTheme("Setting up a long suit", Seat.S, declarer_themes.long_suit),
    "ruff-in-dummy": PlayTheme("A ruff in dummy", Seat.S, declarer_themes.ruff_in_dummy),
    "discard": PlayTheme("A discard before trumps", Seat.S, declarer_themes.discard),
    "safety-play": PlayTheme("The safety play", Seat.S, declarer_themes.safety_play),
    "opening-lead": PlayTheme("The opening lead", Seat.W, defence_themes.opening_lead, margin=0.05),
    "third-hand": PlayTheme("Third hand", Seat.E, defence_themes.third_hand),
    "ruff-by-signal": PlayTheme("A ruff by signal", Seat.W, defence_themes.ruff_by_signal),
}
