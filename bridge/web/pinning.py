"""A deal is bid and played to its end with the systems that it began with, whatever happens to their files."""

from __future__ import annotations

import hashlib
import json
from functools import lru_cache
from pathlib import Path

from bridge.bidding import Bidder, System
from bridge.bidding.language.files import Files
from bridge.bidding.language.loader import load_from
from bridge.model import BridgeError, quoted
from bridge.web.records import PinnedSystem
from bridge.web.shelf import Shelf
from bridge.web.store import Store

_KEPT = 6


class Systems:
    def __init__(self, shelf: Shelf, store: Store) -> None:
        self.shelf, self._store = shelf, store
        self._loaded: dict[str, System] = {}
        self.bidder = lru_cache(_KEPT)(self._bidder)

    def pin(self, name: str) -> tuple[PinnedSystem, str]:
        """The system as it stands now; if that is broken or gone, the last version that worked, and a warning."""
        try:
            system = self.shelf.load(name)
        except BridgeError as error:
            if digest := self._store.standing().working.get(name):
                warning = f"Playing the last version of {quoted(name)} that worked: {error}"
                return PinnedSystem(name=name, digest=digest), warning
            if name == "standard":
                raise
            return self.pin("standard")[0], f"Playing Standard in place of {quoted(name)}: {error}"
        digest = hashlib.sha256(json.dumps(system.sources).encode()).hexdigest()
        with self._store.transaction():
            self._store.save_sources(digest, system.sources)
            standing = self._store.standing()
            standing.working[name] = digest
            self._store.save_standing(standing)
        self._keep(digest, system)
        return PinnedSystem(name=name, digest=digest), ""

    def pin_both(self, ours: str, theirs: str) -> tuple[tuple[PinnedSystem, ...], str]:
        pinned = {name: self.pin(name) for name in dict.fromkeys((ours, theirs))}
        return (pinned[ours][0], pinned[theirs][0]), " ".join(warning for _, warning in pinned.values()).strip()

    def system(self, pinned: PinnedSystem) -> System:
        if system := self._loaded.get(pinned.digest):
            return system
        sources = self._store.sources(pinned.digest)
        try:
            system = load_from(Path(next(iter(sources), "")), Files(sources, within=[]))
        except BridgeError:  # Stored by a release that read the files differently.
            system = self.shelf.load("standard")
        return self._keep(pinned.digest, system)

    def _keep(self, digest: str, system: System) -> System:
        newest = list(self._loaded.items())[-_KEPT:]
        self._loaded = {**dict(newest), digest: self._loaded.get(digest, system)}
        return system

    def _bidder(self, systems: tuple[PinnedSystem, ...]) -> Bidder:
        return Bidder(*map(self.system, systems))
