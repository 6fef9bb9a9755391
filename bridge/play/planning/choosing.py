"""Chooses a line: begins with the natural one, and keeps each change that does better on the sampled layouts."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from bridge.model import Strain
from bridge.play.planning.habits import Habits
from bridge.play.planning.holding import Way
from bridge.play.planning.openings import openings
from bridge.play.planning.position import Position
from bridge.play.planning.proposals import proposals
from bridge.play.planning.rehearsing.rehearsal import Rehearsal
from bridge.play.planning.steps import Job, Line, Step

_UNDERTRICK, _OVERTRICK = 0.15, 0.025
"""What a trick counts for, when the contract counts for one. Each further overtrick counts for less."""
_PROOF = 0.9
"""By how many standard errors a less natural line must win. Among so many changes, one will always look lucky."""
_SAFE = 0.93
"""A line that makes the contract less often is given any spare finesse as a last chance."""
_STAGES = (16, 32, 64, 10_000)
"""A change is dropped after so many layouts, unless it may yet prove the better."""
_HOPE = 1.2
"""That is, unless it is within so many standard errors."""
_PASSES = 3


class Sample(NamedTuple):
    """Layouts that fit what declarer can see. The weights add up to one."""

    layouts: Sequence[Sequence[int]]
    weights: Sequence[float]


class _Trials:
    """Rehearses each line once on each layout, and only as far as it is asked to."""

    def __init__(self, position: Position, sample: Sample, usual: int) -> None:
        self._position, self._sample = position, sample
        self._scores: dict[Line, list[float]] = {}
        self.steps, self.openings = proposals(position), dict(openings(position, usual))
        self.habits = Habits(position)

    def _scored(self, line: Line, count: int) -> list[float]:
        scores = self._scores.setdefault(line, [])
        for layout in self._sample.layouts[len(scores) : count]:
            over = Rehearsal(self._position, layout, line).won - self._position.needed
            scores.append(1 + _OVERTRICK * sqrt(over) if over >= 0 else _UNDERTRICK * over)
        return scores[:count]

    def _handicap(self, line: Line) -> float:
        own = sum(self.steps.get(step, 0) for step in line.steps) + self.openings.get(line._replace(steps=()), 0)
        return own + self.habits.handicap(line.steps)

    def is_safe(self, line: Line) -> bool:
        scores = self._scored(line, _STAGES[-1])
        return sum(weight for weight, score in zip(self._sample.weights, scores, strict=True) if score >= 1) >= _SAFE

    def does_no_harm(self, line: Line, best: Line) -> bool:
        return sum(self._scored(line, _STAGES[-1])) >= sum(self._scored(best, _STAGES[-1]))

    def gain(self, line: Line, best: Line) -> float:
        """By how much the line is the better. It is 0 as soon as that looks unlikely."""
        start, gain, error = self._handicap(best) - self._handicap(line), 0.0, 0.0
        for count in _STAGES:
            gaps = [new - old for new, old in zip(self._scored(line, count), self._scored(best, count), strict=True)]
            weights = self._sample.weights[: len(gaps)]
            mean = sum(weight * gap for weight, gap in zip(weights, gaps, strict=True)) / sum(weights)
            error = sqrt(sum((gap - mean) ** 2 for gap in gaps) + 0.02) / len(gaps)
            gain = start + mean
            if gain + _HOPE * error <= 0:
                return 0
        return gain - _PROOF * error * (start <= 0)


def best_line(position: Position, sample: Sample, usual: int = 0, begun: Line | None = None) -> Line:
    """`usual` is second hand's card by the rules of thumb, and `begun` the line so far, if there is one.

    No step is dropped until the others have found their places.
    """
    trials = _Trials(position, sample, usual)
    starts = [begun.steps] if begun else _natural_orders(position, trials.steps)
    ways_to_begin = sorted(trials.openings, key=trials.openings.__getitem__)
    first, *others = (opening._replace(steps=steps) for opening in ways_to_begin for steps in starts)
    best = _improved(trials, first, others)
    for number in range(bool(begun), _PASSES):
        before = best
        for suit in dict.fromkeys(step.suit for step in trials.steps):
            ways = [step for step in trials.steps if step.suit is suit]
            best = _improved(trials, best, [best._replace(steps=steps) for steps in _changes(best.steps, ways)])
        best = _improved(trials, best, [opening._replace(steps=best.steps) for opening in trials.openings])
        best = _pruned(trials, best) if number else best
        if number and best == before:
            break
    return best if trials.is_safe(best) else _with_last_chances(trials, best)


def _pruned(trials: _Trials, best: Line) -> Line:
    """Without the steps that do not help, the least promising first. Trumps always have their place."""
    for step in sorted(best.steps, key=lambda step: (step.job is Job.RUFF, trials.habits.promises[step.suit])):
        if step.job is not Job.DRAW:
            best = _improved(trials, best, [best._replace(steps=tuple(each for each in best.steps if each != step))])
    return best


def _with_last_chances(trials: _Trials, best: Line) -> Line:
    """A finesse that the bidding makes unlikely may be worth nothing in the sample, but is still tried in the end."""
    for step in trials.steps:
        is_spare = step.job is Job.SET_UP and all(step.suit is not other.suit for other in best.steps)
        line = best._replace(steps=(*best.steps, step))
        if is_spare and step.leader is not None and trials.does_no_harm(line, best):
            best = line
    return best


def _improved(trials: _Trials, best: Line, rivals: Sequence[Line]) -> Line:
    for line in rivals:
        if line != best and trials.gain(line, best) > 1e-9:
            best = line
    return best


def _natural_orders(position: Position, steps: Collection[Step]) -> list[tuple[Step, ...]]:
    """Trumps and then the first proposal in each suit; the same with no finesse; and with ruffs, late or early."""
    first: dict[Strain, Step] = {}
    ruffs: dict[Strain, Step] = {}
    for step in steps:
        first.setdefault(step.suit, step)
        if step.ruffer is position.main.partner:
            ruffs.setdefault(step.suit, step)
    plain = sorted(first.values(), key=lambda step: step.job is not Job.DRAW)
    drawing = [step for step in plain if step.job is Job.DRAW]
    rest = [step for step in plain if step.job is not Job.DRAW and step.suit not in ruffs]
    from_the_top = [each if (each := step._replace(leader=None, way=Way())) in steps else step for step in plain]
    orders = plain, from_the_top, [*drawing, *ruffs.values(), *rest], [*ruffs.values(), *drawing, *rest]
    return list(dict.fromkeys(map(tuple, orders)))


def _changes(steps: tuple[Step, ...], ways: Sequence[Step]) -> Iterator[tuple[Step, ...]]:
    """One suit is played in another way, or at another time."""
    others = tuple(step for step in steps if step.suit is not ways[0].suit)
    own = next((step for step in steps if step not in others), None)
    now = steps.index(own) if own else len(others)
    for way in ways:
        is_urgent = way.job in (Job.RUFF, Job.DISCARD)
        places = range(len(others) + 1) if way == own else dict.fromkeys([now, 0] if is_urgent or not own else [now])
        for place in places:
            yield (*others[:place], way, *others[place:])
