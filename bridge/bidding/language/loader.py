"""Puts a system together from its files: parent, chapters, conventions and changes."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator
from functools import lru_cache
from os import PathLike
from pathlib import Path

import attrs

from bridge.bidding.language import schema
from bridge.bidding.language.compiler import Definition, Range, Vocabulary
from bridge.bidding.language.errors import SystemFileError, resource_folder, suggestion
from bridge.bidding.language.files import Files
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.reader import read_yaml
from bridge.bidding.language.rules import Rule
from bridge.bidding.language.syntax import parse
from bridge.bidding.language.system import PortableFiles, System
from bridge.model import BridgeError, quoted

FORMAT = 1
_NEAR_MISS = 0.85
_KEYS = (
    "format", "name", "description", "extends", "conventions", "include",
    "values", "terms", "meanings", "situations", "changes", "never", "natural", "retired",
)  # fmt: skip
_CHANGES = ("replace", "remove", "before", "after")
_TOO_MANY_SUITS = "there are too many suit variables here for each to have its own suit"

Fields = dict[str, Node]


def load_system(source: System | str | Path = "standard") -> System:
    """Load a built-in system by its name, or a system file by its path."""
    if not isinstance(source, System | str | PathLike):
        raise BridgeError(f"a system is a built-in name or a path, not {type(source).__name__}")
    return source if isinstance(source, System) else load_from(source, Files())


def load_from(source: str | Path, files: Files, lazy: bool = False) -> System:
    """Load a system through `files`, which may hold unsaved texts or confine it to some folders.

    If `lazy`, the rules of built-in chapters are compiled, and any fault in them reported, only when reached.
    """
    loader = _Loader(files)
    path = files.top(source)
    parts = list(loader.parts(path, ()))
    top = loader.documents[path.resolve()]
    definitions: dict[str, Definition] = {}
    overridden: list[tuple[str, Definition]] = []
    meanings: dict[str, str] = {}
    for part in reversed(loader.by_authority):
        own = _definitions(part)
        overridden += [(name, definitions[name]) for name in own if name in definitions]
        definitions |= own
        meanings |= {key.sentence(): text.sentence() for key, text in _pairs(part, "meanings")}
    situations = [schema.situation(node) for part in parts for node in _items(part, "situations")]
    lists = [list(situation.rules) for situation in situations]
    never, natural = (
        [rule for part in parts if key in part for rule in schema.rules(part[key], keys)]
        for key, keys in (("never", ("id", "call", "if", "why")), ("natural", schema.RULE_KEYS))
    )
    for part in reversed(loader.by_authority):
        for change in _items(part, "changes"):
            _apply(change, [*lists, never, natural])
    system = System(
        top["name"].sentence() if "name" in top else path.stem,
        top["description"].sentence() if "description" in top and top["description"].value else "",
        tuple(attrs.evolve(situation, rules=tuple(own)) for situation, own in zip(situations, lists, strict=True)),
        tuple(never),
        tuple(natural),
        Vocabulary(definitions, meanings),
        files.read_so_far,
        _restore,
    )
    if not system.rules:
        raise next(iter(top.values())).error("the system has no rules. Add 'situations:', or 'extends: standard'")
    _verify_values(system, top, overridden)
    built_in = resource_folder("systems")
    chapters = {file for file in system.sources if Path(file).parent.parent == built_in}
    _verify(system, chapters if lazy else set())
    return system


@lru_cache(8)
def _restore(files: PortableFiles) -> System:
    """A pickled system. Its texts stand in for this machine's files, built-in ones too."""
    home = resource_folder("systems")
    texts = {str(home / file if is_built_in else Path(file)): text for is_built_in, file, text in files}
    return load_from(Path(next(iter(texts))), Files(texts, within=[]), lazy=True)


def _items(part: Fields, key: str) -> list[Node]:
    return part[key].items() if key in part else []


def _pairs(part: Fields, key: str) -> list[tuple[Node, Node]]:
    return part[key].pairs() if key in part else []


@attrs.define
class _Loader:
    files: Files
    documents: dict[Path, Fields] = attrs.field(factory=dict)
    switches: dict[str, bool] = attrs.field(factory=dict)
    by_authority: list[Fields] = attrs.field(factory=list)
    """The files, those whose values and changes prevail first."""

    def parts(self, path: Path, within: tuple[Path, ...], asked_by: Node | None = None) -> Iterator[Fields]:
        """The files in the order in which their situations are tried: conventions, own, chapters, parent."""
        identity = path.resolve()
        if identity in within and asked_by:
            chain = " -> ".join(each.name for each in (*within, identity))
            raise asked_by.error(f"these files include each other in a circle: {chain}")
        if identity in self.documents:
            return
        fields = self.documents[identity] = self._read(path)
        self.by_authority.append(fields)
        within = (*within, identity)
        for name, switch in _pairs(fields, "conventions"):
            chapter = self.files.named(name, "conventions")
            if self.switches.setdefault(chapter.stem.lower(), schema.switch(switch)):
                yield from self.parts(chapter, within, name)
        yield fields
        for name in [*_items(fields, "include"), *([fields["extends"]] if "extends" in fields else [])]:
            yield from self.parts(self.files.named(name), within, name)

    def _read(self, path: Path) -> Fields:
        root = read_yaml(self.files.read(path), str(path))
        for key, version in root.pairs():
            if key.value == "format" and version.sentence() != str(FORMAT):
                raise version.error(f"this release reads format {FORMAT}, not {quoted(version.sentence())}")
        return root.fields(_KEYS)


