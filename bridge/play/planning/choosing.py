"""Chooses a line: begins with the natural one, and keeps each change that does better on the sampled layouts."""

from __future__ import annotations

import gc
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from math import sqrt
from statistics import fmean

from bridge.model import Strain
from bridge.play.planning.habits import Habits
from bridge.play.planning.holding import LONG, Way
from bridge.play.planning.openings import openings
from bridge.play.planning.position import Position
from bridge.play.planning.proposals import proposals
from bridge.play.planning.rehearsing.earnings import Earnings
from bridge.play.planning.steps import Job, Line, Step
from bridge.play.search.layouts import Layout

_PROOF = 1.0
"""By how many standard errors a less natural line must win. Among so many changes, one will always look lucky."""
_STAGES = (8, 16, 10_000)
"""A change is dropped after so many layouts, unless it may yet prove the better."""
_HOPE = 0.8
"""That is, unless it is within so many standard errors."""
_UNSEEN = 0.05
"""What is added to the squares of the differences, for a layout not yet tried may tell two lines apart."""
_MOST = 1.06
"""About the most that a line can score: the contract, and a couple of overtricks."""
_TIE = 1e-9
_PASSES = 2


class _Trials:
    """Rehearses each line once on each layout, and only as far as it is asked to.

    On every other layout the defence is quiet. So a line must need no gifts, and must also stand up to an attack.
    """

    def __init__(self, position: Position, layouts: Sequence[Layout], usual: int) -> None:
        self._earnings = _earnings(position, layouts)
        self._scores: dict[Line, list[float]] = {}
        self.steps, self.openings = proposals(position), dict(openings(position, usual))
        self.habits = Habits(position)

    def _scored(self, line: Line, count: int) -> list[float]:
        scores = self._scores.setdefault(line, [])
        scores += [earnings.score(line) for earnings in self._earnings[len(scores) : count]]
        return scores[:count]

    def _handicap(self, line: Line) -> float:
        own = sum(self.steps.get(step, 0) for step in line.steps) + self.openings.get(line._replace(steps=()), 0)
        return own + self.habits.handicap(line.steps)

    def is_better(self, line: Line, best: Line) -> bool:
        start, gain, error = self._handicap(best) - self._handicap(line), 0.0, 0.0
        if start + _MOST <= fmean(self._scored(best, _STAGES[-1])):
            return False
        for count in _STAGES:
            gaps = [new - old for new, old in zip(self._scored(line, count), self._scored(best, count), strict=True)]
            mean = fmean(gaps)
            error = sqrt(sum((gap - mean) ** 2 for gap in gaps) + _UNSEEN) / len(gaps)
            gain = start + mean
            if gain + _HOPE * error <= 0:
                return False
        return gain > _TIE + _PROOF * error * (start < 0)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """The rehearsals make many objects and no cycles. Looking through them for garbage would take a third longer."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting()
def best_line(position: Position, layouts: Sequence[Layout], usual: int = 0, begun: Line | None = None) -> Line:
    """`usual` is second hand's card by the rules of thumb, and `begun` the line so far, if there is one."""
    trials = _Trials(position, layouts, usual)
    orders = [begun.steps] if begun else _natural_orders(trials.habits, trials.steps)
    opening = min(trials.openings, key=trials.openings.__getitem__)
    first, *others = (opening._replace(steps=steps) for steps in orders)
    best = _improved(trials, first, others)
    for _ in range(bool(begun), _PASSES):
        before = best
        best = _improved(trials, best, [opening._replace(steps=best.steps) for opening in trials.openings])
        for suit in dict.fromkeys(step.suit for step in trials.steps):
            ways = [step for step in trials.steps if step.suit is suit]
            # The way to play a long suit hangs on the entry that the first trick leaves, so both change at once.
            needs_an_entry = position.is_notrump and position.suits[suit].length >= LONG and not begun
            starts = list(trials.openings) if needs_an_entry else [best]
            rivals = [start._replace(steps=steps) for start in starts for steps in _changes(best.steps, ways)]
            best = _improved(trials, best, rivals)
        if best == before:
            break
    return best


def chance_of(position: Position, layouts: Sequence[Layout], line: Line) -> float:
    """The share of the layouts on which the line makes the contract."""
    return fmean(earnings.makes(line) for earnings in _earnings(position, layouts))


def _earnings(position: Position, layouts: Sequence[Layout]) -> list[Earnings]:
    return [Earnings(position, layout, is_quiet=place % 2 > 0) for place, layout in enumerate(layouts)]


def _improved(trials: _Trials, best: Line, rivals: Sequence[Line]) -> Line:
    for line in rivals:
        if line != best and trials.is_better(line, best):
            best = line
    return best


def _natural_orders(habits: Habits, steps: Collection[Step]) -> list[tuple[Step, ...]]:
    """Trumps and then the first proposal in each suit; the same with no finesse; and with ruffs, late or early."""
    first: dict[Strain, Step] = {}
    ruffs: dict[Strain, Step] = {}
    for step in steps:
        first.setdefault(step.suit, step)
        if habits.is_extra_ruff(step):
            ruffs.setdefault(step.suit, step)
    plain = sorted(first.values(), key=lambda step: (step.job is not Job.DRAW, -habits.tricks_from(step)))
    drawing = [step for step in plain if step.job is Job.DRAW]
    from_the_top = [each if (each := step._replace(leader=None, way=Way())) in steps else step for step in plain]
    short = [step for step in ruffs.values() if habits.is_short_suit(step)]
    others = [step for step in plain if step.job is not Job.DRAW and all(step.suit is not ruff.suit for ruff in short)]
    late = sorted([*short, *others], key=habits.tricks_from, reverse=True)
    orders = plain, from_the_top, [*drawing, *late], [*short, *drawing, *others]
    return list(dict.fromkeys(map(tuple, orders)))


def _changes(steps: tuple[Step, ...], ways: Sequence[Step]) -> Iterator[tuple[Step, ...]]:
    """One suit is played in another way, at another time, or not at all."""
    others = tuple(step for step in steps if step.suit is not ways[0].suit)
    own = next((step for step in steps if step not in others), None)
    now = steps.index(own) if own else len(others)
    for way in ways:
        is_urgent = way.job in (Job.RUFF, Job.DISCARD)
        places = range(len(others) + 1) if way == own else dict.fromkeys([now, 0] if is_urgent or not own else [now])
        for place in places:
            yield (*others[:place], way, *others[place:])
    if own and own.job is not Job.DRAW:
        yield others
