"""Which of a system's files are its own, and which of them may overrule which."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from bridge.bidding import (
    Bidder,
    Files,
    Node,
    Place,
    System,
    built_in_systems,
    frozen,
    load_from,
    read_yaml,
    resource_folder,
)
from bridge.model import BridgeError


class Authorship:
    def __init__(self, system: System) -> None:
        self._sources, self._texts = system.sources, system.sources | system.idle_sources
        self._by_authority = files = list(system.sources)
        self.top = files[0]
        self._fields = {
            key.value: node
            for key, node in read_yaml(system.sources[self.top], self.top).pairs()
            if isinstance(key.value, str)
        }
        self._parent = self._file_of(self._fields["extends"]) if "extends" in self._fields else ""
        own = files[: files.index(self._parent)] if self._parent in files else files
        self._own = {file for file in own if Place(file, 1).is_built_in == Place(self.top, 1).is_built_in}

    def _file_of(self, node: Node) -> str:
        files = Files(self._texts)
        files.read(Path(self.top))
        return str(files.named(node))

    def is_own(self, place: Place) -> bool:
        """Whether the system's author wrote this: it is neither inherited, nor borrowed from the built-in files."""
        return place.file in self._own

    def is_top(self, place: Place) -> bool:
        """Whether this is in the system's first file. Any other may serve several systems."""
        return place.file == self.top

    def overrules(self, winner: Place, loser: Place) -> bool:
        """Whether one file is meant to prevail over the other: a convention, or a system over what it builds on."""
        if winner.file == loser.file:
            return False
        rank = self._by_authority.index
        return Path(winner.file).parent.name == "conventions" or rank(winner.file) < rank(loser.file)

    def spare_texts(self) -> list[str]:
        """The conventions that the system lists but has switched off."""
        listed = self._fields["conventions"].pairs() if "conventions" in self._fields else []
        built_in = [frozen.built_in_text(f"conventions/{name.sentence()}.yaml") for name, _ in listed]
        return [
            text for text in (*built_in, *(self._texts[file] for file in self._texts.keys() - self._sources)) if text
        ]

    @property
    def start(self) -> Place:
        return Place(self.top, 1)

    @cached_property
    def parent(self) -> Bidder | None:
        """What a user's system extends. The built-in ones differ from their parents on purpose."""
        if not self._parent or self.start.is_built_in:
            return None
        return self.built_in_parent if Place(self._parent, 1).is_built_in else self._loaded(self._parent)

    @cached_property
    def built_in_parent(self) -> Bidder | None:
        """The built-in system that this one extends, directly or not."""
        home = resource_folder("systems")
        parents = [
            file
            for file in self._by_authority[1:]
            if Path(file).parent == home and Path(file).stem in built_in_systems()
        ]
        return self._loaded(parents[0]) if parents else None

    def _loaded(self, file: str) -> Bidder | None:
        """None if it cannot stand alone, as a parent that leaves some words to its children."""
        try:
            return Bidder(load_from(Path(file), Files(self._texts), lazy=True))
        except BridgeError:
            return None
