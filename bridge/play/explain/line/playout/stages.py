"""Cuts a playout into stages: the runs of tricks that serve one step of the line."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from bridge.model import SEATS
from bridge.play.explain.line.playout.tricks import Playout, is_cashed
from bridge.play.planning.rehearsing.rehearsal import Record
from bridge.play.planning.steps import Job, Line, Step


class Stage(NamedTuple):
    step: Step | None
    """None for the taking of winners."""
    records: list[Record]
    is_resumed: bool = False
    """The step was begun in an earlier stage."""
    is_incidental: bool = False
    """The suit came good while its top cards were serving as entries, so the step had no tricks of its own."""

    @property
    def job(self) -> Job | None:
        return self.step.job if self.step else None

    @property
    def is_cashing_out(self) -> bool:
        """It takes the winners of several suits."""
        return self.step is None and len({each.suit for each in self.records}) > 1

    @property
    def crossings(self) -> list[Record]:
        return [each for each in self.records if each not in self.rounds]

    @property
    def rounds(self) -> list[Record]:
        """Without the tricks that only cross to the other hand."""
        return [each for each in self.records if self.is_incidental or not (each.lead and each.lead.crosses)]


def stages(playout: Playout, line: Line) -> list[Stage]:
    """A trick that a defender leads belongs to none."""
    led = _with_their_steps(playout)
    found: list[Stage] = []
    for step, run in groupby(led, lambda each: each[0]):
        is_resumed = any(stage.step == step and stage.rounds for stage in found)
        found.append(Stage(step, [record for _, record in run], is_resumed))
    end = max((place + 1 for place, stage in enumerate(found) if stage.step), default=0)
    return [*found[:end], *_incidental(playout, line, found), *found[end:]]


def _with_their_steps(playout: Playout) -> list[tuple[Step | None, Record]]:
    """Each trick that declarer leads. Winners that are cashed just before their suit is ruffed prepare for that."""
    led: list[tuple[Step | None, Record]] = []
    for record in playout.later:
        if record.lead:
            last = led[-1][0] if led else None
            led.append((record.lead.step or _carried_on(last, record) or _late_ruff(playout, record), record))
    for place in reversed(range(1, len(led))):
        (step, record), (following, _) = led[place - 1], led[place]
        if step is None and following and following.job is Job.RUFF and following.suit is record.suit:
            led[place - 1] = following, record
    return led


def _carried_on(step: Step | None, record: Record) -> Step | None:
    """The last step, if this trick goes straight on to cash its suit."""
    is_a_side_suit = step is not None and step.job in (Job.SET_UP, Job.DISCARD) and step.suit is record.suit
    return step if is_a_side_suit and is_cashed(record) else None


def _late_ruff(playout: Playout, record: Record) -> Step | None:
    """One that the line did not foresee, as after a discard. It is a step all the same."""
    return Step(Job.RUFF, record.suit, ruffer=SEATS[record.winner]) if record in playout.extra_ruffs else None


def _incidental(playout: Playout, line: Line, found: list[Stage]) -> Iterator[Stage]:
    for step in line.steps:
        is_played = any(stage.step == step and stage.rounds for stage in found)
        if step.job is not Job.DRAW and step.leader is None and not is_played:
            rounds = [each for each in playout.later if each.lead and each.suit is step.suit]
            may_run = playout.position.suits[step.suit].is_solid_if_even and step.suit is not playout.position.attacked
            if rounds and may_run and all(map(is_cashed, rounds)):
                yield Stage(step, rounds, is_incidental=True)
