"""The calls that a system offers in one position, in the order in which a hand tries them."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from bridge.bidding.engine.state import State
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import ALWAYS, Test, Unbeaten
from bridge.bidding.inference.memo import Memo
from bridge.bidding.inference.specialiser import Specialised, specialiser
from bridge.bidding.language.expr import Expr, at_least
from bridge.bidding.language.patterns import ILLEGAL
from bridge.bidding.language.rules import Instance


class Option(NamedTuple):
    """A call (by its index), the rule that makes it, and what the hand must have."""

    call: int
    instance: Instance
    test: Test

    @property
    def unrivalled(self) -> Option:
        """Without giving way to the same rule in another suit. Positions share that test, so it can key a cache."""
        return Option(self.call, self.instance, self.test.own) if isinstance(self.test, Unbeaten) else self


_new_option: Callable[[tuple[int, Instance, Test]], Option] = partial(tuple.__new__, Option)
"""Twice as quick as `Option(...)`, which a position would call dozens of times."""


_Leads = dict[tuple[Expr, Expr], Test | None]
"""What it takes in one position for one measure to exceed another. Many rules prefer by the same measure."""


def _ready(instance: Instance) -> tuple[Specialised, int, object]:
    """All that is read of a live rule in each position, in one place."""
    return specialiser(instance.condition), instance.slot, instance.sense


_READY = Memo(_ready, 16384)


def vetoed(turn: State) -> dict[int, Instance]:
    """The calls that the system's `never` list rules out here."""
    return {turn.call_table[veto.slot]: veto for veto in turn.we.book.vetoes(turn.call_table, turn)[0][::-1] if veto}


def options_at(turn: State, strict: bool = True) -> list[Option]:
    """Every option up to the first that any hand fits.

    A call has one sense in a position: that of the first rule for it that the player could still fit. Rules that
    would give it another are left out. Unless `strict`, neither vetoes nor `complete` hold anything back.
    """
    banned = vetoed(turn) if strict else None
    calls = _without(turn.call_table, *banned) if banned else turn.call_table
    options: list[Option] = []
    senses: dict[int, object] = {}
    leads: _Leads = {}
    for bound in turn.we.book.situations(turn.we.patterns, turn):
        for group in filter(any, bound.live(calls, turn)):
            found: list[Option] = []
            takes_all = False
            for instance in filter(None, group):
                test_at, slot, sense = _READY[instance]
                if (test := test_at(None, turn)) is None:
                    continue
                call = calls[slot]
                if senses.setdefault(call, sense) != sense:
                    if _is_open(call, options + found, turn):
                        continue
                    senses[call], options = sense, [other for other in options if other.call != call]
                found.append(_new_option((call, instance, test)))
                takes_all |= test is ALWAYS
            options += _by_preference(found, turn, leads) if len(found) > 1 else found
            if takes_all:
                return options
        if strict and bound.situation.is_complete:
            break
    return options


@lru_cache(256)
def _without(calls: tuple[int, ...], *banned: int) -> tuple[int, ...]:
    return tuple([ILLEGAL if call in banned else call for call in calls])


def _is_open(call: int, options: list[Option], turn: State) -> bool:
    """Whether the player's earlier calls leave room for any rule that has this call so far."""
    known = turn.me.knowledge.cells & cells.USUAL or turn.me.knowledge.cells
    return any(known & option.test.may() for option in options if option.call == call)


def _by_preference(found: list[Option], turn: State, leads: _Leads) -> list[Option]:
    """One rule's options in several suits. Each gives way to a later one that fits and that the rule prefers."""
    rule = found[0].instance.rule
    if rule.order == "cheapest":
        found = sorted(found, key=lambda option: option.call)
    if rule.measure is None:
        return found
    ranked = []
    for place, option in enumerate(found, 1):
        call, instance, test = option
        rivals = []
        for _, other, its_test in found[place:]:
            pair = other.measure, instance.measure
            if pair not in leads:
                leads[pair] = _BEATS[pair](None, turn)
            if ahead := leads[pair]:
                rivals.append((ahead, its_test))
        ranked.append(_new_option((call, instance, Unbeaten(test, rivals))) if rivals else option)
    return ranked


def _beats(measures: tuple[Expr, Expr]) -> Specialised:
    return specialiser(at_least(*measures, 1))


_BEATS = Memo(_beats, 4096)
