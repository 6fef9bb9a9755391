"""Which practice topics can be dealt. That takes a while to find out, so it is done apart from the table, and kept."""

from __future__ import annotations

import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from bridge.bidding import Bidder
from bridge.lab.practice.survey import survey
from bridge.model import Auction, BridgeError
from bridge.web.ask import Position
from bridge.web.jobs import Jobs, Report
from bridge.web.storage.pinning import Systems
from bridge.web.storage.records import PinnedSystem

FILE_NAME = "practice.json"
_SURVEYS_KEPT = 10

Known = dict[str, list[Position]]
"""For each topic that is settled, auctions after which it can be dealt; none if it cannot."""
_FILE = TypeAdapter(dict[str, Known])


class Progress(BaseModel):
    ready: list[str]
    """The topics that have been dealt."""
    impossible: list[str]
    waiting: int
    """How many are not yet settled."""


def _work(bidder: Bidder, names: list[str], tell: Report) -> None:
    for found in survey(bidder, names):
        tell({"result": {name: [Position.of(each, None) for each in auctions] for name, auctions in found.items()}})


def _key(systems: tuple[PinnedSystem, ...]) -> str:
    """The opponents' system counts too, as it makes half of each auction."""
    return " ".join(each.digest for each in systems)


class Surveys:
    """One runs at a time, for as long as a page asks about it. The next goes on from where it stopped."""

    def __init__(self, systems: Systems, folder: Path) -> None:
        self._systems, self._path = systems, folder / FILE_NAME
        self._jobs, self._lock = Jobs(), threading.Lock()
        self._running: dict[str, str] = {}
        """The job, if there is one, under its systems' key."""
        self._known: dict[str, Known] = {}
        with suppress(OSError, ValidationError):  # Whatever is lost is found again.
            self._known = _FILE.validate_json(self._path.read_bytes())

    def known(self, systems: tuple[PinnedSystem, ...]) -> Known:
        with self._lock:
            return self._known.get(_key(systems), {})

    def auctions(self, systems: tuple[PinnedSystem, ...], name: str) -> list[Auction]:
        parsed = (position.parsed({})[0] for position in self.known(systems).get(name, []))
        return [auction for auction in parsed if auction is not None]

    def advance(self, systems: tuple[PinnedSystem, ...], names: list[str]) -> Progress:
        """Take in what the survey of these topics has found, starting it if need be."""
        key, bidder = _key(systems), self._systems.bidder(systems)
        with self._lock:
            self._collect(key)
            known = self._known.get(key, {})
            waiting = [name for name in names if name not in known]
            if waiting and key not in self._running:
                self._jobs.close()
                self._running = {key: self._jobs.start(partial(_work, bidder, waiting))["id"]}
        ready = [name for name, auctions in known.items() if auctions]
        return Progress(ready=ready, impossible=[name for name in known if not known[name]], waiting=len(waiting))

    def close(self) -> None:
        self._jobs.close()

    def _collect(self, key: str) -> None:
        if key not in self._running:
            return
        status = self._jobs.status(self._running[key])
        if status["state"] != "running":
            self._running = {}
        before = self._known.get(key, {})
        if (known := before | (status["result"] or {})) != before:
            self._keep(key, known)
        if status["state"] == "failed":
            raise BridgeError(f"the search for deals failed: {status['error']}")

    def _keep(self, key: str, known: Known) -> None:
        self._known.pop(key, None)
        self._known[key] = known
        self._known = dict(list(self._known.items())[-_SURVEYS_KEPT:])
        with suppress(OSError):
            self._path.write_bytes(_FILE.dump_json(self._known, exclude_defaults=True))
