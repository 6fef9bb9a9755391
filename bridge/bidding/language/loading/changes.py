"""One file's edits to the rules of others."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import attrs

from bridge.bidding.language.errors import Place, SystemFileError, SystemFileWarning, resource_folder, suggestion
from bridge.bidding.language.loading import schema
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.rules import Rule
from bridge.model import quoted

_VERBS = ("replace", "remove", "before", "after")
_REQUIRED = ("id", "call", "why")


def apply_all(changes: list[Node], lists: list[list[Rule]], retired: Mapping[str, str]) -> list[SystemFileWarning]:
    """Make the changes to these lists of rules, in order. `retired` has the successor of each rule that is gone."""
    editor = _Editor(lists, retired)
    for change in changes:
        editor.apply(change)
    _settle_ids(lists)
    return editor.warnings


@attrs.define
class _Editor:
    lists: list[list[Rule]]
    retired: Mapping[str, str]
    removed: dict[str, Node] = attrs.field(factory=dict)
    """Where each rule was removed so far."""
    warnings: list[SystemFileWarning] = attrs.field(factory=list)

    def apply(self, change: Node) -> None:
        """Replace some of a rule's keys, remove it, or put a new rule before or after it."""
        fields = change.fields((*_VERBS, *schema.RULE_KEYS))
        verbs = [verb for verb in _VERBS if verb in fields]
        if len(verbs) != 1:
            raise change.error(f"a change has exactly one of: {', '.join(_VERBS)}")
        verb = verbs[0]
        target = fields.pop(verb)
        if verb == "remove":
            if fields:
                raise change.error("'remove' takes only the ids of rules")
            for each in target.items():
                self._remove(each)
        elif verb == "replace":
            self._replace(target, fields)
        else:
            rules, at = self._neighbour(target, verb)
            change.fields((verb, *schema.RULE_KEYS), _REQUIRED)
            rules.insert(at + (verb == "after"), schema.rule(fields))

    def _remove(self, target: Node) -> None:
        if found := self._to_change(target):
            rules, at = found
            del rules[at]
            self.removed[target.sentence()] = target

    def _replace(self, target: Node, fields: dict[str, Node]) -> None:
        if found := self._to_change(target):
            rules, at = found
            merged = {**rules[at].fields, "id": target, **fields}
            rules[at] = schema.rule({key: node for key, node in merged.items() if node.value or key in _REQUIRED})

    def _to_change(self, target: Node) -> tuple[list[Rule], int] | None:
        """The rule to replace or remove. If it is retired, or another file has removed it, there is only a warning."""
        name = target.sentence()
        if found := _find(name, self.lists, target):
            return found
        if _is_built_in_system(target.place):
            return None  # it adjusts a convention that a child has switched off
        if name in self.retired:
            cause = f"the rule '{name}' has given way to '{self.retired[name]}'"
        elif name in self.removed and self.removed[name].place.file != target.place.file:
            cause = f"'{Path(self.removed[name].place.file).stem}' removes the rule '{name}'"
        else:
            raise self._unknown(name, target)
        if not target.place.is_built_in:
            self.warnings.append(SystemFileWarning(target.place, f"{cause}, so this change does nothing"))
        return None

    def _neighbour(self, target: Node, verb: str) -> tuple[list[Rule], int]:
        """The rule beside which a new one goes. A retired rule's successor stands in for it."""
        name = target.sentence()
        if name in self.retired and not _find(name, self.lists, target):
            cause = f"the rule '{name}' has given way to '{self.retired[name]}', so the new rule goes {verb} that"
            self.warnings.append(SystemFileWarning(target.place, cause))
            name = self.retired[name]
        if found := _find(name, self.lists, target):
            return found
        raise self._unknown(name, target)

    def _unknown(self, name: str, target: Node) -> SystemFileError:
        if target.place.is_built_in:
            file = Path(target.place.file).stem
            return target.error(
                f"'{file}' builds on the rule '{name}', which this system lacks. "
                f"Switch on the convention that has that rule, or add '{file}: off' under 'conventions'"
            )
        known = [rule.id for rules in self.lists for rule in rules]
        return target.error(f"there is no rule {quoted(name)}.{suggestion(name, known)}")


def _is_built_in_system(place: Place) -> bool:
    return Path(place.file).parent == resource_folder("systems")


def _find(name: str, lists: list[list[Rule]], asker: Node) -> tuple[list[Rule], int] | None:
    """Where a user's rule and a built-in one share an id, each side means its own."""
    found = [(rules, at) for rules in lists for at, rule in enumerate(rules) if rule.id == name]
    return min(found, key=lambda place: place[0][place[1]].place.is_built_in != asker.place.is_built_in, default=None)


def _settle_ids(lists: list[list[Rule]]) -> None:
    """An id is used once. A user's rule keeps its id, and a built-in one with the same id takes another."""
    users = {rule.id for rules in lists for rule in rules if not rule.place.is_built_in}
    seen: dict[str, Rule] = {}
    for rules in lists:
        for at, rule in enumerate(rules):
            if rule.place.is_built_in and rule.id in users:
                rules[at] = rule = attrs.evolve(rule, id=f"built-in-{rule.id}")
            if (first := seen.setdefault(rule.id, rule)) is not rule:
                raise SystemFileError(rule.place, f"the id {quoted(rule.id)} is already used at {first.place}")
