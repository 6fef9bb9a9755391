"""A deal is bid and played to its end with the systems that it began with, whatever happens to their files."""

from __future__ import annotations

import hashlib
import json
import threading
from functools import lru_cache
from pathlib import Path

from bridge.bidding import Bidder, Files, System, load_from, resource_folder
from bridge.judgement import Judge
from bridge.model import BridgeError, quoted
from bridge.web.storage.catalog import Catalog
from bridge.web.storage.records import PinnedSystem, Record
from bridge.web.storage.store import Store

_CACHE_SIZE = 6


def _load_stored(sources: dict[str, str]) -> System:
    """Stored texts keep the paths of their day. Those of built-in files follow the installation, if it has moved."""
    top = Path(next(iter(sources), ""))
    texts = dict(sources)
    for file, text in sources.items():
        home = next((folder for folder in Path(file).parents if folder.name == "systems"), None)
        if home and not top.is_relative_to(home):
            texts[str(resource_folder("systems") / Path(file).relative_to(home))] = text
    system = load_from(top, Files(texts, within=[]))
    if missing := system.sources.keys() - texts.keys():
        raise BridgeError(f"it has no copy of {Path(min(missing)).name}")
    return system


class Systems:
    def __init__(self, catalog: Catalog, store: Store) -> None:
        self.catalog, self._store = catalog, store
        self._loaded: dict[str, System] = {}
        self._faults: dict[str, str] = {}
        self._lock = threading.Lock()
        self.bidder = lru_cache(_CACHE_SIZE)(self._bidder)

    def pin(self, name: str) -> tuple[PinnedSystem, str]:
        """The system as it stands now; if that is broken or gone, the last version that worked, and a warning."""
        try:
            system = self.catalog.load(name)
        except BridgeError as error:
            if digest := self._store.standing().working.get(name):
                warning = f"Playing the last version of {quoted(name)} that worked: {error}"
                return PinnedSystem(name=name, digest=digest), warning
            if name == "standard":
                raise
            return self.pin("standard")[0], f"Playing Standard in place of {quoted(name)}: {error}"
        texts = system.sources | system.idle_sources
        digest = hashlib.sha256(json.dumps(texts).encode()).hexdigest()
        self._store.note_working(name, digest, texts)
        self._cache(digest, system)
        return PinnedSystem(name=name, digest=digest), ""

    def pin_both(self, ours: str, theirs: str) -> tuple[tuple[PinnedSystem, ...], str]:
        pinned = {name: self.pin(name) for name in dict.fromkeys((ours, theirs))}
        return (pinned[ours][0], pinned[theirs][0]), " ".join(warning for _, warning in pinned.values()).strip()

    def system(self, pinned: PinnedSystem) -> System:
        """The stored version; or, if that no longer loads, `standard`, which `warning` then owns up to."""
        if system := self._loaded.get(pinned.digest):
            return system
        try:
            system = _load_stored(self._store.sources(pinned.digest))
        except BridgeError as error:
            self._faults[pinned.digest] = getattr(error, "cause", str(error))
            system = self.catalog.load("standard")
        return self._cache(pinned.digest, system)

    def warning(self, systems: tuple[PinnedSystem, ...]) -> str:
        """What to tell the user if `standard` stands in for any of these."""
        self.bidder(systems)
        faults = {each.name: self._faults[each.digest] for each in systems if each.digest in self._faults}
        return " ".join(
            f"The version of {quoted(name)} that this deal began with no longer loads, so Standard stands in: {fault}"
            for name, fault in faults.items()
        )

    def _cache(self, digest: str, system: System) -> System:
        """Of two threads that load one version at once, both get the first one's."""
        with self._lock:
            kept = self._loaded.get(digest, system)
            newest = list(self._loaded.items())[-_CACHE_SIZE:]
            self._loaded = {**dict(newest), digest: kept}
        return kept

    def bidder_at(self, record: Record) -> Bidder:
        """The one that sits at a deal's table, with judgement in the seats that use it."""
        return self.bidder(record.systems, record.judging) if record.judging else self.bidder(record.systems)

    def _bidder(self, systems: tuple[PinnedSystem, ...], judging: str = "") -> Bidder:
        ns, ew = map(self.system, systems)
        return Judge(ns, ew, judging) if judging else Bidder(ns, ew)
