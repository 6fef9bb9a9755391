"""A script, as plain data."""

from __future__ import annotations

from typing import NamedTuple

import attrs

from bridge.model import Auction, Seat, Vul, board_dealer, board_vul
from bridge.sampling.formulas import Formula
from bridge.sampling.given import Given


class PrintDeal(NamedTuple):
    layout: str
    """The action's name, such as `printoneline`."""
    value: Formula | None = None


class PrintHands(NamedTuple):
    """Each of these seats' hands on a page of its own."""

    seats: tuple[Seat, ...]


class PrintValues(NamedTuple):
    parts: tuple[str | Formula, ...]


class Average(NamedTuple):
    label: str
    value: Formula


class Axis(NamedTuple):
    value: Formula
    low: int
    high: int


class Frequency(NamedTuple):
    label: str
    axes: tuple[Axis, ...]


Action = PrintDeal | PrintHands | PrintValues | Average | Frequency


@attrs.frozen
class Script:
    name: str
    predealt: Given = attrs.field(factory=Given)
    """Cards, and as a condition the lengths of suits. The deals that `generate` counts all have these."""
    condition: Formula | None = None
    generate: int | None = None
    produce: int | None = None
    dealer: Seat | None = None
    vul: Vul | None = None
    actions: tuple[Action, ...] = ()

    @property
    def given(self) -> Given:
        return self.predealt & Given(condition=self.condition)

    @property
    def prints(self) -> bool:
        return any(not isinstance(action, Average | Frequency) for action in self.actions)

    def start(self, board: int) -> Auction:
        """What the script does not set goes by the board's number."""
        return Auction(board_dealer(board) if self.dealer is None else self.dealer, self.vul or board_vul(board))
