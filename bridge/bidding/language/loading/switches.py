"""Which conventions are on, and in which order they are tried."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path

import attrs

from bridge.bidding.language.errors import SwitchWarning, SystemFileWarning, resource_folder
from bridge.bidding.language.loading import schema
from bridge.bidding.language.loading.files import RETIRED, Files
from bridge.bidding.language.loading.reader import read_yaml
from bridge.bidding.language.nodes import Node

Fields = dict[str, Node]


@attrs.define(eq=False, slots=False)
class Switch:
    """A convention that is on."""

    name: str
    path: Path
    node: Node
    """Where it is switched on, or needed."""
    fields: Fields
    rank: int
    """The place of the file that decided so. A lower one prevails."""
    home: int
    """The place of the file before whose own situations it is tried."""
    needer: Switch | None = None
    """The convention that brought it in, if no file switches it on."""

    @property
    def asked_for(self) -> Switch:
        """The switch that somebody wrote: Multi-Landy, for the Landy that it needs."""
        return self.needer.asked_for if self.needer else self

    @property
    def is_in_library(self) -> bool:
        """One with a `group` has a fixed place. Any other is tried in the order in which it is listed."""
        return "group" in self.fields

    @cached_property
    def _names(self) -> dict[str, list[str]]:
        return {key: names_under(self.fields, key) for key in ("needs", "replaces", "comes_before")}

    def lists(self, key: str, other: Switch) -> bool:
        """The library never means a user's convention that happens to have the name of one of its own."""
        return other.name in self._names[key] and (other.is_in_library or not self.is_in_library)

    def precedes(self, other: Switch) -> bool:
        return self.lists("needs", other) or self.lists("comes_before", other)


def names_under(fields: Fields, key: str) -> list[str]:
    return [_name(node) for node in _items(fields, key)]


def _items(fields: Fields, key: str) -> list[Node]:
    return fields[key].items() if key in fields else []


def _name(node: Node) -> str:
    return Path(node.sentence()).stem.lower()


@cache
def _renamed() -> dict[str, str]:
    path = resource_folder("systems") / RETIRED
    parts = {key.sentence(): node for key, node in read_yaml(path.read_text(encoding="utf-8"), str(path)).pairs()}
    return {old.sentence(): new.sentence() for old, new in parts["renamed"].pairs()}


def brought_in(fields: Fields) -> list[Node]:
    """The names of a file's chapters, and then its parent's."""
    return [*_items(fields, "include"), *([fields["extends"]] if "extends" in fields else [])]


