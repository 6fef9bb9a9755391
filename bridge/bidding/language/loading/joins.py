"""Rules that add hands to a call which has a meaning already."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product

import attrs

from bridge.bidding.language.errors import suggestion
from bridge.bidding.language.loading import schema
from bridge.bidding.language.patterns import NO_BID, Pattern, Suits, call_table
from bridge.bidding.language.rules import Rule, Situation
from bridge.model import CALLS, PASS, Call, quoted

_MEANING = ("forcing", "alert", "means", "agrees", "passable")
_GAME_LEVELS = (5, 5, 4, 4, 3)
_MOST_SPELLINGS = 8

Calls = tuple[Call, ...]


def joined(situations: list[Situation]) -> tuple[Situation, ...]:
    """Each rule that joins another has taken that one's meaning."""
    by_id = {rule.id: rule for situation in situations for rule in situation.rules}

    def settled(rule: Rule, situation: Situation) -> Rule:
        other = _named(rule, by_id) if "joins" in rule.fields else _meant_alike(rule, situation, situations)
        if other is None:
            return rule
        own = {key: node for key, node in rule.fields.items() if key not in _MEANING}
        taken = {key: other.fields[key] for key in _MEANING if key in other.fields}
        return attrs.evolve(schema.rule(own | taken), id=rule.id)

    def kept(situation: Situation) -> tuple[Rule, ...]:
        return tuple(settled(rule, situation) for rule in situation.rules if not _is_orphan(rule, by_id))

    return tuple(attrs.evolve(each, rules=kept(each)) for each in situations)


def _is_orphan(rule: Rule, by_id: dict[str, Rule]) -> bool:
    """A built-in rule goes with the call that it joins, if the user has removed that."""
    node = rule.fields.get("joins")
    if node is None or not node.place.is_built_in:
        return False
    return by_id.keys().isdisjoint((node.sentence(), f"built-in-{node.sentence()}"))


def _named(rule: Rule, by_id: dict[str, Rule]) -> Rule:
    node = rule.fields["joins"]
    name = node.sentence()
    other = by_id.get(f"built-in-{name}") if node.place.is_built_in or name == rule.id else None
    other = other or by_id.get(name)
    if other is None:
        raise node.error(f"there is no rule {quoted(name)} to join.{suggestion(name, by_id)}")
    if "joins" in other.fields:
        raise node.error(f"{quoted(name)} itself joins {quoted(other.fields['joins'].sentence())}. Name that one")
    if own := next((key for key in _MEANING if key in rule.fields and not rule.fields[key].place.is_built_in), None):
        raise rule.fields[own].error(f"a rule that joins {quoted(name)} takes its '{own}' from there. Leave this out")
    return other


def _meant_alike(rule: Rule, situation: Situation, situations: list[Situation]) -> Rule | None:
    """The built-in convention that a user's artificial call differs from only in the wording of its alert.

    If the user gives the call a meaning or answers of its own, it is another convention, and takes the call over.
    """
    if rule.place.is_built_in or "alert" not in rule.fields or "means" in rule.fields or rule.variables:
        return None
    for calls in _spellings(situation):
        call = _call_after(rule, calls)
        if call is None or _is_answered_by_user(situations, (*calls, call, PASS)):
            return None
        for other in _built_in_rules_for(situations, calls, call):
            if "alert" in other.fields and _settings(other) == _settings(rule):
                return other
    return None


def _settings(rule: Rule) -> list[str]:
    return [rule.setting(key) for key in ("forcing", "agrees", "passable")]


def _spellings(situation: Situation) -> Iterator[Calls]:
    """A few of its auctions, if they have only exact calls."""
    for pattern in situation.patterns:
        choices = [[form for form in step.forms if form.plain or form.step.isdigit()] for step in pattern.steps]
        for forms in islice(product(*choices), _MOST_SPELLINGS):
            if not any(form.variables for form in forms):
                yield tuple(CALLS[form.slot(())] for form in forms)


def _last_bid(calls: Calls) -> int:
    return max([NO_BID, *(call.index for call in calls)])


def _call_after(rule: Rule, calls: Calls) -> Call | None:
    if rule.call.step == "any":
        return None
    index = call_table(_last_bid(calls), PASS.index, _GAME_LEVELS)[rule.call.slot(())]
    return CALLS[index] if index > NO_BID else None


def _matches(pattern: Pattern, calls: Calls) -> list[Suits]:
    if len(pattern.steps) != len(calls):
        return []
    found: list[Suits] = [()]
    for place, (step, call) in enumerate(zip(pattern.steps, calls, strict=True)):
        last_bid = _last_bid(calls[:place])
        found = [bound for suits in found for form in step.forms for bound in form.matches(call, last_bid, suits)]
    return found


def _is_answered_by_user(situations: list[Situation], calls: Calls) -> bool:
    own = (situation for situation in situations if not situation.place.is_built_in)
    return any(_matches(pattern, calls) for situation in own for pattern in situation.patterns)


def _built_in_rules_for(situations: list[Situation], calls: Calls, call: Call) -> Iterator[Rule]:
    for situation in situations:
        if any(_matches(pattern, calls) for pattern in situation.patterns):
            for rule in situation.rules:
                is_plain = rule.is_built_in and "joins" not in rule.fields and not rule.variables
                if is_plain and _call_after(rule, calls) == call:
                    yield rule
