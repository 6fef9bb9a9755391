"""Puts a system together from its files: parent, chapters, conventions and changes."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Iterator
from functools import lru_cache
from os import PathLike
from pathlib import Path

import attrs

from bridge.bidding.language import usage
from bridge.bidding.language.carding import read_carding
from bridge.bidding.language.compiler import Definition, Vocabulary
from bridge.bidding.language.errors import Place, SystemFileError, SystemFileWarning, resource_folder
from bridge.bidding.language.loading import advice, changes, joins, schema, verify
from bridge.bidding.language.loading.files import Files
from bridge.bidding.language.loading.reader import read_yaml
from bridge.bidding.language.loading.switches import Fields, Switchboard, brought_in
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.rules import Rule, Situation
from bridge.bidding.language.system import PortableFiles, System
from bridge.model import BridgeError, quoted

FORMAT = 1
_KEYS = (
    "format", "name", "description", "extends", "conventions", "include",
    "values", "terms", "meanings", "situations", "changes", "never", "natural", "judgement", "retired", "carding",
    "roles", "group", "also_called", "needs", "replaces", "comes_before", "renamed",
)  # fmt: skip
_LISTS = {
    "never": ("id", "call", "if", "why"),
    "natural": schema.RULE_KEYS,
    "judgement": ("id", "call", "if", "when", "why", "means"),
}
"""The lists of rules that stand outside the situations, with the keys that their rules take."""


def load_system(source: System | str | Path = "standard") -> System:
    """Load a built-in system by its name, or a system file by its path."""
    if not isinstance(source, System | str | PathLike):
        raise BridgeError(f"a system is a built-in name or a path, not {type(source).__name__}")
    return source if isinstance(source, System) else load_and_warn(source)


def load_and_warn(source: str | Path, lazy: bool = False) -> System:
    """Load a system from the disk, and issue a warning for each likely slip in it. `lazy` is as in `load_from`."""
    system = load_from(source, Files(), lazy)
    for warning in system.warnings:
        warnings.warn(warning, stacklevel=3)
    return system


def load_from(source: str | Path, files: Files, lazy: bool = False) -> System:
    """Load a system through `files`, which may hold unsaved texts or confine it to some folders.

    If `lazy`, the built-in files that it brings in are compiled, and any fault in them reported, only when reached.
    """
    path = files.top(source)
    loader = _Loader(path, files)
    parts = list(loader.parts(path))
    weakest_first = list(loader.by_authority.values())[::-1]
    top, (sources, idle_sources) = weakest_first[-1], loader.sources()
    definitions, overridden = _all_definitions(weakest_first)
    meanings = _merged_texts(weakest_first, "meanings")
    situations, lists, notices = _changed_rules(parts, weakest_first)
    system = System(
        top["name"].sentence() if "name" in top else path.stem,
        top["description"].sentence() if "description" in top and top["description"].value else "",
        situations,
        lists["never"],
        lists["natural"],
        lists["judgement"],
        Vocabulary(definitions, meanings),
        sources,
        read_carding(part["carding"] for part in weakest_first if "carding" in part),
        _restore,
        roles=tuple(schema.role(node) for node in _items(parts, "roles")),
        idle_sources=idle_sources,
    )
    if not system.rules:
        raise next(iter(top.values())).error("the system has no rules. Add 'situations:', or 'extends: standard'")
    own_words = [key for section in ("values", "terms") for key, _ in _pairs(top, section) if not key.place.is_built_in]
    try:
        system = _verified(system, overridden, lazy)
    except SystemFileError as error:
        raise verify.misspelt_override(error, system, own_words) or error from None
    notices += advice.unused_words(system, own_words, "extends" in top)
    system.warnings.extend([*loader.switchboard.warnings, *notices, *advice.slips(system)])
    return system


def _all_definitions(weakest_first: list[Fields]) -> tuple[dict[str, Definition], dict[str, Definition]]:
    """The values and terms that prevail, and the built-in ones that a user's file has overridden."""
    definitions: dict[str, Definition] = {}
    overridden: dict[str, Definition] = {}
    for part in weakest_first:
        for name, definition in _definitions(part).items():
            before = definitions.get(name)
            if before and before.key.place.is_built_in and not definition.key.place.is_built_in:
                overridden[name] = before
            if before and before.example and not definition.example and before.parameters == definition.parameters:
                definition = attrs.evolve(definition, example=before.example)
            definitions[name] = definition
    return definitions, overridden


def _merged_texts(weakest_first: list[Fields], key: str) -> dict[str, str]:
    return {name.sentence(): text.sentence() for part in weakest_first for name, text in _pairs(part, key)}


def _changed_rules(
    parts: list[Fields], weakest_first: list[Fields]
) -> tuple[tuple[Situation, ...], dict[str, tuple[Rule, ...]], list[SystemFileWarning]]:
    """The situations and each of `_LISTS` once every file's `changes` are made, with the warnings that those gave."""
    retired = _merged_texts(weakest_first, "retired")
    situations = [schema.situation(node) for node in _items(parts, "situations")]
    choosing = [list(situation.rules) for situation in situations]
    others = {key: _listed_rules(parts, key) for key in _LISTS}
    notices = changes.apply_all(_items(weakest_first, "changes"), [*choosing, *others.values()], retired)
    changed = [attrs.evolve(each, rules=tuple(rules)) for each, rules in zip(situations, choosing, strict=True)]
    return joins.joined(changed), {key: tuple(rules) for key, rules in others.items()}, notices


