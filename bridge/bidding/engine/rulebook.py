"""A system made ready to bid: which situations an auction has reached, with their guards as functions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any

import attrs

from bridge.bidding.engine import matcher
from bridge.bidding.inference.evaluator import Evaluate, Source, evaluator
from bridge.bidding.language.expr import Expr, truth
from bridge.bidding.language.patterns import ILLEGAL, Label, Suits, bindings
from bridge.bidding.language.rules import Instance, Rule, Situation
from bridge.bidding.language.system import System
from bridge.model import CALLS, Call

Live = Callable[[Sequence[int], Any], list[Sequence[Instance | None]]]
"""From a call table and a turn to each rule's instances, each false if its call is illegal or its guard fails."""


@attrs.frozen(eq=False, slots=False)
class BoundSituation:
    """A situation with its pattern's suits filled in."""

    system: System
    order: int
    """Its place in the system."""
    situation: Situation
    suits: Suits
    guard: Expr

    @cached_property
    def applies(self) -> Evaluate:
        return evaluator(self.guard)

    @cached_property
    def groups(self) -> list[tuple[Rule, list[Instance]]]:
        return [(rule, self.system.instances(rule, self.suits)) for rule in self.situation.rules]

    @cached_property
    def live(self) -> Live:
        return _live([instances for _, instances in self.groups])


@attrs.frozen(eq=False)
class PatternState:
    """Where an auction has brought one side: the patterns still running, and the situations that they match now."""

    matches: matcher.Matches
    situations: list[BoundSituation]
    stands_for: Call | None
    """The natural bid that the side's artificial one, just made, is taken for."""


class Rulebook:
    def __init__(self, system: System) -> None:
        self.system = system
        self._bound = lru_cache(None)(self._newly_bound)
        without_patterns = [order for order, situation in enumerate(system.situations) if not situation.patterns]
        self.general = [bound for order in without_patterns for bound in self._bound(order, ())]
        """The situations that may come after any auction."""
        self._applying = _applying(self.general)
        self._state = lru_cache(2048)(self._new_state)
        self.after = lru_cache(8192)(self._after)
        self.readings = lru_cache(None)(self._readings)
        self.start = self._state(matcher.Advance(matcher.start(system)))

    def situations(self, state: PatternState, turn: Any) -> list[BoundSituation]:
        """Those that apply, in order."""
        found = [*filter(None, self._applying(None, turn))]
        if state.situations:
            found += [bound for bound in state.situations if bound.applies(None, turn)]
            found.sort(key=attrgetter("order"))
        return found

    @cached_property
    def vetoes(self) -> Live:
        return _live([[instance for rule in self.system.never for instance in self.system.instances(rule)]])

    @cached_property
    def judgement(self) -> Live:
        return _live([self.system.instances(rule) for rule in self.system.judgement])

    @cached_property
    def _natural(self) -> list[Instance]:
        return [instance for rule in self.system.natural for instance in self.system.instances(rule)]

    def _readings(self, call: int) -> list[Instance]:
        """The `natural` rules that may be for a call: all but those that name another outright."""
        return [each for each in self._natural if each.slot == call or each.slot >= len(CALLS)]

    def _after(
        self, state: PatternState, call: int, ours: bool, last_bid: int, marks: frozenset[Label]
    ) -> PatternState:
        return self._state(matcher.advance(self.system, state.matches, CALLS[call], ours, last_bid, marks))

    def _new_state(self, advance: matcher.Advance) -> PatternState:
        matches = advance.matches
        matched = {(progress.order, progress.suits) for progress in matches if progress.is_match}
        found = [bound for order, suits in sorted(matched) for bound in self._bound(order, suits)]
        return PatternState(matches, found, advance.stands_for)

    def _newly_bound(self, order: int, suits: Suits) -> list[BoundSituation]:
        """A situation with its pattern's suits, in each way that its `if` can take others."""
        situation = self.system.situations[order]
        return [
            BoundSituation(self.system, order, situation, each, self.system.guard(situation, each))
            for each in bindings(suits, situation.variables)
        ]


def _applying(situations: list[BoundSituation]) -> Callable[[None, Any], list[BoundSituation | None]]:
    """One function for all the guards. It gives each situation, or something false if its guard fails."""
    source = Source()
    checks = [f"{source.part(bound.guard)} and {source.name(bound)}" for bound in situations]
    return source.function(f"[{', '.join(checks)}]")


def _live(groups: list[list[Instance]]) -> Live:
    """One function for all the guards. What a rule asks in every suit is asked once, and the shortest first."""
    source, lists = Source(), []
    for group in groups:
        needs = {each: sorted(_conjuncts(each.guard), key=attrgetter("size")) for each in group}
        needs = {each: parts for each, parts in needs.items() if each.guard is not truth(False)}
        common = [part for part in next(iter(needs.values()), ()) if all(part in own for own in needs.values())]
        checks = [
            [
                f"calls[{source.name(each.slot)}] != {ILLEGAL}",
                *(source.part(part) for part in parts if part not in common),
                source.name(each),
            ]
            for each, parts in needs.items()
        ]
        listed = f"[{', '.join(map(' and '.join, checks))}]"
        lists.append(f"{listed} if {' and '.join(map(source.part, common))} else ()" if common else listed)
    return source.function(f"[{', '.join(lists)}]", "calls, turn, hand=None")


def _conjuncts(guard: Expr) -> list[Expr]:
    """All that a guard needs. A term that only joins such needs is opened up."""
    body = guard.args[0] if guard.op == "term" else guard
    return [part for arg in body.args for part in _conjuncts(arg)] if body.op == "all" else [guard]
