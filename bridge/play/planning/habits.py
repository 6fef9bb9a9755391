"""A teacher's habits, as handicaps: what a line must gain in the rehearsals, for each way in which it is unusual.

The unit is one contract, so 0.03 is one contract in thirty.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from bridge.model import SUITS
from bridge.play.planning.manners import promise
from bridge.play.planning.position import Position
from bridge.play.planning.steps import Job, Step

_STEP = 0.03
"""For a step that promises nothing."""
_GOOD_SUIT = 0.85
"""A step that promises so many tricks stays in the line, unless it does harm."""
_NEEDED_RUFF, _SPARE_RUFF = 1.0, 0.5
"""What a ruff is taken to promise, if there are too many losers and if not."""
_RUFF_FIRST, _DISCARD_FIRST, _OTHER_FIRST = 0.02, 0.06, 0.13
"""For each step that puts off the drawing of trumps. A discard that has to be set up is between the last two."""
_RUFF_TOO_LATE = 0.04
"""For a ruff that is left until the short hand's trumps are likely to be gone."""
_OUT_OF_TURN = 0.04
"""For each pair of steps in which a suit that promises a trick less comes first. A mere test costs half."""


class Habits:
    def __init__(self, position: Position) -> None:
        self._position, self._trumps = position, position.suits[position.trump]
        self._spare_trumps = self._trumps.opposite - (self._trumps.missing // 2 + 1)
        self.promises = {suit: promise(position, suit) for suit in SUITS}

    def handicap(self, steps: Sequence[Step]) -> float:
        total = sum(_STEP * (1 - self._promise_of(step) / _GOOD_SUIT) for step in steps)
        promises = [self.promises[step.suit] for step in steps if step.job is Job.SET_UP and not step.leaves]
        total += _OUT_OF_TURN * sum(max(late - early, 0) for early, late in combinations(promises, 2))
        total += _OUT_OF_TURN / 2 * sum(step.job is Job.SET_UP and step.leaves > 0 for step in steps[:-1])
        drawn_at = next((place for place, step in enumerate(steps) if step.job is Job.DRAW), None)
        if drawn_at is None:
            return total
        too_late = sum(map(self._is_extra_ruff, steps[drawn_at:])) if self._spare_trumps < 1 else 0
        can_wait = sum(map(self._ruffs, steps)) <= self._spare_trumps
        return total + sum(self._before_trumps(step, can_wait) for step in steps[:drawn_at]) + _RUFF_TOO_LATE * too_late

    def _ruffs(self, step: Step) -> int:
        cards = self._position.suits[step.suit]
        return cards.held - max(cards.opposite, cards.tops) - step.leaves if self._is_extra_ruff(step) else 0

    def _is_extra_ruff(self, step: Step) -> bool:
        return step.ruffer is self._position.main.partner

    def _before_trumps(self, step: Step, can_wait: bool) -> float:
        """A ruff is a good reason to wait only if drawing trumps would leave the short hand too few."""
        if self._is_extra_ruff(step) and not can_wait:
            return _RUFF_FIRST if self._position.shortfall > 0 else _DISCARD_FIRST
        cards = self._position.suits[step.suit]
        if step.job is Job.DISCARD and cards.sure > cards.held:
            return _DISCARD_FIRST
        return (_DISCARD_FIRST + _OTHER_FIRST) / 2 if step.job is Job.DISCARD else _OTHER_FIRST

    def _promise_of(self, step: Step) -> float:
        """With trumps, a suit that has to be given up twice or more is seldom worth the trouble."""
        position, cards = self._position, self._position.suits[step.suit]
        if step.job is Job.RUFF:
            is_needed = self._is_extra_ruff(step) and position.shortfall > 0 and position.losers[step.suit]
            return _NEEDED_RUFF if is_needed else _SPARE_RUFF
        losses = 0 if position.is_notrump else max(cards.length - cards.with_an_even_break - 1, 0)
        return min(self.promises[step.suit], 1) / (1 + 2 * losses)