class Switchboard:
    """Reads a system's switches, and settles any clash between the conventions."""

    def __init__(self, top: Path, files: Files, read: Callable[[Path], Fields]) -> None:
        self._files, self._read = files, read
        self._left_off: set[str] = set()
        self.warnings: list[SystemFileWarning] = []
        self._survey(top)
        while loser := self._replaced() or self._in_need():
            self._left_off.add(loser.name)
            self._survey(top)
        self._lift()

    def conventions_at(self, path: Path) -> list[Switch]:
        """Those that are tried just before this file's own situations, in order."""
        place = self._places[self._files.identity(path)]
        here = [each for each in self._on.values() if each.home == place]
        return [each for each in here if not each.is_in_library] + _in_order(here)

    def _survey(self, top: Path) -> None:
        self._places: dict[Path, int] = {}
        self._on: dict[str, Switch] = {}
        self._off: dict[str, Node] = {}
        self._off_places: dict[str, int] = {}
        self._visit(top)
        while needed := next(self._unmentioned_needs(), None):
            node, needer = needed
            self._switch_on(node, needer.rank, needer.home, needer)

    def _visit(self, path: Path) -> None:
        if self._files.identity(path) in self._places:
            return
        place = self._places[self._files.identity(path)] = len(self._places)
        fields = self._read(path)
        for node in (*_items(fields, "replaces"), *_items(fields, "comes_before")):
            if not node.place.is_built_in:
                self._files.named(node, "conventions")  # refuses a misspelt name
        for node, word in fields["conventions"].pairs() if "conventions" in fields else ():
            self._note_switch(node, schema.switch(word), place)
        for node in brought_in(fields):
            self._visit(self._files.named(node))

    def _note_switch(self, node: Node, is_on: bool, place: int) -> None:
        """The first file to name a convention decides. To repeat a parent's `on` does not even change the order."""
        node = self._followed(node)
        name = _name(node)
        if name in self._on:
            if is_on and self._on[name].is_in_library:
                self._on[name].home = place
        elif not is_on:
            self._files.keep(self._files.named(node, "conventions"))
            self._off.setdefault(name, node)
            self._off_places.setdefault(name, place)
        elif name not in self._off and name not in self._left_off:
            self._switch_on(node, place, place)

    def _followed(self, node: Node) -> Node:
        """A built-in convention's earlier name still works, unless the user has a file of that name."""
        successor = _renamed().get(_name(node))
        if successor is None or self._files.has(node, "conventions"):
            return node
        return attrs.evolve(node, value=successor)

    def _switch_on(self, node: Node, rank: int, home: int, needer: Switch | None = None) -> None:
        path = self._files.named(node, "conventions")
        self._on[_name(node)] = Switch(_name(node), path, node, self._read(path), rank, home, needer)
        self._visit(path)

    def _unmentioned_needs(self) -> Iterator[tuple[Node, Switch]]:
        """A need prevails over a parent's `off`, but not over one in the needer's own file or a child's."""
        for needer in self._on.values():
            for node in _items(needer.fields, "needs"):
                name = _name(node)
                is_refused = name in self._off and self._off_places[name] <= needer.rank
                if name not in self._on and name not in self._left_off and not is_refused:
                    yield node, needer

    def _replaced(self) -> Switch | None:
        """A convention that must give way, to its system or to another convention."""
        switches = sorted(self._on.values(), key=lambda each: each.name)
        conventions = {self._files.identity(each.path) for each in switches}
        for path in self._places.keys() - conventions:
            unsuited = names_under(self._read(path), "replaces")
            for each in switches:
                if each.name in unsuited and each.is_in_library:
                    return self._unsuited(each, path)
        clashes = ((one, other) for one in switches for other in switches if one.lists("replaces", other))
        clash = next(clashes, None)
        return clash and self._loser(*clash)

    def _unsuited(self, convention: Switch, system: Path) -> Switch:
        if convention.rank <= self._places[system]:
            name = self._read(system)["name"].sentence() if "name" in self._read(system) else system.stem
            cause = f"'{convention.name}' does not suit {name}, which has another use for its calls, so it stays off"
            self._warn(convention.node, f"{cause}. Remove this switch, or build on another system")
        return convention

    def _loser(self, one: Switch, other: Switch) -> Switch:
        """A child's convention replaces its parent's. In one file, the one that says `replaces` wins."""
        if one.rank != other.rank:
            return max(one, other, key=lambda each: each.rank)
        kept, dropped = one.asked_for.name, other.asked_for.name
        cause = f"'{kept}' and '{dropped}' use the same calls, so only '{kept}' is played"
        self._warn(other.asked_for.node, f"{cause}. Switch one of them off")
        return other

    def _in_need(self) -> Switch | None:
        """A convention that cannot be played without one that is off."""
        for each in sorted(self._on.values(), key=lambda each: each.name):
            for name in names_under(each.fields, "needs"):
                if name not in self._on:
                    cause = f"'{each.name}' needs '{name}', which is off, so it is off too"
                    place = self._off[name] if each.node.place.is_built_in and name in self._off else each.node
                    self._warn(place, f"{cause}. Switch '{name}' on, or write '{each.name}: off'")
                    return each
        return None

    def _warn(self, node: Node, cause: str) -> None:
        is_said = any(warning.cause == cause for warning in self.warnings)
        if not node.place.is_built_in and not is_said:
            self.warnings.append(SwitchWarning(node.place, cause))

    def _lift(self) -> None:
        """A parent's convention that must be tried before a child's moves up beside it."""
        library = [each for each in self._on.values() if each.is_in_library]
        pairs = [(one, other) for one in library for other in library if one.precedes(other)]
        while late := next(((one, other) for one, other in pairs if one.home > other.home), None):
            late[0].home = late[1].home


def _in_order(switches: list[Switch]) -> list[Switch]:
    """The library's, by name, except that each comes before those that it needs or says that it comes before."""
    waiting = sorted((each for each in switches if each.is_in_library), key=lambda each: each.name)
    ordered = []
    while waiting:
        first = next((each for each in waiting if not any(other.precedes(each) for other in waiting)), None)
        if first is None:
            names = ", ".join(each.name for each in waiting if any(other.precedes(each) for other in waiting))
            raise waiting[0].node.error(f"'needs' and 'comes_before' go round in a circle among these: {names}")
        ordered.append(first)
        waiting.remove(first)
    return ordered
