"""What becomes of one rule in one position: it can fire, or something stops it."""

from __future__ import annotations

from enum import IntEnum

import attrs

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.inference import cells
from bridge.bidding.inference.logic import is_impossible
from bridge.bidding.language.patterns import ILLEGAL
from bridge.bidding.language.rules import Instance, Rule


class Status(IntEnum):
    """The later in this list, the nearer the rule came to firing."""

    NOT_APPLICABLE = 0
    ILLEGAL = 1
    NO_HAND = 2
    VETOED = 3
    TAKEN = 4
    """An earlier rule has given the call another sense."""
    SHADOWED = 5
    ALIVE = 6


@attrs.frozen
class Verdict:
    status: Status
    winners: tuple[Rule, ...] = ()
    """The rules that stop it."""
    instance: Instance | None = None


def verdict_at(turn: Turn, instances: list[Instance]) -> Verdict:
    """The best that any instance of a rule does here. Any status but `ALIVE` is proved."""
    best = Verdict(Status.NOT_APPLICABLE)
    for instance in instances:
        if turn.holds(instance.guard):
            verdict = _of_instance(turn, instance)
            if verdict.status is Status.ALIVE:
                return verdict
            best = max(best, verdict, key=lambda each: each.status)
    return best


def _of_instance(turn: Turn, instance: Instance) -> Verdict:
    call = turn.call_table[instance.slot]
    if call == ILLEGAL:
        return Verdict(Status.ILLEGAL, (), instance)
    test, known = turn.test(instance.condition), turn.me.knowledge.cells
    if test is None or is_impossible(test, within=known):
        return Verdict(Status.NO_HAND, (), instance)
    options, room = turn.options, known & test.may()
    place = next((place for place, option in enumerate(options) if option.instance is instance), None)
    rivals: list[Option] = []
    for option in options[:place]:
        if option.instance.rule is not instance.rule and cells.is_possible(room & option.test.may()):
            rivals.append(option)
            room &= option.test.may_fail()
    escapes = [option.test.negated() for option in rivals]
    if cells.is_possible(room) and not is_impossible(test, *escapes, within=room):
        return Verdict(Status.ALIVE, (), instance)
    if place is None and (barred := _barred(turn, instance, call)):
        return barred
    for option, escape in zip(rivals, escapes, strict=True):
        if is_impossible(test, escape, within=known):
            return Verdict(Status.SHADOWED, (option.instance.rule,), instance)
    return Verdict(Status.SHADOWED, tuple(dict.fromkeys(option.instance.rule for option in rivals)), instance)


def _barred(turn: Turn, instance: Instance, call: int) -> Verdict | None:
    """Why a rule is not even among the options, if a `never` rule or another sense of its call is the cause."""
    if veto := turn.vetoes.get(call):
        return Verdict(Status.VETOED, (veto.rule,), instance)
    owner = next((option.instance for option in turn.options if option.call == call), None)
    if owner and owner.sense != instance.sense:
        return Verdict(Status.TAKEN, (owner.rule,), instance)
    return None
