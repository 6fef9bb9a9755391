"""The calls that a system offers in one position, in the order in which a hand tries them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from bridge.bidding import cells
from bridge.bidding.conditions import ALWAYS, AllOf, AnyOf, Test, Unbeaten
from bridge.bidding.language.rules import Instance, Rule

if TYPE_CHECKING:
    from bridge.bidding.turn import Turn


class Option(NamedTuple):
    """A call (by its index), the rule that makes it, and what the hand must have."""

    call: int
    instance: Instance
    test: Test


def vetoed(turn: Turn) -> dict[int, Instance]:
    """The calls that the system's `never` list rules out here."""
    return {veto.index_at(turn): veto for veto in reversed(turn.system.vetoes) if veto.applies(None, turn)}


def options_at(turn: Turn, strict: bool = True) -> list[Option]:
    """Every option up to the first that any hand fits.

    A call has one sense in a position: that of the first rule for it that the player could still fit. Rules that
    would give it another are left out. Unless `strict`, neither vetoes nor `complete` hold anything back.
    """
    banned = vetoed(turn) if strict else None
    calls = tuple(-1 if call in banned else call for call in turn.call_table) if banned else turn.call_table
    options: list[Option] = []
    owners: dict[int, Option] = {}
    for setting in turn.system.matcher.settings(turn.calls):
        if not setting.applies(None, turn):
            continue
        for rule, instances in setting.groups:
            found: list[Option] = []
            for instance in instances:
                if (call := calls[instance.slot]) >= 0 and instance.applies(None, turn):
                    test = instance.specialise(turn)
                    if test is None:
                        continue
                    option = Option(call, instance, test)
                    owner = owners.setdefault(call, option)
                    if owner is not option and owner.instance.sense != instance.sense:
                        if _still_open(owner, options + found, turn):
                            continue
                        owners[call] = option
                        options[:] = [other for other in options if other.call != call]
                    found.append(option)
            if found:
                options += _by_preference(rule, found, turn) if len(found) > 1 else found
                for option in found:
                    if option.test is ALWAYS:
                        return options
        if strict and setting.situation.is_complete:
            break
    return options


def _still_open(owner: Option, options: list[Option], turn: Turn) -> bool:
    """Whether the player's earlier calls leave room for any rule that has this call so far."""
    known = turn.known[0].cells & cells.USUAL or turn.known[0].cells
    return any(option.call == owner.call and known & option.test.may() for option in options)


def _by_preference(rule: Rule, found: list[Option], turn: Turn) -> list[Option]:
    """One rule's options in several suits. Each gives way to a later one that fits and that the rule prefers."""
    if rule.order == "cheapest":
        found = sorted(found, key=lambda option: option.call)
    if rule.measure is None:
        return found
    ranked = []
    for place, option in enumerate(found, 1):
        rivals: list[Test] = []
        for other in found[place:]:
            better = other.instance.beats(option.instance)(turn)
            if better is not None:
                rivals.append(AllOf([better, other.test]))
        if rivals:
            option = Option(option.call, option.instance, Unbeaten(option.test, AnyOf(rivals)))
        ranked.append(option)
    return ranked
