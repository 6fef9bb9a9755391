"""Which of a system's files are its own, and which of them may overrule which."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from bridge.bidding import Bidder, Files, Node, Place, System, read_yaml, resource_folder
from bridge.model import BridgeError


class Authorship:
    def __init__(self, system: System) -> None:
        self._sources = system.sources
        self._by_authority = files = list(system.sources)
        self.top = files[0]
        self._fields = {
            key.value: node
            for key, node in read_yaml(system.sources[self.top], self.top).pairs()
            if isinstance(key.value, str)
        }
        self._parent = str(self._named(self._fields["extends"])) if "extends" in self._fields else ""
        own = files[: files.index(self._parent)] if self._parent in files else files
        self._own = {file for file in own if Place(file, 1).is_built_in == Place(self.top, 1).is_built_in}

    def _named(self, node: Node, folder: str = "") -> Path:
        return Files(self._sources).named(node, folder)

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
        try:
            paths = [self._named(name, "conventions") for name, _ in listed]
            return [Files().read(path) for path in paths if str(path) not in self._sources]
        except BridgeError:
            return []

    @cached_property
    def built_in_parent(self) -> Bidder | None:
        """The built-in system that this one extends, directly or not."""
        home = resource_folder("systems")
        parents = [file for file in self._by_authority[1:] if Path(file).parent == home]
        return Bidder(Path(parents[0])) if parents else None