def _definitions(part: Fields) -> dict[str, Definition]:
    found: dict[str, Definition] = {}
    for section in ("values", "terms"):
        for key, body in _pairs(part, section):
            name, definition = schema.definition(key, body, section == "values")
            if name in found:
                raise key.error(f"'{name}' is already defined on line {found[name].key.place.line}")
            found[name] = definition
    return found


def _apply(change: Node, lists: list[list[Rule]]) -> None:
    """Replace some of a rule's keys, remove it, or put a new rule before or after it."""
    fields = change.fields((*_CHANGES, *schema.RULE_KEYS))
    verbs = [verb for verb in _CHANGES if verb in fields]
    if len(verbs) != 1:
        raise change.error(f"a change has exactly one of: {', '.join(_CHANGES)}")
    verb = verbs[0]
    targets = fields.pop(verb)
    if verb == "remove" and fields:
        raise change.error("'remove' takes only the ids of rules")
    for target in targets.items() if verb == "remove" else [targets]:
        places = {rule.id: (rules, at) for rules in lists for at, rule in enumerate(rules)}
        if target.sentence() not in places:
            raise target.error(f"there is no rule {quoted(target.sentence())}.{suggestion(target.sentence(), places)}")
        rules, at = places[target.sentence()]
        if verb == "remove":
            del rules[at]
        elif verb == "replace":
            merged = {**rules[at].fields, "id": target, **fields}
            rules[at] = schema.rule(
                {key: node for key, node in merged.items() if node.value or key in ("id", "call", "why")}
            )
        else:
            change.fields((verb, *schema.RULE_KEYS), ("id", "call", "why"))
            rules.insert(at + (verb == "after"), schema.rule(fields))


def _verify(system: System, trusted: set[str]) -> None:
    """Compile everything once, so that a fault shows when the file is loaded and not in mid-auction."""
    seen: dict[str, Rule] = {}
    for rule in (*system.rules, *system.never, *system.natural):
        first = seen.setdefault(rule.id, rule)
        if first is not rule:
            raise SystemFileError(rule.place, f"the id {quoted(rule.id)} is already used at {first.place}")
        if rule.place.file not in trusted:
            _verify_rule(system, rule)
    for situation in system.situations:
        if situation.place.file not in trusted:
            for pattern in situation.patterns:
                for word in filter(None, (form.mark[0] for step in pattern.steps for form in step.forms)):
                    _verify_meaning(system, pattern.node, word, "natural", "artificial")
            if not situation.suit_choices:
                raise SystemFileError(situation.place, _TOO_MANY_SUITS)
            system.guard(situation, situation.suit_choices[0])
    vocabulary = system.vocabulary
    used = set(vocabulary.used)
    for name, definition in vocabulary.definitions.items():
        if name in used or definition.key.place.file in trusted:
            continue
        if definition.parameters:
            parse(definition.body)
        else:
            vocabulary.expand(name)
    vocabulary.used = used


def _verify_values(system: System, top: Fields, overridden: list[tuple[str, Definition]]) -> None:
    """Catch an override that misses: a misspelt name, or a number in place of a range."""
    definitions = system.vocabulary.definitions
    for key, _ in _pairs(top, "values"):
        name = key.sentence()
        near = difflib.get_close_matches(name, [other for other in definitions if other != name], 1, _NEAR_MISS)
        if near and sum(len(re.findall(rf"\b{name}\b", text)) for text in system.sources.values()) == 1:
            raise key.error(f"nothing uses '{name}'. Did you mean '{near[0]}'?")
    for name, before in overridden:
        written = before.body.sentence()
        if before.is_value and definitions[name].is_value and (".." in written or written.isdigit()):
            is_range = isinstance(Vocabulary(definitions, {}).expand(name), Range)
            if is_range is written.isdigit():
                kind = "one number" if is_range else "a range"
                raise definitions[name].body.error(f"'{name}' must be {kind}, as at {before.key.place}")


def _verify_meaning(system: System, node: Node, word: str, *others: str) -> None:
    if word not in (known := [*system.vocabulary.meanings, *others]):
        cause = f"{quoted(word)} is not under 'meanings'.{suggestion(word, known)}"
        raise node.error(cause, max(node.text().find(word), 0))


def _verify_rule(system: System, rule: Rule) -> None:
    for item, (word, _) in zip(_items(rule.fields, "means"), rule.means, strict=True):
        _verify_meaning(system, item, word)
    instances = system.instances(rule)
    if not instances:
        raise SystemFileError(rule.place, _TOO_MANY_SUITS)
    sample = instances[0]
    _ = sample.guard, sample.condition, sample.why, sample.meaning, rule.measure and sample.measure
