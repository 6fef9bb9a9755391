"""The calls that a system offers in one position, in the order in which a hand tries them."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from bridge.bidding import cells
from bridge.bidding.conditions import ALWAYS, Test, Unbeaten
from bridge.bidding.language.expr import at_least
from bridge.bidding.language.rules import Instance
from bridge.bidding.specialiser import specialiser
from bridge.bidding.state import State


class Option(NamedTuple):
    """A call (by its index), the rule that makes it, and what the hand must have."""

    call: int
    instance: Instance
    test: Test


@lru_cache(16384)
def _option(call: int, instance: Instance, test: Test, *rivals: tuple[Test, Test]) -> Option:
    return Option(call, instance, Unbeaten(test, rivals) if rivals else test)


def vetoed(turn: State) -> dict[int, Instance]:
    """The calls that the system's `never` list rules out here."""
    return {turn.call_table[veto.slot]: veto for veto in turn.we.book.vetoes(turn.call_table, turn)[::-1] if veto}


def options_at(turn: State, strict: bool = True) -> list[Option]:
    """Every option up to the first that any hand fits.

    A call has one sense in a position: that of the first rule for it that the player could still fit. Rules that
    would give it another are left out. Unless `strict`, neither vetoes nor `complete` hold anything back.
    """
    banned = vetoed(turn) if strict else None
    calls = _without(turn.call_table, *banned) if banned else turn.call_table
    options: list[Option] = []
    owners: dict[int, Option] = {}
    for setting in turn.we.stage.settings:
        if not setting.applies(None, turn):
            continue
        found: list[Option] = []
        for instance in filter(None, setting.live(calls, turn)):
            if found and found[0].instance.rule is not instance.rule and _add(options, found, turn):
                return options
            if (test := specialiser(instance.condition)(None, turn)) is None:
                continue
            option = _option(calls[instance.slot], instance, test)
            owner = owners.setdefault(option.call, option)
            if owner is not option and owner.instance.sense != instance.sense:
                if _is_open(option.call, options + found, turn):
                    continue
                owners[option.call] = option
                options[:] = [other for other in options if other.call != option.call]
            found.append(option)
        if (found and _add(options, found, turn)) or (strict and setting.situation.is_complete):
            break
    return options


@lru_cache(256)
def _without(calls: tuple[int, ...], *banned: int) -> tuple[int, ...]:
    return tuple([-1 if call in banned else call for call in calls])


def _add(options: list[Option], found: list[Option], turn: State) -> bool:
    """Move one rule's options to the list, and say whether they take every hand."""
    takes_all = found[0].test is ALWAYS if len(found) == 1 else any(option.test is ALWAYS for option in found)
    options += _by_preference(found, turn) if len(found) > 1 else found
    found.clear()
    return takes_all


def _is_open(call: int, options: list[Option], turn: State) -> bool:
    """Whether the player's earlier calls leave room for any rule that has this call so far."""
    known = turn.me.knowledge.cells & cells.USUAL or turn.me.knowledge.cells
    return any(option.call == call and known & option.test.may() for option in options)


def _by_preference(found: list[Option], turn: State) -> list[Option]:
    """One rule's options in several suits. Each gives way to a later one that fits and that the rule prefers."""
    rule = found[0].instance.rule
    if rule.order == "cheapest":
        found = sorted(found, key=lambda option: option.call)
    if rule.measure is None:
        return found
    ranked = []
    for place, (call, instance, test) in enumerate(found, 1):
        rivals = []
        for other in found[place:]:
            if ahead := _beats(other.instance, instance)(None, turn):
                rivals.append((ahead, other.test))
        ranked.append(_option(call, instance, test, *rivals))
    return ranked


@lru_cache(4096)
def _beats(one: Instance, other: Instance) -> Callable[[None, State], Test | None]:
    return specialiser(at_least(one.measure, other.measure, 1))