def _listed_rules(parts: list[Fields], key: str) -> list[Rule]:
    return [rule for part in parts if key in part for rule in schema.rules(part[key], _LISTS[key])]


def _verified(system: System, overridden: dict[str, Definition], lazy: bool) -> System:
    """A user's word overrides a built-in one. If ours cannot do without its own kind, and the user's files use theirs,
    they are two words: the user may have chosen the name before we did."""
    words = system.vocabulary
    used = _used_by_user(system, overridden)
    for name in used:
        if len(overridden[name].parameters) != len(words.definitions[name].parameters):
            words.shadowed[name] = overridden.pop(name)
    misfits = verify.misfits(system, overridden)
    borrowed = {file for file in list(system.sources)[1:] if Place(file, 1).is_built_in}
    try:
        verify.verify(system, borrowed if lazy and not misfits else ())
        return system
    except SystemFileError as error:
        suspects = usage.words_behind([error.word, error.text], words.definitions) if error.place.is_built_in else []
        if (misfit := next((name for name in suspects if name in misfits), None)) is None:
            raise verify.at_its_source(error, system) from None
        own, cause = words.definitions[misfit], f"'{misfit}' must be {misfits[misfit]}, as {error.place} uses it so"
        if misfit not in used:
            raise own.body.error(cause) from None
    before = overridden.pop(misfit)
    apart = Vocabulary(words.definitions, words.meanings, {**words.shadowed, misfit: before})
    if own.is_value and before.is_value:
        system.warnings.append(SystemFileWarning(own.body.place, f"{cause}. So it counts for your own rules alone"))
    return _verified(attrs.evolve(system, vocabulary=apart), overridden, lazy=False)


def _used_by_user(system: System, names: Collection[str]) -> list[str]:
    """Those of these words that the user's own rules and definitions use."""
    if not names:
        return []
    definitions = system.vocabulary.definitions
    texts = [text for node, text in usage.expressions(system) if not node.place.is_built_in]
    texts += [each.body.text() for each in definitions.values() if not each.key.place.is_built_in]
    return usage.words_behind(texts, {name: definitions[name] for name in names})


@lru_cache(8)
def _restore(files: PortableFiles) -> System:
    """A pickled system. Its texts stand in for this machine's files, built-in ones too."""
    home = resource_folder("systems")
    texts = {str(home / file if is_built_in else Path(file)): text for is_built_in, file, text in files}
    return load_from(Path(next(iter(texts))), Files(texts, within=[]), lazy=True)


def _items(parts: list[Fields], key: str) -> list[Node]:
    return [item for part in parts if key in part for item in part[key].items()]


def _pairs(part: Fields, key: str) -> list[tuple[Node, Node]]:
    return part[key].pairs() if key in part else []


class _Loader:
    def __init__(self, top: Path, files: Files) -> None:
        self._files = files
        self._documents: dict[Path, Fields] = {}
        self.by_authority: dict[Path, Fields] = {}
        """The files in use, those whose values and changes prevail first."""
        self.switchboard = Switchboard(top, files, self._document)

    def parts(self, path: Path, within: tuple[Path, ...] = (), asked_by: Node | None = None) -> Iterator[Fields]:
        """The files in the order in which their situations are tried: conventions, own, chapters, parent."""
        identity = self._files.identity(path)
        if identity in within and asked_by:
            chain = " -> ".join(each.name for each in (*within, identity))
            raise asked_by.error(f"these files include each other in a circle: {chain}")
        if identity in self.by_authority:
            return
        fields = self.by_authority[identity] = self._document(path)
        within = (*within, identity)
        for convention in self.switchboard.conventions_at(path):
            yield from self.parts(convention.path, within, convention.node)
        yield fields
        for name in brought_in(fields):
            yield from self.parts(self._files.named(name), within, name)

    def sources(self) -> tuple[dict[str, str], dict[str, str]]:
        """The texts of the files in use, by authority; and of the others that had to be read."""
        read = self._files.read_so_far
        files = {self._files.identity(Path(file)): file for file in reversed(read)}
        used = {files[path]: read[files[path]] for path in self.by_authority}
        return used, {file: text for file, text in read.items() if file not in used}

    def _document(self, path: Path) -> Fields:
        if (identity := self._files.identity(path)) not in self._documents:
            self._documents[identity] = self._read(path)
        return self._documents[identity]

    def _read(self, path: Path) -> Fields:
        root = read_yaml(self._files.read(path), str(path))
        for key, version in root.pairs():
            if key.value == "format" and version.sentence() != str(FORMAT):
                raise version.error(f"this release reads format {FORMAT}, not {quoted(version.sentence())}")
        return root.fields(_KEYS)


def _definitions(part: Fields) -> dict[str, Definition]:
    found: dict[str, Definition] = {}
    for section in ("values", "terms"):
        for key, body in _pairs(part, section):
            definition = schema.definition(key, body, section == "values")
            name = definition.name
            if name in found:
                raise key.error(f"'{name}' is already defined on line {found[name].key.place.line}")
            found[name] = definition
    return found
