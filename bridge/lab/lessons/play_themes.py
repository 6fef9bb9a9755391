"""The themes of card play, and the positions that teach each."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.lab.lessons.positions import (
    discards,
    entries,
    finesses,
    hold_ups,
    long_suits,
    opening_leads,
    ruffs_by_signal,
    ruffs_in_dummy,
    safety_plays,
    third_hand,
)
from bridge.model import Seat

_RARE_BREAK = 0.02
"""The margin of a play that gains only on one 4-0 break, which is one deal in twenty."""
_ONE_LIE = 0.05
"""The margin of a play that gains only if a suit is 5-2 and two honours are split, about one deal in seven."""
_UNSEEN_HANDS = 0.05
"""The margin of a defender's first card: on most deals that fit the view, no card beats the contract."""
_NO_WORSE = 0.0
"""The margin of a lead against a game that about one deal in ten beats: the sample is too small to show more."""


class Position(NamedTuple):
    moment: Callable[[Scene], Moment | None]
    """From the end of the auction."""
    student: Seat = Seat.S
    """With South as declarer."""
    margin: float = 0.15
    """How much likelier than the plain cards the technique must be, for a class to see the point."""
    is_exception: bool = False
    """It shows when the technique is wrong, and so waits until the others have been taught."""

    @property
    def name(self) -> str:
        """As in `shapes.yaml`."""
        return self.moment.__name__


class PlayTheme:
    def __init__(self, title: str, *positions: Position) -> None:
        self.title, self.positions = title, positions
        self.is_defence = positions[0].student is not Seat.S


PLAY_THEMES = {
    "finesse": PlayTheme(
        "The finesse",
        Position(finesses.against_the_king),
        Position(finesses.against_the_queen),
        Position(finesses.towards_the_queen),
        Position(finesses.double_finesse),
    ),
    "hold-up": PlayTheme(
        "The hold-up",
        Position(hold_ups.with_the_ace),
        Position(hold_ups.a_second_time),
        Position(hold_ups.with_two_stoppers, margin=_ONE_LIE),
        Position(hold_ups.not_at_the_cost_of_a_stopper, is_exception=True),
    ),
    "entries": PlayTheme(
        "Entries",
        Position(entries.keep_the_entry),
        Position(entries.unblock),
        Position(entries.overtake),
        Position(entries.duck),
    ),
    "long-suit": PlayTheme(
        "Setting up a long suit",
        Position(long_suits.give_up_a_trick),
        Position(long_suits.choose_the_suit),
        Position(long_suits.ruff_it_out),
    ),
    "ruff-in-dummy": PlayTheme(
        "A ruff in dummy",
        Position(ruffs_in_dummy.give_up_a_trick_first),
        Position(ruffs_in_dummy.two_ruffs),
        Position(ruffs_in_dummy.after_a_discard),
    ),
    "discard": PlayTheme(
        "A discard before trumps",
        Position(discards.on_top_winners),
        Position(discards.on_a_winner_set_up),
        Position(discards.by_a_finesse),
    ),
    "safety-play": PlayTheme(
        "The safety play",
        Position(safety_plays.duck_a_round),
        Position(safety_plays.keep_both_finesses, margin=_RARE_BREAK),
        Position(safety_plays.finesse_to_lose_only_one),
    ),
    "opening-lead": PlayTheme(
        "The opening lead",
        Position(opening_leads.long_suit_at_notrump, Seat.W, _UNSEEN_HANDS),
        Position(opening_leads.top_of_a_sequence, Seat.W, _NO_WORSE),
        Position(opening_leads.singleton_with_a_trump_entry, Seat.W, _UNSEEN_HANDS),
    ),
    "third-hand": PlayTheme(
        "Third hand",
        Position(third_hand.high, Seat.E),
        Position(third_hand.lower_of_equals, Seat.E, _UNSEEN_HANDS),
        Position(third_hand.finesse_against_dummy, Seat.E, _UNSEEN_HANDS),
    ),
    "ruff-by-signal": PlayTheme(
        "A ruff by signal",
        Position(ruffs_by_signal.read_a_doubleton, Seat.W),
        Position(ruffs_by_signal.show_a_doubleton, Seat.E),
        Position(ruffs_by_signal.read_suit_preference, Seat.W),
    ),
}
