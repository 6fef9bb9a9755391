"""One file's edits to the rules of others."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

import attrs

from bridge.bidding.language.errors import SystemFileError, SystemFileWarning, suggestion
from bridge.bidding.language.loading import schema
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.rules import Rule
from bridge.model import quoted

_VERBS = ("replace", "remove", "before", "after")


def apply(
    change: Node, lists: list[list[Rule]], retired: Mapping[str, str], removed: dict[str, Node]
) -> Iterator[SystemFileWarning]:
    """Replace some of a rule's keys, remove it, or put a new rule before or after it.

    `removed` has where each rule was removed so far, and is added to.
    """
    fields = change.fields((*_VERBS, *schema.RULE_KEYS))
    verbs = [verb for verb in _VERBS if verb in fields]
    if len(verbs) != 1:
        raise change.error(f"a change has exactly one of: {', '.join(_VERBS)}")
    verb = verbs[0]
    targets = fields.pop(verb)
    if verb == "remove" and fields:
        raise change.error("'remove' takes only the ids of rules")
    for target in targets.items() if verb == "remove" else [targets]:
        name = target.sentence()
        if name in retired and not _find(name, lists, target):
            outcome = f"the new rule goes {verb} that" if verb in ("before", "after") else "this change does nothing"
            yield SystemFileWarning(target.place, f"the rule '{name}' has given way to '{retired[name]}', so {outcome}")
            if verb in ("replace", "remove"):
                continue
            name = retired[name]
        if not (found := _find(name, lists, target)):
            if verb in ("replace", "remove") and name in removed and removed[name].place.file != target.place.file:
                by = Path(removed[name].place.file).stem
                yield SystemFileWarning(target.place, f"'{by}' removes the rule '{name}', so this change does nothing")
                continue
            if target.place.is_built_in:
                file = Path(target.place.file).stem
                raise target.error(
                    f"'{file}' builds on the rule '{name}', which this system lacks. "
                    f"Switch on the convention that has that rule, or add '{file}: off' under 'conventions'"
                )
            known = [rule.id for rules in lists for rule in rules]
            raise target.error(f"there is no rule {quoted(name)}.{suggestion(name, known)}")
        rules, at = found
        if verb == "remove":
            del rules[at]
            removed[name] = target
        elif verb == "replace":
            merged = {**rules[at].fields, "id": target, **fields}
            rules[at] = schema.rule(
                {key: node for key, node in merged.items() if node.value or key in ("id", "call", "why")}
            )
        else:
            change.fields((verb, *schema.RULE_KEYS), ("id", "call", "why"))
            rules.insert(at + (verb == "after"), schema.rule(fields))


def _find(name: str, lists: list[list[Rule]], asker: Node) -> tuple[list[Rule], int] | None:
    """Where a user's rule and a built-in one share an id, each side means its own."""
    found = [(rules, at) for rules in lists for at, rule in enumerate(rules) if rule.id == name]
    return min(found, key=lambda place: place[0][place[1]].place.is_built_in != asker.place.is_built_in, default=None)


def settle_ids(lists: list[list[Rule]]) -> None:
    """An id is used once. A user's rule keeps its id, and a built-in one with the same id takes another."""
    users = {rule.id for rules in lists for rule in rules if not rule.place.is_built_in}
    seen: dict[str, Rule] = {}
    for rules in lists:
        for at, rule in enumerate(rules):
            if rule.place.is_built_in and rule.id in users:
                rules[at] = rule = attrs.evolve(rule, id=f"built-in-{rule.id}")
            if (first := seen.setdefault(rule.id, rule)) is not rule:
                raise SystemFileError(rule.place, f"the id {quoted(rule.id)} is already used at {first.place}")
