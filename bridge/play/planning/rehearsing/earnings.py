"""The tricks that a line earns on one layout. It gains nothing if a defender opens a suit or unguards one."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt

from bridge.model import SUITS
from bridge.play.bits import holding
from bridge.play.planning.odds import tricks_against
from bridge.play.planning.position import Position
from bridge.play.planning.rehearsing.moment import Moment
from bridge.play.planning.rehearsing.rehearsal import until_the_claim
from bridge.play.planning.steps import Job, Line, Step

_ANY = 13
_UNDERTRICK, _OVERTRICK = 0.12, 0.04
"""What a trick counts for, when the contract counts for one. Each further overtrick counts for less."""
_MUDDLE = 0.08
"""What it counts against a line that cannot be played in its own order, so that one that can is preferred."""


class Earnings:
    """A suit gives no more than it would if it were played by itself, and only its top tricks unless it has a step."""

    def __init__(self, position: Position, layout: Sequence[int], is_quiet: bool) -> None:
        self._position, self._layout, self._is_quiet = position, layout, is_quiet
        self._start = Moment.first(position, layout)
        self._worths: dict[Step, int] = {}

    def score(self, line: Line) -> float:
        end, is_muddled = until_the_claim(self._start, line, self._is_quiet)
        over = self._tricks(line, end) - self._position.needed
        return (1 + _OVERTRICK * sqrt(over) if over >= 0 else _UNDERTRICK * over) - _MUDDLE * is_muddled

    def makes(self, line: Line) -> bool:
        end, _ = until_the_claim(self._start, line, self._is_quiet)
        return self._tricks(line, end) >= self._position.needed

    def _tricks(self, line: Line, end: Moment) -> int:
        """The suit of the opening lead may give one more. Each ruff may too, and another on the way back for it."""
        position = self._position
        most = {**position.sure, position.trump: _ANY}
        if position.attacked is not position.trump:
            most[position.attacked] = position.suits[position.attacked].with_no_break
        ruffed = [step for step in line.steps if step.job is Job.RUFF and step.suit in end.ruffed]
        for step in line.steps:
            most[step.suit] = _ANY if step in ruffed else max(self._worth(step), position.sure[step.suit])
        most[position.attacked] += 1
        most[position.trump] += end.short_ruffs + len(ruffed)
        won = [min(end.tally[suit] + end.sight.cashable(suit), most[suit]) for suit in SUITS]
        return min(sum(won), sum(end.tally) + end.left)

    def _worth(self, step: Step) -> int:
        if step not in self._worths:
            seat = self._position.main if step.leader is None else step.leader
            cards, second = self._position.sight(seat).suits[step.suit], holding(self._layout[seat.left], step.suit)
            self._worths[step] = tricks_against(cards, second, step.way)
        return self._worths[step]
